import type { Op } from "@rowsplit/core/internal";

/** How a call was written, so that pictures can use the user's own names. */
export interface CallText {
  /** An argument's own text, if that is short. */
  textOf(op: Op, param: string, item?: number): string | undefined;
  /** `textOf`, or else the name of the function that the argument calls. */
  nameOf(op: Op, param: string, item?: number): string | undefined;
}
