import * as v from "valibot";
import { count, depth, index, label, list, summarySchema } from "../shared/view/fields.ts";
import { gridSchema } from "../shared/view/grid.ts";
import { LIMITS } from "../shared/view/limits.ts";

/** One axis of one shape. It is `absent` to the left of a shorter shape, and `unknown` in a trace. */
export const axisSizeSchema = v.variant("kind", [
  v.object({ kind: v.picklist(["absent", "unknown"]) }),
  v.object({ kind: v.literal("uniform"), size: count }),
  v.object({
    kind: v.literal("ragged"),
    rows: count,
    /** A window on the row lengths. */
    lengths: list(v.object({ at: count, length: count }), LIMITS.entries),
  }),
]);

const shapeSchema = v.object({ name: label, axes: list(axisSizeSchema, LIMITS.rank) });

/** Shapes lined up from the right. Every list of axes has the result's rank. */
export const alignmentSchema = v.object({
  operands: list(shapeSchema, LIMITS.operands),
  /** Missing when the shapes do not broadcast. */
  result: v.optional(list(axisSizeSchema, LIMITS.rank)),
  /** `open`: it depends on lengths that were never compared. */
  verdicts: list(v.picklist(["equal", "stretches", "clash", "open"]), LIMITS.rank),
  /** Where the call was refused. `row` is missing when no row is more at fault than another. */
  clash: v.optional(
    v.object({ axis: count, row: v.optional(index), sides: list(v.object({ name: label, length: count }), 2) }),
  ),
});

export const dynamicShapeSchema = v.object({
  kind: v.literal("dynamic-shape"),
  summary: summarySchema,
  /** How many axes, from axis 0, are partitioned. The rest are inner. */
  partitioned: depth,
  /** `sizes` is one size, or the length of every row. `items` is how many the axis has in all. */
  axes: list(v.object({ ragged: v.boolean(), sizes: gridSchema, items: count }), LIMITS.rank),
  /** A tensor of this shape, with blank cells. */
  outline: gridSchema,
});

export type DynamicShapeView = v.InferOutput<typeof dynamicShapeSchema>;
export type AxisSize = v.InferOutput<typeof axisSizeSchema>;
export type Alignment = v.InferOutput<typeof alignmentSchema>;
