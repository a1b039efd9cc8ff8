import type { Edit, Op } from "@rowsplit/core/internal";
import type { CallText } from "@rowsplit/pictures/describe";
import type { SourceRange } from "../document/position.ts";
import type { Fix } from "../fixes/fix.ts";

/** An argument whose text is longer is not named by it. */
export const LONGEST_NAME = 20;

/** Where a call was written. Each language supplies its own, and nothing else about steps depends on the language. */
export interface Place extends CallText {
  /** The same for every call made by one piece of text, in whichever cell that text is. */
  readonly site: unknown;
  /** The call in the running cell that is this one, or that led to it. */
  readonly range: SourceRange | undefined;
  /** The name of the function that made the call, when `range` only led to it. */
  via(op: Op): string | undefined;
}

/** A place that an error can be blamed on. */
export interface BlamablePlace extends Place {
  /** Like `range`, but for a method without the chain in front of it. */
  rangeFromName(op: Op): SourceRange | undefined;
  /** Those of `edits` that have a certain place in the call's text. Undefined unless this cell calls `op` itself. */
  fixes(op: Op, edits: readonly Edit[]): Fix[] | undefined;
}

/** `constant` for `ragged.constant`. */
export function lastName(dotted: string): string {
  return dotted.slice(dotted.lastIndexOf(".") + 1);
}
