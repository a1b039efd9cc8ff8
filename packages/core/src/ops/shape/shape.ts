import type { IndexDType } from "../../dtypes/dtype.ts";
import { type AnyTensor, intScalar, intTensor } from "../../values/any-tensor.ts";
import { defineComposite } from "../../values/compose.ts";
import { defineOp } from "../../values/define.ts";
import { type DynamicRaggedShape, DynamicShapeSpec, makeDynamicShape } from "../../values/dynamic-shape.ts";
import type { AnyTensorLike, TensorLike } from "../../values/literal.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import { SparseTensor } from "../../values/sparse-tensor.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import { fresh } from "../origins.ts";
import * as p from "../params.ts";

const outType = p.withDefault(p.indexDtype, "int32");

/**
 * The shape as a value: a vector of sizes, or for a ragged tensor a `DynamicRaggedShape` with every row's length.
 * @example tf.shape(tf.zeros([2, 3])) // [2, 3]
 */
export const shape: {
  (input: RaggedTensor, options?: { outType?: IndexDType }): DynamicRaggedShape;
  (input: TensorLike | SparseTensor, options?: { outType?: IndexDType }): Tensor;
  (input: AnyTensor, options?: { outType?: IndexDType }): Tensor | DynamicRaggedShape;
} = defineOp({
  name: "shape",
  params: { input: p.tensorOrSparse },
  options: { outType },
  spec: ({ input, outType }) =>
    input instanceof RaggedTensor
      ? new DynamicShapeSpec("DynamicRaggedShape", input.shape, input.raggedRank, outType)
      : denseSpec([input.shape.rank], outType),
  run: ({ input }, spec) =>
    spec instanceof DynamicShapeSpec
      ? makeDynamicShape(spec, (input as RaggedTensor).tree.levels)
      : intTensor(input.shape.dims as number[], spec.dtype),
  known: ({ input }) => input.shape.dims,
  origin: fresh,
});

/** The shape of each dense tensor in a list. */
export const shapeN: (input: readonly TensorLike[], options?: { outType?: IndexDType }) => Tensor[] = defineComposite({
  name: "shapeN",
  params: { input: p.listOf(p.dense) },
  options: { outType },
  origin: fresh,
  run: ({ input, outType }) => input.map((tensor) => shape(tensor, { outType })),
});

/** The number of values. For a sparse tensor, that of the dense tensor it stands for. */
export const size: (input: AnyTensorLike | SparseTensor, options?: { outType?: IndexDType }) => Tensor = defineOp({
  name: "size",
  params: { input: p.tensorOrSparse },
  options: { outType },
  spec: ({ outType }) => denseSpec([], outType),
  run: ({ input, outType }) =>
    intScalar(
      input instanceof SparseTensor ? (input.shape.numElements() as number) : input.tree.storage.length,
      outType,
    ),
  known: ({ input }) => [input.shape.numElements()],
  origin: fresh,
});

/** The number of axes. */
export const rank: (input: AnyTensorLike | SparseTensor) => Tensor = defineOp({
  name: "rank",
  params: { input: p.tensorOrSparse },
  spec: () => denseSpec([], "int32"),
  run: ({ input }) => intScalar(input.shape.rank as number, "int32"),
  known: ({ input }) => [input.shape.rank],
  origin: fresh,
});
