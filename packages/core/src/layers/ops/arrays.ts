// The functions of `keras.ops` that make, convert and rearrange tensors.
import type { DType } from "../../dtypes/dtype.ts";
import { concat } from "../../ops/array/concat.ts";
import { oneHot as oneHotOf } from "../../ops/array/one-hot.ts";
import { slice as sliceOf } from "../../ops/array/slice.ts";
import { stack as stackOf } from "../../ops/array/stack.ts";
import * as fill from "../../ops/create/fill.ts";
import { range } from "../../ops/create/range.ts";
import { cast as castOf } from "../../ops/math/cast.ts";
import * as p from "../../ops/params.ts";
import { expandDims as expandDimsOf } from "../../ops/shape/expand-dims.ts";
import { reshape as reshapeTo } from "../../ops/shape/reshape.ts";
import { shape as shapeOf } from "../../ops/shape/shape.ts";
import { squeeze as squeezeOf } from "../../ops/shape/squeeze.ts";
import { transpose as transposeOf } from "../../ops/shape/transpose.ts";
import { defineComposite } from "../../values/compose.ts";
import { defineOp, fresh } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import { tupleOf } from "../../values/tuple.ts";
import { castTo } from "../inputs.ts";
import { converted, promoted, typed } from "./dtypes.ts";

type Typed = (x: TensorLike, options?: { dtype?: DType }) => Tensor;
type Join = (values: readonly TensorLike[], options?: { axis?: number }) => Tensor;

const dtype = p.optional(p.dtype);
const floatDtype = p.withDefault(p.dtype, "float32");

/**
 * Makes a tensor. Unlike `tf.convertToTensor`, it casts one that has another dtype.
 * @example tf.keras.ops.convertToTensor([1, 2], { dtype: "float32" })
 */
export const convertToTensor: Typed = defineComposite({
  name: "keras.ops.convertToTensor",
  pythonParams: "... sparse=None ragged=None",
  params: { x: converted },
  options: { dtype },
  run: ({ x, dtype }) => castOf(x, dtype ?? x.dtype),
});

/**
 * The same as `convertToTensor`.
 * @example tf.keras.ops.array([1, 2])
 */
export const array: Typed = defineComposite({
  name: "keras.ops.array",
  pythonParams: "...",
  params: { x: converted },
  options: { dtype },
  run: ({ x, dtype }) => castOf(x, dtype ?? x.dtype),
});

/**
 * Converts to another dtype.
 * @example tf.keras.ops.cast([1.5], "int32") // [1]
 */
export const cast: (x: TensorLike, dtype: DType) => Tensor = defineComposite({
  name: "keras.ops.cast",
  pythonParams: "...",
  params: { x: converted, dtype: p.dtype },
  run: ({ x, dtype }) => castOf(x, dtype),
});

/**
 * A tuple of the sizes: numbers, or scalar tensors for those that a trace does not know.
 * @example tf.keras.ops.shape([[1, 2, 3]])[1] // 3
 */
export const shape: (x: TensorLike) => readonly (number | Tensor)[] = defineOp({
  name: "keras.ops.shape",
  pythonParams: "...",
  params: { x: p.dense },
  spec: null,
  run: ({ x }) => tupleOf(x.shape.asList().map((size, axis) => size ?? shapeOf(x).get(axis))),
  origin: fresh,
});

/**
 * A tensor of zeros, float32 unless told otherwise.
 * @example tf.keras.ops.zeros([2])
 */
export const zeros: Typed = defineComposite({
  name: "keras.ops.zeros",
  origin: fresh,
  pythonParams: "...",
  params: { shape: p.ints },
  options: { dtype: floatDtype },
  run: ({ shape, dtype }) => fill.zeros(shape, { dtype }),
});

/**
 * A tensor of ones, float32 unless told otherwise.
 * @example tf.keras.ops.ones([2])
 */
export const ones: Typed = defineComposite({
  name: "keras.ops.ones",
  origin: fresh,
  pythonParams: "...",
  params: { shape: p.ints },
  options: { dtype: floatDtype },
  run: ({ shape, dtype }) => fill.ones(shape, { dtype }),
});

/**
 * Evenly spaced numbers, from 0 if only one limit is given.
 * @example tf.keras.ops.arange(3) // [0, 1, 2]
 */
