import type { Op } from "@rowsplit/core/internal";
import type { SourceRange } from "../document/position.ts";

/** Where a call was written. Each language supplies its own, and nothing else about steps depends on the language. */
export interface Place {
  /** The same for every call made by one piece of text, in whichever cell that text is. */
  readonly site: unknown;
  /** The call in the running cell that is this one, or that led to it. */
  readonly range: SourceRange | undefined;
  /** The name of the function that made the call, when `range` only led to it. */
  via(op: Op): string | undefined;
  /** A short name for an argument, from its text. */
  nameOf(op: Op, param: string, item?: number): string | undefined;
}

/** `constant` for `ragged.constant`. */
export function lastName(dotted: string): string {
  return dotted.slice(dotted.lastIndexOf(".") + 1);
}
