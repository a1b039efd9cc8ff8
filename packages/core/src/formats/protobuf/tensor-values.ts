import { type DType, isFloat, isHalf, isWideInteger } from "../../dtypes/dtype.ts";
import { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import { castStorage } from "../../kernels/buffers/cast.ts";
import { joinStorage, oneRun, repeatStorage, takeRuns } from "../../kernels/buffers/copy.ts";
import { unpackHalves } from "../../kernels/buffers/half.ts";
import { numbersFromBytes } from "../../kernels/buffers/raw-bytes.ts";
import { numbersOf, type Storage, storageOfNumbers, zeroStorage } from "../../kernels/buffers/storage.ts";
import { lengthsToSplits } from "../../kernels/rows/splits.ts";
import { productOf } from "../../values/tensor-shape.ts";
import { shortestFloat } from "../../values/to-list.ts";
import { readTensorProto, type TensorProto, varintsIn, WIRE_DTYPES } from "./tensor-proto.ts";
import { varintEnd } from "./wire.ts";

/** Null unless the bytes are a whole number of valid values. */
function rawNumbers(bytes: Uint8Array, proto: TensorProto): Storage | null {
  const { width } = WIRE_DTYPES[proto.dtype];
  if (bytes.length % width !== 0 || (proto.dtype === "bool" && bytes.some((byte) => byte > 1))) return null;
  return numbersFromBytes(proto.dtype as DType, bytes.length / width, (target) => target.set(bytes));
}

/** Raw strings are all their lengths, as varints, and then all their bytes. */
function rawStrings(content: Uint8Array, size: number): Storage | null {
  let end = 0;
  for (let at = 0; at < size && end !== -1; at++) end = varintEnd(content, end, content.length);
  if (end === -1) return null;
  const lengths = Array.from(numbersOf(varintsIn(content.subarray(0, end)) as BigInt64Array));
  const total = lengths.reduce((sum, length) => sum + (length < 0 ? Number.NaN : length), 0);
  return total === content.length - end ? new ByteStrings(content.slice(end), lengthsToSplits(lengths)) : null;
}

function listedNumbers(payload: Uint8Array, proto: TensorProto): Storage | null {
  const dtype = proto.dtype as DType;
  if (isFloat(dtype) && !isHalf(dtype)) return rawNumbers(payload, proto);
  const integers = varintsIn(payload);
  if (integers === null) return null;
  if (isWideInteger(dtype)) return castStorage(integers, "int64", dtype);
  if (isHalf(dtype)) return unpackHalves(Uint16Array.from(numbersOf(integers)), dtype);
  const narrow = (value: bigint): number => Number(dtype === "bool" ? value !== 0n : BigInt.asIntN(32, value));
  return storageOfNumbers(dtype, Array.from(integers, narrow));
}

/** The `size` values of a tensor, or null if it holds something else. Expects a dtype that Rowsplit has. */
export function valuesOf(proto: TensorProto, size: number): Storage | null {
  const { content, listed } = proto;
  const dtype = proto.dtype as DType;
  if (size === 0) return zeroStorage(dtype, 0);
  if (content.length > 0) {
    const raw = dtype === "string" ? rawStrings(content, size) : rawNumbers(content, proto);
    return raw?.length === size ? raw : null;
  }
  const parts =
    dtype === "string" ? [ByteStrings.from(listed)] : listed.map((payload) => listedNumbers(payload, proto));
  if (parts.includes(null)) return null;
  const values = joinStorage([zeroStorage(dtype, 0), ...(parts as Storage[])]);
  if (values.length === 0) return zeroStorage(dtype, size);
  if (values.length >= size) return takeRuns(values, oneRun(0, size));
  // A short list means that its last value repeats.
  const last = takeRuns(values, oneRun(values.length - 1, values.length));
  return joinStorage([values, repeatStorage(last, size - values.length)]);
}

export function numberTexts(numbers: Storage, dtype: DType): string[] {
  const text = (value: number | bigint) =>
    dtype === "bool"
      ? Boolean(value)
      : isFloat(dtype) && dtype !== "float64"
        ? shortestFloat(Number(value), dtype)
        : value;
  return Array.from(numbers as ArrayLike<number | bigint>, (value) => String(text(value)));
}

/** Up to `most` numbers of a serialized tensor, as text. None if it holds strings or complex numbers. */
export function firstValues(bytes: Uint8Array, most: number): string[] {
  const proto = readTensorProto(bytes);
  if (proto === null || proto.dtype === "string" || proto.dtype.startsWith("complex")) return [];
  const size = Math.min(most, productOf(proto.dims));
  const content = proto.content.subarray(0, size * WIRE_DTYPES[proto.dtype].width);
  const values = valuesOf({ ...proto, content }, size);
  return values === null ? [] : numberTexts(values, proto.dtype as DType);
}