export const arange: (start: TensorLike, options?: { stop?: TensorLike; step?: TensorLike; dtype?: DType }) => Tensor =
  defineComposite({
    name: "keras.ops.arange",
    origin: fresh,
    pythonParams: "...",
    params: { start: p.dense },
    options: { stop: p.optional(p.dense), step: p.orLiteral(p.dense, 1), dtype },
    run({ start, stop, step, dtype }) {
      const limits = promoted(stop === null ? fill.zerosLike(start) : start, stop ?? start, step);
      return range(...(limits.map((limit) => castTo(limit, dtype ?? limit.dtype)) as [Tensor, Tensor, Tensor]));
    },
  });

/**
 * A vector of `numClasses` cells for each class number.
 * @example tf.keras.ops.oneHot([1], 3) // [[0, 1, 0]]
 */
export const oneHot: (x: TensorLike, numClasses: number, options?: { axis?: number; dtype?: DType }) => Tensor =
  defineComposite({
    name: "keras.ops.oneHot",
    pythonParams: "... sparse=False",
    params: { x: p.dense, numClasses: p.int },
    options: { axis: p.withDefault(p.int, -1), dtype: floatDtype },
    run: ({ x, numClasses, axis, dtype }) => oneHotOf(castTo(x, "int64"), numClasses, { axis, dtype }),
  });

/**
 * The same values in another shape.
 * @example tf.keras.ops.reshape([1, 2], [2, 1])
 */
export const reshape: (x: TensorLike, newshape: TensorLike) => Tensor = defineComposite({
  name: "keras.ops.reshape",
  pythonParams: "...",
  params: { x: p.dense, newshape: p.ints },
  run: ({ x, newshape }) => reshapeTo(x, newshape),
});

/**
 * Adds an axis of size 1.
 * @example tf.keras.ops.expandDims([1, 2], 0) // [[1, 2]]
 */
export const expandDims: (x: TensorLike, axis: number) => Tensor = defineComposite({
  name: "keras.ops.expandDims",
  pythonParams: "...",
  params: { x: p.dense, axis: p.int },
  run: ({ x, axis }) => expandDimsOf(x, axis),
});

/**
 * Removes axes of size 1.
 * @example tf.keras.ops.squeeze([[1, 2]]) // [1, 2]
 */
export const squeeze: (x: TensorLike, options?: { axis?: number | readonly number[] }) => Tensor = defineComposite({
  name: "keras.ops.squeeze",
  pythonParams: "...",
  params: { x: p.dense },
  options: { axis: p.optional(p.axes) },
  run: ({ x, axis }) => squeezeOf(x, { axis: axis ?? undefined }),
});

/**
 * Reorders the axes, or reverses them.
 * @example tf.keras.ops.transpose([[1, 2]]) // [[1], [2]]
 */
export const transpose: (x: TensorLike, options?: { axes?: readonly number[] }) => Tensor = defineComposite({
  name: "keras.ops.transpose",
  pythonParams: "...",
  params: { x: p.dense },
  options: { axes: p.optional(p.axes) },
  run: ({ x, axes }) => transposeOf(x, { perm: axes?.map((axis) => (axis < 0 ? axis + axes.length : axis)) }),
});

/**
 * The block of this shape that starts at `startIndices`.
 * @example tf.keras.ops.slice([1, 2, 3], [1], [2]) // [2, 3]
 */
export const slice: (inputs: TensorLike, startIndices: TensorLike, shape: TensorLike) => Tensor = defineComposite({
  name: "keras.ops.slice",
  pythonParams: "...",
  params: { inputs: p.dense, startIndices: p.ints, shape: p.ints },
  run: ({ inputs, startIndices, shape }) => sliceOf(inputs, startIndices, shape),
});

/**
 * Joins tensors along a new axis, in the widest of their dtypes.
 * @example tf.keras.ops.stack([[1], [2]]) // [[1], [2]]
 */
export const stack: Join = defineComposite({
  name: "keras.ops.stack",
  pythonParams: "...",
  params: { x: p.listOf(p.dense) },
  options: { axis: p.withDefault(p.int, 0) },
  run: ({ x, axis }) => stackOf(promoted(...x), { axis }),
});

/**
 * Joins tensors along an axis, in the widest of their dtypes.
 * @example tf.keras.ops.concatenate([tf.range(1), tf.range(2)]) // [0, 0, 1]
 */
export const concatenate: Join = defineComposite({
  name: "keras.ops.concatenate",
  pythonParams: "...",
  params: { xs: p.listOf(typed) },
  options: { axis: p.withDefault(p.int, 0) },
  run: ({ xs, axis }) => concat(promoted(...xs), axis),
});
