import * as v from "valibot";
import { count, finite, label, list } from "../shared/view/fields.ts";

/** Of all the values of a tensor. */
export const statisticsSchema = v.object({
  size: count,
  nan: count,
  infinite: count,
  /** Of the finite values, if there are any. The ends are exact. */
  finite: v.optional(v.object({ least: label, most: label, mean: finite })),
  /** Bin `n` holds the values from `start + n × step`, up to the next bin. */
  histogram: v.optional(v.object({ start: finite, step: finite, isWhole: v.boolean(), bins: list(count, 48) })),
});

export type StatisticsView = v.InferOutput<typeof statisticsSchema>;
