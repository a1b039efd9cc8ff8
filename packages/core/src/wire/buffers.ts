// A tensor's values as raw buffers, laid out as numpy's `tobytes` gives them on a little-endian machine.
import { type DType, isComplex, isHalf, partDtype } from "../dtypes/dtype.ts";
import { ByteStrings } from "../kernels/buffers/byte-strings.ts";
import { complexStorage, pairsOf } from "../kernels/buffers/complex.ts";
import { packHalves, unpackHalves } from "../kernels/buffers/half.ts";
import { allocate, type Storage, type TypedArray } from "../kernels/buffers/storage.ts";
import { asBytes, asList, malformed, type Packed } from "./packed.ts";

export function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

/** `size` numbers, or as many as there are. They share the buffer unless it is misaligned. */
export function numbersIn(packed: Packed, dtype: DType, size?: number): TypedArray {
  const given = asBytes(packed);
  const { constructor: Class, BYTES_PER_ELEMENT: width } = allocate(dtype, 0);
  const length = size ?? Math.floor(given.length / width);
  if (given.length !== length * width)
    throw malformed(`a buffer has ${given.length} bytes where ${length * width} are needed`);
  const { buffer, byteOffset } = given.byteOffset % width === 0 ? given : new Uint8Array(given);
  return Reflect.construct(Class, [buffer, byteOffset, length]);
}

/** Row splits, or the offsets of strings: int32s that rise from 0 to `end`. */
export function splitsIn(packed: Packed, end: number, size?: number): Int32Array {
  const splits = numbersIn(packed, "int32", size) as Int32Array;
  let rises = splits[0] === 0 && splits[splits.length - 1] === end;
  for (let at = 1; rises && at < splits.length; at++) rises = splits[at - 1] <= splits[at];
  if (rises) return splits;
  throw malformed(`its splits do not rise from 0 to ${end}`);
}

/** One buffer, or for strings their offsets and their bytes. Expects no variants. */
export function packStorage(storage: Storage, dtype: DType): Packed {
  if (isHalf(dtype)) return bytesOf(packHalves(storage as Float32Array, dtype));
  if (!(storage instanceof ByteStrings)) return bytesOf(storage as TypedArray);
  if (isComplex(dtype)) return bytesOf(pairsOf(storage, dtype));
  const { bytes, offsets } = storage;
  const start = offsets[0];
  const rebased = start === 0 ? offsets : offsets.map((offset) => offset - start);
  return [bytesOf(rebased), bytes.subarray(start, offsets[storage.length])];
}

export function unpackStorage(packed: Packed, dtype: DType, size: number): Storage {
  if (dtype === "string") {
    const [offsets, bytes] = asList(packed);
    return new ByteStrings(asBytes(bytes), splitsIn(offsets, asBytes(bytes).length, size + 1));
  }
  if (isHalf(dtype)) return unpackHalves(numbersIn(packed, "uint16", size) as Uint16Array, dtype);
  if (isComplex(dtype)) {
    const parts = numbersIn(packed, partDtype(dtype), 2 * size) as Float64Array;
    return complexStorage(dtype, size, (pairs) => pairs.set(parts));
  }
  const numbers = numbersIn(packed, dtype, size);
  if (dtype === "bool" && numbers.some((byte) => byte > 1)) throw malformed("a bool is neither 0 nor 1");
  return numbers;
}
