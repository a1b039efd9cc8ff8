// A complex value is stored as a string of bytes, its real and then its imaginary part, so that every kernel that moves
// strings moves it too. The empty string, which padding leaves, is 0.
import { type DType, partDtype } from "../../dtypes/dtype.ts";
import { checkSize, MAX_STRING_BYTES } from "../../errors/limits.ts";
import { ByteStrings } from "./byte-strings.ts";

type Floats = Float32Array | Float64Array;

const floatsOf = (dtype: DType): Float32ArrayConstructor | Float64ArrayConstructor =>
  partDtype(dtype) === "float32" ? Float32Array : Float64Array;

function allocatePairs(dtype: DType, size: number): Floats {
  const Floats = floatsOf(dtype);
  return new Floats(2 * checkSize(size, "complex values", MAX_STRING_BYTES / 2 / Floats.BYTES_PER_ELEMENT));
}

/** `size` values. `fill` writes their real and imaginary parts in turn. */
export function complexStorage(dtype: DType, size: number, fill: (pairs: Floats) => void): ByteStrings {
  const pairs = allocatePairs(dtype, size);
  fill(pairs);
  const offsets = new Int32Array(size + 1).map((_, at) => 2 * at * pairs.BYTES_PER_ELEMENT);
  return new ByteStrings(new Uint8Array(pairs.buffer), offsets);
}

export function joinParts(dtype: DType, real: ArrayLike<number>, imaginary?: ArrayLike<number>): ByteStrings {
  return complexStorage(dtype, real.length, (pairs) => {
    for (let at = 0; at < real.length; at++) pairs[2 * at] = real[at];
    if (imaginary) for (let at = 0; at < real.length; at++) pairs[2 * at + 1] = imaginary[at];
  });
}

/** The real and imaginary parts, in turn. */
export function pairsOf(storage: ByteStrings, dtype: DType): Floats {
  const pairs = allocatePairs(dtype, storage.length);
  const [bytes, width] = [new Uint8Array(pairs.buffer), 2 * pairs.BYTES_PER_ELEMENT];
  if (storage.byteLength === bytes.length)
    bytes.set(storage.bytes.subarray(storage.offsets[0], storage.offsets[storage.length]));
  else for (let at = 0; at < storage.length; at++) bytes.set(storage.bytesAt(at), at * width);
  return pairs;
}

export function readComplex(storage: ByteStrings, dtype: DType, index: number): [real: number, imaginary: number] {
  const [real, imaginary] = pairsOf(storage.subarray(index, index + 1), dtype);
  return [real, imaginary];
}

const exactly = (part: number): string => (Object.is(part, -0) ? "-0" : String(part));

/** As Python writes it, such as `1.5-2j`. */
export function complexText([real, imaginary]: readonly number[], write = exactly): string {
  return `${write(real)}${imaginary < 0 || Object.is(imaginary, -0) ? "-" : "+"}${write(Math.abs(imaginary))}j`;
}
