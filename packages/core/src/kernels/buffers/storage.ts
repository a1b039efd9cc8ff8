import { type DType, isComplex, type Scalar } from "../../dtypes/dtype.ts";
import { WrongTypeError } from "../../errors/errors.ts";
import { checkSize } from "../../errors/limits.ts";
import { Boxes } from "./boxes.ts";
import { ByteStrings } from "./byte-strings.ts";
import { complexText, readComplex } from "./complex.ts";

const ARRAYS = {
  bool: Uint8Array,
  int8: Int8Array,
  int16: Int16Array,
  int32: Int32Array,
  int64: BigInt64Array,
  uint8: Uint8Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
  // Typed as int64s, whose loops serve it wherever the sign does not matter.
  uint64: BigUint64Array as unknown as BigInt64ArrayConstructor,
  float16: Float32Array,
  bfloat16: Float32Array,
  float32: Float32Array,
  float64: Float64Array,
};

export type NumberArray =
  Int8Array | Int16Array | Int32Array | Uint8Array | Uint16Array | Uint32Array | Float32Array | Float64Array;
export type TypedArray = NumberArray | BigInt64Array;
/** A tensor's values in row-major order. Never written to once a tensor holds it, so tensors can share it. */
export type Storage = TypedArray | ByteStrings | Boxes;

interface ArrayClass<T> {
  readonly BYTES_PER_ELEMENT: number;
  new (size: number): T;
  new (buffer: ArrayBuffer, byteOffset: number, size: number): T;
}

/** An engine keeps an array of up to this many bytes on its own heap. A larger one costs twenty times as much to make. */
const ON_HEAP = 64;
const SLAB_BYTES = 2 ** 13;
let slab = new ArrayBuffer(SLAB_BYTES);
let slabUsed = 0;

/** Small arrays are cut from a slab, as Node's buffers are. No part of it is given out twice. */
function zeros<T>(Class: ArrayClass<T>, size: number): T {
  const bytes = size * Class.BYTES_PER_ELEMENT;
  if (bytes <= ON_HEAP || bytes > SLAB_BYTES / 8) return new Class(size);
  if (slabUsed + bytes > SLAB_BYTES) [slab, slabUsed] = [new ArrayBuffer(SLAB_BYTES), 0];
  const array = new Class(slab, slabUsed, size);
  slabUsed += (bytes + 7) & ~7;
  return array;
}

/** Zeros of a bool or number dtype. */
export function allocate(dtype: DType, size: number): TypedArray {
  if (dtype === "variant") {
    throw new WrongTypeError("A variant tensor cannot be filled with numbers: each of its cells is a box.", {
      code: "variant-has-no-numbers",
      fix: "Make boxes with `tf.rawOps.raggedTensorToVariant`, and compute with what `raggedTensorFromVariant` takes out.",
    });
  }
  return zeros<TypedArray>(ARRAYS[dtype as keyof typeof ARRAYS], checkSize(size));
}

export function allocateLike<T extends TypedArray>(like: T, size: number): T {
  return zeros(like.constructor as ArrayClass<T>, checkSize(size));
}

export function allocateInts(size: number): Int32Array {
  // One more than the limit, since splits have one entry more than rows.
  checkSize(size - 1, "rows");
  return zeros(Int32Array, size);
}

/** One string, which shares no memory with `source`. */
export function copyAsString(source: Uint8Array): ByteStrings {
  const [bytes, offsets] = [zeros<Uint8Array>(Uint8Array, source.length), new Int32Array(2)];
  bytes.set(source);
  offsets[1] = source.length;
  return new ByteStrings(bytes, offsets);
}

/** Zeros, `false`s or empty strings. */
export function zeroStorage(dtype: DType, size: number): Storage {
  return dtype === "string" || isComplex(dtype)
    ? new ByteStrings(new Uint8Array(0), allocateInts(size + 1))
    : allocate(dtype, size);
}

/** Whether it holds int64s or uint64s. */
export function holdsBigints(storage: Storage): storage is BigInt64Array {
  return storage instanceof BigInt64Array || (storage as unknown) instanceof BigUint64Array;
}

/** Each int64 as a low and a high word, so that loops need no bigints. Assumes a little-endian machine. */
export function wordsOf(array: BigInt64Array): Int32Array {
  return new Int32Array(array.buffer, array.byteOffset, array.length * 2);
}

/** Whether every int64 fitted into an int32. */
function narrow(words: Int32Array, ints: Int32Array): boolean {
  for (let i = 0; i < ints.length; i++) {
    const low = words[2 * i];
    if (words[2 * i + 1] !== low >> 31) return false;
    ints[i] = low;
  }
  return true;
}

/** Integers as numbers; an int64 beyond 2^53 is rounded. */
export function numbersOf(storage: Storage): NumberArray {
  if (!holdsBigints(storage)) return storage as NumberArray;
  if (storage instanceof BigUint64Array) return Float64Array.from(storage, Number);
  const words = wordsOf(storage);
  const ints = new Int32Array(storage.length);
  if (narrow(words, ints)) return ints;
  const numbers = new Float64Array(storage.length);
  for (let i = 0; i < numbers.length; i++) numbers[i] = words[2 * i + 1] * 2 ** 32 + (words[2 * i] >>> 0);
  return numbers;
}

function widen(ints: Int32Array, words: Int32Array): void {
  for (let i = 0; i < ints.length; i++) {
    const int = ints[i];
    words[2 * i] = int;
    words[2 * i + 1] = int >> 31;
  }
}

/** Expects whole numbers within 2^63. */
export function int64sOf(numbers: ArrayLike<number>): BigInt64Array {
  const array = allocate("int64", numbers.length) as BigInt64Array;
  const words = wordsOf(array);
  if (numbers instanceof Int32Array) widen(numbers, words);
  else {
    for (let i = 0; i < numbers.length; i++) {
      words[2 * i] = numbers[i];
      words[2 * i + 1] = Math.floor(numbers[i] / 2 ** 32);
    }
  }
  return array;
}

export function storageOfNumbers(dtype: DType, numbers: ArrayLike<number>): TypedArray {
  if (dtype === "int64") return int64sOf(numbers);
  if (dtype === "uint64") return ARRAYS.uint64.from(int64sOf(numbers));
  const array = allocate(dtype, numbers.length) as NumberArray;
  array.set(numbers);
  return array;
}

/** A box reads as its label, and a complex value as its text. */
export function readScalar(storage: Storage, dtype: DType, index: number): Scalar {
  if (isComplex(dtype)) return complexText(readComplex(storage as ByteStrings, dtype, index));
  if (storage instanceof ByteStrings || storage instanceof Boxes) return storage.read(index);
  const value = storage[index];
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  return dtype === "bool" ? value !== 0 : value;
}

/** Whether `a[i]` equals `b[j]`; NaN equals nothing, and a box only itself. Expects one dtype. */
export function sameValue(a: Storage, i: number, b: Storage, j: number): boolean {
  if (a instanceof Boxes) return a.chunkAt(i) === (b as Boxes).chunkAt(j) && a.rows[i] === (b as Boxes).rows[j];
  return a instanceof ByteStrings ? a.equalsAt(i, b as ByteStrings, j) : a[i] === (b as TypedArray)[j];
}

/** Orders `values[a]` and `values[b]`, for `sort`. Expects numbers or strings. */
export function compareValues(values: Storage, a: number, b: number): number {
  if (values instanceof ByteStrings) return values.compare(a, b);
  const numbers = values as TypedArray;
  return Number(numbers[a] > numbers[b]) - Number(numbers[a] < numbers[b]);
}
