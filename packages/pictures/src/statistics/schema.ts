import * as v from "valibot";
import { count, finite, label, list } from "../shared/view/fields.ts";

/** Of all the values of a tensor. */
export const statisticsSchema = v.object({
  size: count,
  nan: count,
  infinite: count,
  /** Of the finite values, if there are any. The ends are exact. */
  finite: v.optional(v.object({ least: label, most: label, mean: finite })),
  /** Bin `n` holds the values from edge `n` up to the next. */
  histogram: v.optional(v.object({ edges: list(finite, 49), isWhole: v.boolean(), bins: list(count, 48) })),
});

export type StatisticsView = v.InferOutput<typeof statisticsSchema>;
