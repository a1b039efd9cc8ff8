// Numbers as they lie in memory in TensorFlow, and so in its files.
import { type DType, isHalf } from "../../dtypes/dtype.ts";
import { asBytes } from "./copy-runs.ts";
import { packHalves, unpackHalves } from "./half.ts";
import { allocate, type TypedArray } from "./storage.ts";

export function bytesPerValue(dtype: DType): number {
  return isHalf(dtype) ? 2 : allocate(dtype, 0).BYTES_PER_ELEMENT;
}

/** Little-endian. It may share the buffer of `numbers`. */
export function rawBytesOf(numbers: TypedArray, dtype: DType): Uint8Array {
  return asBytes(isHalf(dtype) ? packHalves(numbers as Float32Array, dtype) : numbers);
}

/** `size` numbers, whose little-endian bytes `fill` writes over zeros. */
export function numbersFromBytes(dtype: DType, size: number, fill: (bytes: Uint8Array) => void): TypedArray {
  const numbers = allocate(isHalf(dtype) ? "uint16" : dtype, size);
  fill(asBytes(numbers));
  return isHalf(dtype) ? unpackHalves(numbers as Uint16Array, dtype) : numbers;
}
