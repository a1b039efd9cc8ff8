// Ops that keep every entry of a sparse tensor, and change its axes.

import type { ErrorClass } from "../../errors/errors.ts";
import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { count, listText } from "../../errors/words.ts";
import { stridesOf } from "../../kernels/rows/strides.ts";
import { defineOp } from "../../values/define.ts";
import { knownNumbers } from "../../values/known.ts";
import type { TensorLike } from "../../values/literal.ts";
import { type SparseTensor, SparseTensorSpec } from "../../values/sparse-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import { type Dim, productOf, shapeText } from "../../values/tensor-shape.ts";
import { badArgument } from "../bad-argument.ts";
import { knownCounts, requireRank, resolveAxis } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { resolvePerm } from "../shape/transpose.ts";
import { assemble, openSpec, relocate } from "./entries.ts";
import { SparseIndices } from "./indices.ts";

const valuesOf = (sparse: SparseTensor) => sparse.contents.values.storage;

function reshapedDims({ shape: old }: SparseTensor, shape: Tensor): Dim[] | null {
  const sizes = knownNumbers(shape);
  if (sizes === null) return null;
  // A size that a trace does not know is also whatever is left.
  const [open, cells] = [sizes.indexOf(sizes.includes(-1) ? -1 : null), old.numElements()];
  const others = sizes.filter((_, axis) => axis !== open);
  if (others.some((size) => size !== null && size < 0)) {
    const fix = "Sizes count from 0, and only one of them may be -1, for whatever is left.";
    throw badArgument("shape", `\`${listText(sizes)}\` is no shape.`, { code: "bad-size", fix });
  }
  const fixed = productOf(others);
  if (cells === null || fixed === null) return sizes.map((size) => (size === -1 ? null : size));
  if (open === -1 ? fixed === cells : cells % fixed === 0)
    return sizes.map((size, axis) => (axis === open ? cells / fixed : size));
  const problem = `Cannot reshape the ${count(cells, "cell")} of the shape ${shapeText(old.dims)} to \`${listText(sizes)}\`.`;
  const fix = "Keep the number of cells, stored or not. To change it, use `tf.sparse.resetShape` or `tf.sparse.slice`.";
  throw badArgument("spInput", problem, { code: "reshape-size", expected: fixed, actual: cells, fix });
}

/**
 * The same cells, in the same order, in another shape. One size may be -1, for whatever is left.
 * @example tf.sparse.reshape(tf.sparse.fromDense([[0, 7], [8, 0]]), [-1])
 */
export const reshape: (spInput: SparseTensor, shape: TensorLike) => SparseTensor = defineOp({
  name: "sparse.reshape",
  params: { spInput: p.sparse, shape: p.intsAs("int64") },
  spec({ spInput, shape }) {
    requireRank(shape, "shape", 1, 1, InvalidArgumentError);
    if (!spInput.shape.isFullyDefined()) return openSpec(shape.shape.get(0), spInput.dtype);
    return new SparseTensorSpec({ shape: reshapedDims(spInput, shape), dtype: spInput.dtype });
  },
  run({ spInput }, spec) {
    const [indices, dims] = [new SparseIndices(spInput, "spInput"), spec.shape.dims as number[]];
    const [before, after] = [stridesOf(indices.dims), stridesOf(dims)];
    let position = 0;
    return assemble(dims, spInput.dtype, valuesOf(spInput), (entry, axis) => {
      if (axis === 0) position = before.reduce((sum, stride, along) => sum + stride * indices.at(entry, along), 0);
      const index = Math.floor(position / after[axis]);
      position -= index * after[axis];
      return index;
    });
  },
  origin: moved("spInput"),
});

/**
 * Adds an axis of size 1, last unless `axis` says otherwise.
 * @example tf.sparse.expandDims(tf.sparse.fromDense([0, 7]), { axis: 0 })
 */
