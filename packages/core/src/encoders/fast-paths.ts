// Most batches, even ragged ones, are made of dense rows. These give what encoding, stacking and decoding would, without a box for
// each row. They return null for anything else, and for anything that might be refused.
import { joinStorage } from "../kernels/buffers/copy.ts";
import { allocateInts, type Storage } from "../kernels/buffers/storage.ts";
import { denseLevels, Level } from "../kernels/rows/level.ts";
import { build } from "../values/any-tensor.ts";
import { RaggedTensor, RaggedTensorSpec } from "../values/ragged-tensor.ts";
import { makeTensor, Tensor, TensorSpec } from "../values/tensor.ts";
import { type Dim, productOf } from "../values/tensor-shape.ts";
import type { TypeSpec } from "../values/type-spec.ts";
import type { Value } from "../values/value.ts";
import { clashOf } from "./clash.ts";
import type { Rows } from "./codec.ts";

/** `batched` is the spec of the result. */
export function stackDenseRows(batched: TypeSpec, values: readonly Value[]): Value | null {
  const [first] = values;
  if (!(batched instanceof RaggedTensorSpec) || batched.raggedRank !== 1 || !(first instanceof Tensor)) return null;
  const inner = first.dims.slice(1);
  if (first.dims.length === 0) return null;
  if (!batched.shape.isCompatibleWith([values.length, null, ...inner]) || batched.shape.get(1) !== null) return null;
  const lengths = allocateInts(values.length);
  const parts = new Array<Storage>(values.length);
  const [{ dtype }, { dims }] = [batched, first];
  for (let at = 0; at < values.length; at++) {
    const row = values[at];
    if (!(row instanceof Tensor) || row.dtype !== dtype || clashOf(dims, row.dims, 0, 1) !== null) return null;
    lengths[at] = row.dims[0];
    parts[at] = row.storage;
  }
  const rows = Level.ofLengths(lengths);
  const levels = [Level.uniform(1, values.length), rows, ...denseLevels(inner, rows.nvals)];
  return build(batched, { levels, storage: joinStorage(parts) });
}

export function unstackDenseRows(spec: TypeSpec, value: Value): Rows | null {
  if (!(value instanceof RaggedTensor) || value.raggedRank !== 1 || !value.spec.isSubtypeOf(spec)) return null;
  const { levels, storage } = value.tree;
  const [rows, inner] = [levels[1], value.shape.asList().slice(2) as number[]];
  const width = productOf(inner);
  const { dtype } = value;
  function at(row: number): Tensor {
    const start = rows.start(row);
    const length = rows.start(row + 1) - start;
    return makeTensor(dtype, [length, ...inner], storage.subarray(start * width, (start + length) * width));
  }
  return { length: rows.nrows, at };
}

/** Dense tensors that share one spec object, as the rows of a dataset mostly do, need no check one by one. */
export function stackAlike(spec: TypeSpec, values: readonly Value[], batchSize: Dim): Tensor | null {
  const [first] = values;
  if (!(first instanceof Tensor && spec instanceof TensorSpec && spec.isCompatibleWith(first))) return null;
  if ((batchSize ?? values.length) !== values.length || values.some((value) => value.spec !== first.spec)) return null;
  const storage = joinStorage(values.map((value) => (value as Tensor).storage));
  return makeTensor(first.dtype, [values.length, ...first.dims], storage);
}
