import type { IndexDType } from "../../dtypes/dtype.ts";
import { ValueError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { itemsAt, Level } from "../../kernels/rows/level.ts";
import { formOf } from "../../values/any-tensor.ts";
import { defineStatic } from "../../values/define.ts";
import { DynamicRaggedShape, DynamicShapeSpec, makeDynamicShape } from "../../values/dynamic-shape.ts";
import type { AnyTensorLike, TensorLike } from "../../values/literal.ts";
import type { RowPartition } from "../../values/row-partition.ts";
import { fresh } from "../origins.ts";
import * as p from "../params.ts";
import { partition } from "../partition/accessors.ts";
import { shapeSpecOf } from "./broadcast.ts";
import { axisSize, levelsOfSizes, specOfSizes } from "./sizes.ts";

declare module "../../values/dynamic-shape.ts" {
  namespace DynamicRaggedShape {
    /** The shape of a dense or ragged tensor. */
    function fromTensor(t: AnyTensorLike, options?: { dtype?: IndexDType }): DynamicRaggedShape;
    /**
     * From a size for each uniform axis and a list of row lengths for each ragged one.
     * @example tf.DynamicRaggedShape.fromLengths([2, [3, 1], 4])
     */
    function fromLengths(
      lengths: readonly TensorLike[],
      options?: { numRowPartitions?: number; dtype?: IndexDType },
    ): DynamicRaggedShape;
    /** The shape of a ragged tensor that has these partitions over a vector. */
    function fromRowPartitions(
      rowPartitions: readonly RowPartition[],
      options?: { dtype?: IndexDType },
    ): DynamicRaggedShape;
  }
}

const KIND = "DynamicRaggedShape";

defineStatic(DynamicRaggedShape, {
  name: `${KIND}.fromTensor`,
  pythonParams: "...",
  params: { t: p.tensor },
  options: { dtype: p.optional(p.indexDtype) },
  spec: ({ t, dtype }) => shapeSpecOf(KIND, t.spec, dtype ?? (formOf(t).raggedRank > 0 ? undefined : "int32")),
  run: ({ t }, spec) => makeDynamicShape(spec, t.tree.levels),
  origin: fresh,
});

defineStatic(DynamicRaggedShape, {
  name: `${KIND}.fromLengths`,
  pythonParams: "...",
  params: { lengths: p.listOf(axisSize) },
  options: { numRowPartitions: p.optional(p.int), dtype: p.withDefault(p.indexDtype, "int64") },
  spec({ lengths, numRowPartitions: asked, dtype }) {
    const { shape, numRowPartitions: least } = specOfSizes(KIND, lengths, "lengths", dtype);
    const most = Math.max(0, lengths.length - 1);
    if (asked === null || (asked >= least && asked <= most))
      return new DynamicShapeSpec(KIND, shape, asked ?? least, dtype);
    throw new ValueError(`\`numRowPartitions\` is ${asked}, but these lengths allow ${least} to ${most}.`, {
      code: "ragged-rank-does-not-fit",
      path: ["numRowPartitions"],
      expected: `${least} to ${most}`,
      actual: asked,
      fix: "Every ragged axis is a partition, and axis 0 never is.",
    });
  },
  run: ({ lengths }, spec) => makeDynamicShape(spec, levelsOfSizes(lengths)),
  origin: fresh,
});

defineStatic(DynamicRaggedShape, {
  name: `${KIND}.fromRowPartitions`,
  pythonParams: "...",
  params: { rowPartitions: p.listOf(partition) },
  options: { dtype: p.optional(p.indexDtype) },
  spec({ rowPartitions, dtype }) {
    if (rowPartitions.length === 0)
      throw new ValueError("`rowPartitions` is empty.", { code: "no-values", fix: "Give at least one partition." });
    const dims = [rowPartitions[0].staticNrows, ...rowPartitions.map((item) => item.staticUniformRowLength)];
    return new DynamicShapeSpec(KIND, dims, rowPartitions.length, dtype ?? rowPartitions[0].dtype);
  },
  run({ rowPartitions }, spec) {
    const levels = [Level.uniform(1, rowPartitions[0].level.nrows), ...rowPartitions.map(({ level }) => level)];
    const axis = levels.findIndex((level, at) => level.nrows !== itemsAt(levels, at));
    if (axis === -1) return makeDynamicShape(spec, levels);
    const [expected, actual] = [itemsAt(levels, axis), levels[axis].nrows];
    throw new ValueError(
      `\`rowPartitions[${axis - 1}]\` has ${count(actual, "row")}, but the one before it covers ${expected}.`,
      {
        code: "partition-misses-values",
        path: ["rowPartitions", axis - 1],
        axis,
        expected,
        actual,
        fix: "Each partition needs one row for each value of the one before.",
      },
    );
  },
  origin: fresh,
});