export const expandDims: (spInput: SparseTensor, options?: { axis?: number }) => SparseTensor = defineOp({
  name: "sparse.expandDims",
  params: { spInput: p.sparse },
  options: { axis: p.withDefault(p.int, -1) },
  spec({ spInput: { shape, dtype }, axis }) {
    const open = shape.dims?.map((): Dim => null);
    const dims = open?.toSpliced(resolveAxis(axis, open.length + 1, InvalidArgumentError), 0, 1);
    return new SparseTensorSpec({ shape: dims, dtype });
  },
  run({ spInput, axis }) {
    const indices = new SparseIndices(spInput, "spInput");
    const added = resolveAxis(axis, indices.dims.length + 1, InvalidArgumentError);
    return assemble(indices.dims.toSpliced(added, 0, 1), spInput.dtype, valuesOf(spInput), (entry, along) =>
      along === added ? 0 : indices.at(entry, along < added ? along : along - 1),
    );
  },
  origin: moved("spInput"),
});

/**
 * Reorders the axes, and sorts the entries again. By default it reverses the axes.
 * @example tf.sparse.transpose(tf.sparse.fromDense([[0, 7], [8, 0]]))
 */
export const transpose: (spInput: SparseTensor, options?: { perm?: readonly number[] }) => SparseTensor = defineOp({
  name: "sparse.transpose",
  params: { spInput: p.sparse },
  options: { perm: p.optional(p.axes) },
  spec({ spInput: { shape, dtype }, perm }) {
    const rank = shape.rank ?? perm?.length;
    const dims = rank === undefined ? null : resolvePerm(perm, rank).map((axis) => shape.get(axis));
    return shape.isFullyDefined() ? new SparseTensorSpec({ shape: dims, dtype }) : openSpec(rank ?? null, dtype);
  },
  run({ spInput, perm }, spec) {
    const indices = new SparseIndices(spInput, "spInput");
    const axes = resolvePerm(perm, indices.dims.length);
    return relocate(spInput, indices.sorted(axes), spec.shape.dims as number[], (entry, axis) =>
      indices.at(entry, axes[axis]),
    );
  },
  origin: moved("spInput"),
});

function requireRoom({ shape: { dims } }: SparseTensor, sizes: readonly Dim[] | null, Refusal: ErrorClass): void {
  if (dims === null || sizes === null) return;
  if (dims.length === sizes.length && sizes.every((size, axis) => size === null || size >= (dims[axis] ?? 0))) return;
  const problem = `\`newShape\` is \`${listText(sizes)}\`, which cannot hold the shape ${shapeText(dims)}.`;
  const fix = "Give each axis at least its present size. To cut entries off, use `tf.sparse.slice` first.";
  throw badArgument("spInput", problem, { code: "shape-too-small", expected: shapeText(dims), fix }, Refusal);
}

/**
 * The same entries in a larger shape or, without `newShape`, in the smallest that holds them.
 * @example tf.sparse.resetShape(tf.sparse.fromDense([[0, 7]]), { newShape: [2, 4] })
 */
export const resetShape: (spInput: SparseTensor, options?: { newShape?: TensorLike }) => SparseTensor = defineOp({
  name: "sparse.resetShape",
  pythonParams: "...",
  params: { spInput: p.sparse },
  options: { newShape: p.optional(p.intsAs("int64")) },
  // What only a replay finds, TensorFlow's kernel refuses, with another class.
  keepsTracedSpec: true,
  spec({ spInput, newShape }) {
    if (newShape === null) return openSpec(spInput.shape.rank, spInput.dtype);
    requireRank(newShape, "newShape", 1, 1, ValueError);
    const sizes = knownNumbers(newShape);
    const isStatic = spInput.shape.isFullyDefined() && newShape.placeholder === null;
    requireRoom(spInput, isStatic ? sizes : (sizes?.map(() => null) ?? null), ValueError);
    return new SparseTensorSpec({ shape: knownCounts(newShape, "newShape"), dtype: spInput.dtype });
  },
  run({ spInput, newShape }) {
    const indices = new SparseIndices(spInput, "spInput");
    const dims = newShape === null ? indices.dims.map(() => 0) : (knownNumbers(newShape) as number[]);
    if (newShape !== null) requireRoom(spInput, dims, InvalidArgumentError);
    else {
      for (let entry = 0; entry < indices.count; entry++)
        for (const axis of dims.keys()) dims[axis] = Math.max(dims[axis], indices.at(entry, axis) + 1);
    }
    return assemble(dims, spInput.dtype, valuesOf(spInput), (entry, axis) => indices.at(entry, axis));
  },
  origin: moved("spInput"),
});
