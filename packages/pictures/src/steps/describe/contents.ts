import type { Step, Value } from "@rowsplit/core/internal";
import type { CallText } from "../../shared/describe/call-text.ts";
import type { Routes } from "../schema.ts";

/** A call's arguments and result, safe from whatever ran after it. */
export interface StepContents {
  readonly call: Step<CallText>;
  readonly values: readonly Value[];
  /** Described on the spot, for a nest that was too large to copy. */
  readonly routes?: Routes;
}
