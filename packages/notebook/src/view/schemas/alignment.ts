import * as v from "valibot";
import { LIMITS } from "../limits.ts";
import { count, index, label, list } from "./parts.ts";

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

export type AxisSize = v.InferOutput<typeof axisSizeSchema>;
export type Alignment = v.InferOutput<typeof alignmentSchema>;
