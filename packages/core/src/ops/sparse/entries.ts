// Building the results of sparse ops.
import type { DType } from "../../dtypes/dtype.ts";
import type { ErrorClass } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { eachOf, takeRuns } from "../../kernels/buffers/copy.ts";
import type { Storage } from "../../kernels/buffers/storage.ts";
import { intTensor } from "../../values/any-tensor.ts";
import { makeSparse, SparseTensor, SparseTensorSpec } from "../../values/sparse-tensor.ts";
import { makeTensor } from "../../values/tensor.ts";
import { type Dim, shapeText, type TensorShape } from "../../values/tensor-shape.ts";
import { Placeholder } from "../../values/value.ts";
import { badArgument } from "../bad-argument.ts";

/** Most of TensorFlow's sparse ops tell a trace only the rank of their result. */
export function openSpec(rank: Dim, dtype: DType): SparseTensorSpec {
  return new SparseTensorSpec({ shape: rank === null ? null : new Array<Dim>(rank).fill(null), dtype });
}

/** `pending` for a sparse result. */
export function pendingSparse(rank: Dim, dtype: DType): SparseTensor {
  return openSpec(rank, dtype).symbolic(new Placeholder(null, "pending"));
}

/** Stores `values`, with entry `i` at `indexAt(i, 0)`, `indexAt(i, 1)` and so on. */
export function assemble(
  dims: readonly number[],
  dtype: DType,
  values: Storage,
  indexAt: (entry: number, axis: number) => number,
): SparseTensor {
  const indices = new Float64Array(values.length * dims.length);
  for (let entry = 0, to = 0; entry < values.length; entry++)
    for (let axis = 0; axis < dims.length; axis++) indices[to++] = indexAt(entry, axis);
  return makeSparse(new SparseTensorSpec({ shape: dims, dtype }), {
    indices: intTensor(indices, "int64", [values.length, dims.length]),
    values: makeTensor(dtype, [values.length], values),
    denseShape: intTensor(dims, "int64"),
  });
}

/** These entries of `source`, moved to other indices. `indexAt` gets their numbers in `source`. */
export function relocate(
  source: SparseTensor,
  entries: Int32Array,
  dims: readonly number[],
  indexAt: (entry: number, axis: number) => number,
): SparseTensor {
  const values = takeRuns(source.contents.values.storage, eachOf(entries));
  return assemble(dims, source.dtype, values, (at, axis) => indexAt(entries[at], axis));
}

/** Refuses a known rank below `least` or above `most`. */
export function requireSparseRank(
  value: { shape: TensorShape },
  name: string,
  least: number,
  most: number,
  Refusal: ErrorClass,
): void {
  const { rank, dims } = value.shape;
  if (rank === null || (rank >= least && rank <= most)) return;
  const expected = `${least === most ? "" : "at least "}${count(least, "axis", "axes")}`;
  const fix =
    rank < least
      ? `Add an axis with \`tf.${value instanceof SparseTensor ? "sparse." : ""}expandDims\`.`
      : "Merge axes with `tf.sparse.reshape`.";
  const problem = `\`${name}\` must have ${expected}, but its shape is ${shapeText(dims)}.`;
  throw badArgument(name, problem, { code: "wrong-rank", expected, actual: rank, fix }, Refusal);
}
