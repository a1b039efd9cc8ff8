import { DatasetSpec } from "../datasets/dataset.ts";
import { NUMBER_DTYPES } from "../dtypes/dtype.ts";
import { WrongTypeError } from "../errors/errors.ts";
import { checkDepth } from "../errors/limits.ts";
import { kindOf } from "../errors/words.ts";
import { allocate } from "../kernels/buffers/storage.ts";
import { isAnyTensor } from "../values/any-tensor.ts";
import { isPlainObject } from "../values/options.ts";
import { RaggedTensorSpec } from "../values/ragged-tensor.ts";
import { SparseTensor, SparseTensorSpec } from "../values/sparse-tensor.ts";
import { TensorSpec } from "../values/tensor.ts";
import { TensorShape } from "../values/tensor-shape.ts";
import { isTuple, namedTupleTypeOf } from "../values/tuple.ts";
import { bytesOf } from "./buffers.ts";
import { type Packed, tagged } from "./packed.ts";
import { packTensor } from "./tensors.ts";

/** Packs the objects that one boundary carries in its own way, and gives `undefined` for the others. */
export type PackForeign = (value: object, packAll: (items: readonly unknown[]) => Packed[]) => Packed | undefined;

const VECTOR_DTYPES = new Map(NUMBER_DTYPES.map((dtype) => [allocate(dtype, 0).constructor, dtype]));

const dimsOf = ({ dims }: TensorShape): Packed => dims && [...dims];

function packLeaf(value: unknown, packAll: (items: readonly unknown[]) => Packed[]): Packed {
  if (value instanceof Uint8Array) return value;
  if (isAnyTensor(value) || value instanceof SparseTensor) return packTensor(value);
  if (value instanceof TensorShape) return tagged("shape", dimsOf(value));
  if (value instanceof TensorSpec) return tagged("tensorSpec", dimsOf(value.shape), value.dtype, value.name);
  if (value instanceof SparseTensorSpec) return tagged("sparseSpec", dimsOf(value.shape), value.dtype);
  if (value instanceof RaggedTensorSpec)
    return tagged("raggedSpec", dimsOf(value.shape), value.dtype, value.raggedRank, value.rowSplitsDtype);
  if (value instanceof DatasetSpec) return tagged("datasetSpec", ...packAll([value.elementSpec]));
  const dtype = VECTOR_DTYPES.get(Object(value).constructor);
  if (dtype !== undefined) return tagged("vector", dtype, bytesOf(value as ArrayBufferView));
  throw new WrongTypeError(`Cannot send ${kindOf(value)} to another thread or process.`, {
    code: "not-portable",
    fix: "Use tensors, specs, shapes and plain data, or make this call where the value is.",
  });
}

/** Its buffers are views of the values' own, and must not be written to. */
export function pack(value: unknown, foreign?: PackForeign, depth = 0): Packed {
  if (typeof value === "symbol") return packLeaf(value, () => []);
  if (value === null || (typeof value !== "object" && typeof value !== "function")) return value as Packed;
  // A call's own lists of arguments lie around the deepest nest.
  checkDepth(depth - 2);
  const packAll = (items: readonly unknown[]): Packed[] => {
    const packed = new Array<Packed>(items.length);
    for (let at = 0; at < items.length; at++) packed[at] = pack(items[at], foreign, depth + 1);
    return packed;
  };
  const own = foreign?.(value, packAll);
  if (own !== undefined) return own;
  if (isPlainObject(value)) return tagged("dict", Object.keys(value), packAll(Object.values(value)));
  if (!Array.isArray(value)) return packLeaf(value, packAll);
  if (!isTuple(value)) return packAll(value);
  const type = namedTupleTypeOf(value);
  return type === null
    ? tagged("tuple", packAll(value))
    : tagged("namedTuple", type.typeName, [...type.fields], packAll(value));
}
