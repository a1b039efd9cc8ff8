// A sparse tensor as three strings: its indices, its values and its dense shape, each as `serializeTensor` writes it.
import type { DType } from "../../../dtypes/dtype.ts";
import { InvalidArgumentError, unsupported } from "../../../errors/errors.ts";
import { joinStorage } from "../../../kernels/buffers/copy.ts";
import { zeroStorage } from "../../../kernels/buffers/storage.ts";
import { bucketed } from "../../../kernels/collections/distinct.ts";
import { multiplesOf } from "../../../kernels/rows/splits.ts";
import { stridesOf } from "../../../kernels/rows/strides.ts";
import { stack } from "../../../ops/array/stack.ts";
import { badArgument } from "../../../ops/bad-argument.ts";
import { requireRank } from "../../../ops/checks.ts";
import * as p from "../../../ops/params.ts";
import { isSymbolic } from "../../../ops/pending.ts";
import { reshape } from "../../../ops/shape/reshape.ts";
import { assemble, openSpec, relocate, requireSparseRank } from "../../../ops/sparse/entries.ts";
import { SparseIndices } from "../../../ops/sparse/indices.ts";
import { cellsBetween } from "../../../ops/strings/pieces.ts";
import { defineComposite } from "../../../values/compose.ts";
import { defineOp, unfollowed } from "../../../values/define.ts";
import type { TensorLike } from "../../../values/literal.ts";
import type { Param } from "../../../values/op.ts";
import { SparseTensor } from "../../../values/sparse-tensor.ts";
import { denseSpec, makeTensor, type Tensor } from "../../../values/tensor.ts";
import { shapeText } from "../../../values/tensor-shape.ts";
import { byteStrings, parseTensor, serializeTensor } from "./serialize-tensor.ts";

const asStrings: Param<DType> = {
  convert(value, name, written) {
    if (p.dtype.convert(value, name, written) === "string") return "string";
    throw unsupported("option", "an `outType` other than string for a serialized sparse tensor", "Leave it out.");
  },
};
const options = { outType: p.withDefault(asStrings, "string") };

/**
 * A sparse tensor as a vector of three strings, which can be batched.
 * @example tf.io.serializeSparse(tf.sparse.fromDense([0, 7]))
 */
export const serializeSparse: (spInput: SparseTensor) => Tensor = defineComposite({
  name: "io.serializeSparse",
  params: { spInput: p.sparse },
  options,
  run: ({ spInput }) =>
    stack([spInput.indices, spInput.values, spInput.denseShape].map((part) => serializeTensor(part))),
});

function entriesByRow(indices: SparseIndices): { items: Int32Array; splits: Int32Array } {
  indices.requireInBounds([0]);
  return bucketed(
    multiplesOf(1, indices.count).map((entry) => indices.at(entry, 0)),
    indices.dims[0],
  );
}

/** Each row of a sparse tensor as three strings. */
export const serializeManySparse: (spInput: SparseTensor) => Tensor = defineOp({
  name: "io.serializeManySparse",
  params: { spInput: p.sparse },
  options,
  spec: () => denseSpec([null, 3], "string"),
  run({ spInput }) {
    requireSparseRank(spInput, "spInput", 2, Number.POSITIVE_INFINITY, InvalidArgumentError);
    const indices = new SparseIndices(spInput, "spInput");
    indices.requireOrdered();
    const [{ items, splits }, [length, ...inner]] = [entriesByRow(indices), indices.dims];
    const rows = Array.from({ length }, (_, row) => {
      const entries = items.subarray(splits[row], splits[row + 1]);
      return serializeSparse(relocate(spInput, entries, inner, (entry, axis) => indices.at(entry, axis + 1))).storage;
    });
    return makeTensor("string", [length, 3], joinStorage([zeroStorage("string", 0), ...rows]));
  },
  origin: {
    kind: "reduced",
    prepare({ spInput }) {
      const { splits } = entriesByRow(new SparseIndices(spInput, "spInput"));
      return (cell) => (cell % 3 === 1 ? cellsBetween("spInput", splits[(cell - 1) / 3], splits[(cell + 2) / 3]) : []);
    },
  },
});

/**
 * Stacks serialized sparse tensors, whose three strings lie along the last axis, in a shape that holds them all.
 * @example tf.io.deserializeManySparse(tf.io.serializeManySparse(tf.sparse.fromDense([[0, 7]])), "int32")
 */
export const deserializeManySparse: (
  serializedSparse: TensorLike,
  dtype: DType,
  options?: { rank?: number },
) => SparseTensor = defineOp({
  name: "io.deserializeManySparse",
  params: { serializedSparse: byteStrings, dtype: p.dtype },
  options: { rank: p.optional(p.int) },
  spec({ serializedSparse, dtype, rank }) {
    // TensorFlow's kernel takes any rank, and its graph only a matrix.
    if (isSymbolic(serializedSparse)) requireRank(serializedSparse, "serializedSparse", 2, 2, InvalidArgumentError);
    return openSpec(rank, dtype);
  },
  run({ serializedSparse, dtype, rank }) {
    const refuse = (problem: string, fix: string) =>
      badArgument("serializedSparse", problem, { code: "not-a-serialized-sparse", fix });
    const [outer, length] = [serializedSparse.dims.slice(0, -1), serializedSparse.storage.length / 3];
    if (serializedSparse.dims.at(-1) !== 3 || length === 0)
      throw refuse(
        `\`serializedSparse\` has the shape ${shapeText(serializedSparse.dims)}.`,
        "Give one row of three strings or more.",
      );
    const rows = reshape(serializedSparse, [-1, 3]);
    const parts = Array.from({ length }, (_, row) => {
      const [indices, values, shape] = (["int64", dtype, "int64"] as const).map((type, at) =>
        parseTensor(rows.get(row, at), type),
      );
      return new SparseTensor(indices, values, shape);
    });
    const readers = parts.map((part) => new SparseIndices(part, "serializedSparse"));
    const inner = readers[0].dims.map((_, axis) => readers.reduce((most, { dims }) => Math.max(most, dims[axis]), 0));
    if (readers.some(({ dims }) => dims.length !== inner.length))
      throw refuse("The serialized sparse tensors differ in rank.", "Give them one rank before they are serialized.");
    const dims = [...outer, ...inner];
    if ((rank ?? dims.length) !== dims.length)
      throw refuse(
        `The result has the shape ${shapeText(dims)}, but \`rank\` is ${rank}.`,
        "Count the batch axis too.",
      );
    const sources = readers.flatMap(({ count }, row) => Array.from({ length: count }, (_, entry) => [row, entry]));
    const [strides, values] = [stridesOf(outer), joinStorage(parts.map(({ contents }) => contents.values.storage))];
    return assemble(dims, dtype, values, (at, axis) => {
      const [row, entry] = sources[at];
      return axis < outer.length
        ? Math.floor(row / strides[axis]) % outer[axis]
        : readers[row].at(entry, axis - outer.length);
    });
  },
  origin: unfollowed,
});
