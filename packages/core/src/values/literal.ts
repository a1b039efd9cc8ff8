import type { Scalar } from "../dtypes/dtype.ts";
import type { RaggedTensor } from "./ragged-tensor.ts";
import type { Tensor } from "./tensor.ts";
import type { Variable } from "./variable.ts";

/** A typed array counts as a vector of its own dtype, except that a `Uint8Array` is one string of bytes. */
export type Vector =
  Int8Array | Int16Array | Int32Array | BigInt64Array | Uint16Array | Uint32Array | Float32Array | Float64Array;

/** A dense tensor, or what converts to one: a scalar, or arrays of equal length nested to any depth. */
export type TensorLike = Tensor | Variable | Scalar | Vector | readonly TensorLike[];

/** A ragged tensor, or anything that converts to a dense one. */
export type AnyTensorLike = RaggedTensor | TensorLike;

/** A ragged tensor for ragged input, and a dense one otherwise. */
export type SameKind<T> = T extends RaggedTensor ? RaggedTensor : Tensor;
