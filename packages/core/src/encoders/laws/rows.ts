import { unrecorded } from "../../values/dispatch.ts";
import type { Value } from "../../values/value.ts";
import { type Rows, unbatchSpec, unstackValue } from "../batching.ts";
import { type BatchEncoderReport, failureText, reportOn } from "./check.ts";

/** The laws, tried on samples that were got from one batchable value. */
export interface RowsReport {
  readonly report: BatchEncoderReport;
  /** How many rows the value has. With none, the samples are the value itself, twice. */
  readonly rows: number;
  /** Why it could not be unbatched. */
  readonly refusal: string | null;
}

/** The rows of a batchable value, as unbatching gives them. Leaves no steps. */
export function rowsOfValue(value: Value, most: number): { rows: Value[]; length: number } {
  return unrecorded(() => {
    const { length, at }: Rows = unstackValue(value.spec, value);
    return { rows: Array.from({ length: Math.min(length, most) }, (_, row) => at(row)), length };
  });
}

/** Tries the laws on the first `most` rows of `value`. It runs the value's encoder, and leaves no steps. */
export function reportOnRows(value: Value, most: number): RowsReport {
  return unrecorded(() => {
    let refusal: string | null = null;
    try {
      const { rows, length } = rowsOfValue(value, most);
      // A row of a ragged field is dense, and only the unbatched spec remembers that it may vary in length.
      if (length > 0) return { report: reportOn(unbatchSpec(value.spec), rows), rows: length, refusal };
    } catch (error) {
      refusal = failureText(error);
    }
    return { report: reportOn(value.spec, [value, value]), rows: 0, refusal };
  });
}
