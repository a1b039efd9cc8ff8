// Making and reading a `RaggedTensorDynamicShape`.
import type { IndexDType } from "../../dtypes/dtype.ts";
import { ValueError } from "../../errors/errors.ts";
import { itemsAt } from "../../kernels/rows/level.ts";
import { conformLevels, formOf, intScalar, intTensor, specLike } from "../../values/any-tensor.ts";
import { defineGetter, defineMethod, defineStatic } from "../../values/define.ts";
import { DynamicShapeSpec, makeDynamicShape, RaggedTensorDynamicShape } from "../../values/dynamic-shape.ts";
import type { AnyTensorLike, TensorLike } from "../../values/literal.ts";
import { denseSpec, type Tensor, type TensorSpec } from "../../values/tensor.ts";
import { type Tuple, tupleOf } from "../../values/tuple.ts";
import { resolveAxis } from "../checks.ts";
import { fresh } from "../origins.ts";
import * as p from "../params.ts";
import { raggedDims } from "../shape/static-dims.ts";
import { shapeSpecOf } from "./broadcast.ts";
import { axisSize, isRaggedAxis, levelsOfSizes, shapeParam, sizeOfLevel, specOfSizes } from "./sizes.ts";

declare module "../../values/dynamic-shape.ts" {
  interface RaggedTensorDynamicShape {
    /** For each axis up to the last ragged one: its size, or its row lengths if it is ragged. */
    readonly partitionedDimSizes: Tuple<Tensor[]>;
    /** The sizes of the axes after the last ragged one. */
    readonly innerDimSizes: Tensor;
    /** The size of `axis`, or its row lengths if it is ragged. */
    dimensionSize(axis: number): Tensor;
    /** Whether `axis` is ragged. */
    isRagged(axis: number): boolean;
    /** How many items there are along `axis`, over all rows. A negative axis gives 1. */
    numSlicesInDimension(axis: number): Tensor;
    /** The same shape, with its sizes in another dtype. As in TensorFlow, one with no ragged axis is then int64. */
    withDimSizeDtype(dtype: IndexDType): RaggedTensorDynamicShape;
  }
  namespace RaggedTensorDynamicShape {
    /**
     * From a size for each uniform axis and a list of row lengths for each ragged one.
     * @example tf.RaggedTensorDynamicShape.fromDimSizes([3, [2, 0, 1], 4])
     */
    function fromDimSizes(dimSizes: readonly TensorLike[]): RaggedTensorDynamicShape;
    /** The shape of a dense or ragged tensor. Every row partition counts as ragged. */
    function fromTensor(rtInput: AnyTensorLike, options?: { dimSizeDtype?: IndexDType }): RaggedTensorDynamicShape;
  }
}

export const KIND = "RaggedTensorDynamicShape";
export const self = shapeParam<RaggedTensorDynamicShape>(KIND);

/** An axis counted from 0, for the members that do not count back from the end. */
export function forwardAxis({ spec }: RaggedTensorDynamicShape, axis: number): number {
  if (axis >= 0) return resolveAxis(axis, spec.shape.asList().length, ValueError);
  throw new ValueError(`\`axis\` is ${axis}, but this method does not count back from the end.`, {
    code: "axis-out-of-range",
    path: ["axis"],
    actual: axis,
    fix: "Count the axis from 0.",
  });
}

function sizeSpec(shape: RaggedTensorDynamicShape, axis: number): TensorSpec {
  return denseSpec(isRaggedAxis(shape, axis) ? [null] : [], shape.dimSizeDtype);
}

defineStatic(RaggedTensorDynamicShape, {
  name: `${KIND}.fromDimSizes`,
  pythonParams: "...",
  params: { dimSizes: p.listOf(axisSize) },
  spec: ({ dimSizes }) => specOfSizes(KIND, dimSizes, "dimSizes", dimSizes[0]?.dtype === "int32" ? "int32" : "int64"),
  run: ({ dimSizes }, spec) => makeDynamicShape(spec, levelsOfSizes(dimSizes)),
  origin: fresh,
});

defineStatic(RaggedTensorDynamicShape, {
  name: `${KIND}.fromTensor`,
  pythonParams: "...",
  params: { rtInput: p.tensor },
  options: { dimSizeDtype: p.optional(p.indexDtype) },
  spec({ rtInput, dimSizeDtype }) {
    const { dims, raggedRank, splitsDtype } = formOf(rtInput);
    const spec = specLike(rtInput, { dims: dims && raggedDims(dims, raggedRank) });
    return shapeSpecOf(KIND, spec, dimSizeDtype ?? splitsDtype);
  },
  run: ({ rtInput }, spec) => makeDynamicShape(spec, conformLevels(spec.tensorSpec("int32"), rtInput.tree.levels)),
  origin: fresh,
});

defineGetter(RaggedTensorDynamicShape, {
  name: `${KIND}.partitionedDimSizes`,
  params: { self },
  spec: ({ self }) => tupleOf(Array.from({ length: self.numPartitionedDimensions }, (_, axis) => sizeSpec(self, axis))),
  run: ({ self }, specs) => tupleOf(specs.map((_, axis) => sizeOfLevel(self.levels[axis], self.dimSizeDtype))),
  origin: fresh,
});

defineGetter(RaggedTensorDynamicShape, {
  name: `${KIND}.innerDimSizes`,
  params: { self },
  spec: ({ self }) => denseSpec([self.numInnerDimensions], self.dimSizeDtype),
  run: ({ self }) =>
    intTensor(self.spec.shape.asList().slice(self.numPartitionedDimensions) as number[], self.dimSizeDtype),
  known: ({ self }) => self.spec.shape.dims?.slice(self.numPartitionedDimensions) ?? null,
  origin: fresh,
});

defineMethod([RaggedTensorDynamicShape], {
  name: `${KIND}.dimensionSize`,
  pythonParams: "...",
  params: { self, axis: p.int },
  spec: ({ self, axis }) => sizeSpec(self, resolveAxis(axis, self.spec.shape.asList().length, ValueError)),
  run: ({ self, axis }) =>
    sizeOfLevel(self.levels[resolveAxis(axis, self.levels.length, ValueError)], self.dimSizeDtype),
  origin: fresh,
});

defineMethod([RaggedTensorDynamicShape], {
  name: `${KIND}.isRagged`,
  pythonParams: "...",
  params: { self, axis: p.int },
  spec: null,
  run: ({ self, axis }) => isRaggedAxis(self, forwardAxis(self, axis)),
  origin: fresh,
});

defineMethod([RaggedTensorDynamicShape], {
  name: `${KIND}.numSlicesInDimension`,
  pythonParams: "...",
  params: { self, axis: p.int },
  spec({ self, axis }) {
    if (axis >= 0) forwardAxis(self, axis);
    return denseSpec([], self.dimSizeDtype);
  },
  run: ({ self, axis }) => intScalar(itemsAt(self.levels, Math.max(0, axis + 1)), self.dimSizeDtype),
  origin: fresh,
});

defineMethod([RaggedTensorDynamicShape], {
  name: `${KIND}.withDimSizeDtype`,
  pythonParams: "...",
  params: { self, dtype: p.indexDtype },
  spec: ({ self: { spec }, dtype }) =>
    new DynamicShapeSpec(KIND, spec.shape, spec.numRowPartitions, spec.numRowPartitions === 0 ? "int64" : dtype),
  run: ({ self }, spec) => makeDynamicShape(spec, self.levels),
  origin: fresh,
});
