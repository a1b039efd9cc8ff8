// Most ragged batches are made of dense rows. These give what encoding, stacking and decoding would, without a box for
// each row. They return null for anything else, and for anything that might be refused.
import { joinStorage } from "../kernels/copy.ts";
import { denseLevels, Level } from "../kernels/level.ts";
import { build } from "../values/any-tensor.ts";
import { RaggedTensor, RaggedTensorSpec } from "../values/ragged-tensor.ts";
import { denseSpec, Tensor, type TensorSpec } from "../values/tensor.ts";
import { productOf } from "../values/tensor-shape.ts";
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
  const fits = (row: Value): row is Tensor =>
    row instanceof Tensor && row.dtype === batched.dtype && clashOf(first.dims, row.dims, 0, 1) === null;
  if (!values.every(fits)) return null;
  const rows = Level.ofLengths(values.map((row) => row.dims[0]));
  const levels = [Level.uniform(1, values.length), rows, ...denseLevels(inner, rows.nvals)];
  return build(batched, { levels, storage: joinStorage(values.map((row) => row.storage)) });
}

export function unstackDenseRows(spec: TypeSpec, value: Value): Rows | null {
  if (!(value instanceof RaggedTensor) || value.raggedRank !== 1 || !value.spec.isSubtypeOf(spec)) return null;
  const { levels, storage } = value.tree;
  const [rows, inner] = [levels[1], value.shape.asList().slice(2) as number[]];
  const width = productOf(inner);
  const specsByLength = new Map<number, TensorSpec>();
  function at(row: number): Tensor {
    const [start, length] = [rows.start(row), rows.rowLength(row)];
    if (!specsByLength.has(length))
      specsByLength.set(length, denseSpec([length, ...inner], (value as RaggedTensor).dtype));
    return new Tensor(
      specsByLength.get(length) as TensorSpec,
      storage.subarray(start * width, (start + length) * width),
    );
  }
  return { length: rows.nrows, at };
}
