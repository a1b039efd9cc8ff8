import type { DType } from "../dtypes/dtype.ts";
import type { Diagnosis } from "../errors/diagnosis.ts";
import { InternalError, RowsplitError, WrongTypeError } from "../errors/errors.ts";
import { checkDepth } from "../errors/limits.ts";
import * as errors from "../errors/public.ts";
import { kindOf } from "../errors/words.ts";
import { ByteStrings } from "../kernels/buffers/byte-strings.ts";
import type { TypedArray } from "../kernels/buffers/storage.ts";
import { Level } from "../kernels/rows/level.ts";
import { build, type Form, formOf, isAnyTensor, specLike } from "../values/any-tensor.ts";
import { isPlainObject } from "../values/options.ts";
import { makeSparse, type SparseParts, SparseTensor, SparseTensorSpec } from "../values/sparse-tensor.ts";
import { denseSpec } from "../values/tensor.ts";
import { TensorShape } from "../values/tensor-shape.ts";
import { isTuple, tupleOf } from "../values/tuple.ts";

type PackedLevel = Int32Array | { nrows: number; length: number };

/** An argument or a result as data that `postMessage` can carry. */
export type Packed =
  | { type: "plain"; value: unknown }
  | { type: "list" | "tuple"; items: Packed[] }
  | { type: "object"; entries: [string, Packed][] }
  | { type: "shape"; dims: Form["dims"] }
  | { type: "sparse"; dims: Form["dims"]; dtype: DType; parts: Packed }
  | { type: "tensor"; form: Form; levels: PackedLevel[]; values: TypedArray; offsets: Int32Array | null };

/** Smaller buffers are copied, which costs little and keeps core's own constants from being given away. */
const SMALLEST_TRANSFER = 4096;

/** Adds the buffers that the result refers to to `buffers`. */
export function pack(value: unknown, buffers = new Set<ArrayBufferLike>(), depth = 0): Packed {
  checkDepth(depth);
  const inner = (item: unknown): Packed => pack(item, buffers, depth + 1);
  const carry = <Items extends TypedArray>(view: Items): Items => {
    // A message carries the whole buffer behind a view.
    const items = view.byteLength * 2 < view.buffer.byteLength ? (view.slice() as Items) : view;
    if (items.byteLength >= SMALLEST_TRANSFER) buffers.add(items.buffer);
    return items;
  };
  if (Object(value) !== value ? typeof value !== "symbol" : ArrayBuffer.isView(value)) return { type: "plain", value };
  if (Array.isArray(value)) return { type: isTuple(value) ? "tuple" : "list", items: Array.from(value, inner) };
  if (isPlainObject(value))
    return { type: "object", entries: Object.entries(value).map(([key, item]) => [key, inner(item)]) };
  if (value instanceof TensorShape) return { type: "shape", dims: value.dims };
  if (value instanceof SparseTensor)
    return { type: "sparse", dims: value.shape.dims, dtype: value.dtype, parts: inner({ ...value.contents }) };
  if (isAnyTensor(value) && value.dtype !== "variant") {
    const { levels, storage } = value.tree;
    const strings = storage instanceof ByteStrings ? storage : null;
    return {
      type: "tensor",
      form: formOf(value),
      levels: levels.map((level) =>
        level.length === null ? carry(level.splits) : { nrows: level.nrows, length: level.length },
      ),
      values: carry(strings?.bytes ?? (storage as TypedArray)),
      offsets: strings && carry(strings.offsets),
    };
  }
  throw new WrongTypeError(`Cannot send ${isAnyTensor(value) ? "a variant tensor" : kindOf(value)} between threads.`, {
    code: "not-portable",
    fix: "Use dense, ragged and sparse tensors, shapes and plain data, or make this call outside the pool.",
  });
}

export function unpack(packed: Packed): unknown {
  switch (packed.type) {
    case "plain":
      return packed.value;
    case "list":
      return packed.items.map(unpack);
    case "tuple":
      return tupleOf(packed.items.map(unpack));
    case "object":
      return Object.fromEntries(packed.entries.map(([key, item]) => [key, unpack(item)]));
    case "shape":
      return new TensorShape(packed.dims);
    case "sparse":
      return makeSparse(
        new SparseTensorSpec({ shape: packed.dims, dtype: packed.dtype }),
        unpack(packed.parts) as SparseParts,
      );
    case "tensor": {
      const { form, values, offsets } = packed;
      const levels = packed.levels.map((level) =>
        "nrows" in level ? Level.uniform(level.nrows, level.length) : Level.ragged(level),
      );
      const storage = offsets === null ? values : new ByteStrings(values as Uint8Array, offsets);
      return build(specLike(denseSpec(form.dims, form.dtype), form), { levels, storage });
    }
  }
}

export interface PackedError {
  readonly name: string;
  readonly problem: string;
  readonly diagnosis: Diagnosis;
}

export function packError(error: unknown): PackedError {
  if (error instanceof RowsplitError) return { name: error.name, problem: error.problem, diagnosis: error.diagnosis };
  return { name: "InternalError", problem: `A worker failed: ${error}`, diagnosis: { code: "worker-failed" } };
}

export function unpackError({ name, problem, diagnosis }: PackedError): RowsplitError {
  const Refusal = Object.entries(errors).find(([known]) => known === name)?.[1] ?? InternalError;
  return new Refusal(problem, diagnosis);
}
