import * as v from "valibot";
import { count, depth, index, label, list, summarySchema } from "../shared/view/fields.ts";
import { gridSchema } from "../shared/view/grid.ts";
import { LIMITS } from "../shared/view/limits.ts";
import { statisticsSchema } from "../statistics/schema.ts";

/** The row lengths of one partition. Bin `n` counts the lengths from `shortest + n * binWidth`. */
const lengthsSchema = v.object({
  axis: depth,
  nrows: count,
  nvals: count,
  uniform: v.boolean(),
  shortest: count,
  longest: count,
  /** The first row of that length, or no index when there are no rows. */
  longestRow: index,
  empty: count,
  binWidth: count,
  /** `first` is the first row in the bin, or no index when it has none. */
  bins: list(v.object({ rows: count, first: index }), LIMITS.bins),
});

const raggedTensorSchema = v.object({
  kind: v.literal("ragged"),
  summary: summarySchema,
  size: count,
  grid: gridSchema,
  partitions: list(lengthsSchema, LIMITS.rank),
  statistics: v.optional(statisticsSchema),
  /** What `toTensor()` would give. */
  padded: v.object({ dims: index, grid: gridSchema }),
});

/** Its cells hold the positions of the values that it would cut into rows. */
const partitionSchema = v.object({
  kind: v.literal("partition"),
  dtype: label,
  grid: gridSchema,
  lengths: lengthsSchema,
});

export const raggedSchema = v.variant("kind", [raggedTensorSchema, partitionSchema]);

export type Lengths = v.InferOutput<typeof lengthsSchema>;
export type RaggedView = v.InferOutput<typeof raggedTensorSchema>;
export type PartitionView = v.InferOutput<typeof partitionSchema>;
