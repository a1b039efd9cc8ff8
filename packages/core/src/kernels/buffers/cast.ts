import { type DType, isFloat, isHalf, isWideInteger } from "../../dtypes/dtype.ts";
import { BLOCK, DOUBLES, load, store } from "../math/blocks.ts";
import { roundedToHalf } from "./half.ts";
import { allocate, holdsBigints, type TypedArray, wordsOf } from "./storage.ts";

const [block] = DOUBLES;
const BOUNDS: Partial<Record<DType, number>> = { uint32: 2 ** 63, int64: 2 ** 63, uint64: 2 ** 64 };

/** A float that an integer cannot hold becomes the lowest integer, as it does in TensorFlow on x86. */
function truncate(size: number, bound: number): void {
  for (let i = 0; i < size; i++) block[i] = Math.abs(block[i]) < bound ? Math.trunc(block[i]) : -bound;
}

function toFlags(size: number): void {
  for (let i = 0; i < size; i++) block[i] = +(block[i] !== 0);
}

function loadLowWords(words: Int32Array, from: number, size: number): void {
  for (let i = 0; i < size; i++) block[i] = words[2 * (from + i)];
}

/** Rounding to a double and then to a float32 can go the wrong way at a tie, so the bits that a double drops leave a trace. */
function keepSticky(source: BigInt64Array, from: number, size: number): void {
  for (let i = 0; i < size; i++) {
    if (Math.abs(block[i]) < 2 ** 53) continue;
    const value = source[from + i];
    block[i] = Number(((value >> 12n) | (value & 0xfffn ? 1n : 0n)) << 12n);
  }
}

/** Expects bool or number dtypes. Integers wrap around, and floats lose their fraction. The result may use `room`. */
export function castStorage(source: TypedArray, from: DType, to: DType, room?: TypedArray): TypedArray {
  if (from === to) return source;
  const target = room ?? allocate(to, source.length);
  if (isWideInteger(from) && isWideInteger(to)) {
    (target as BigInt64Array).set(source as BigInt64Array);
    return target;
  }
  const toInteger = !isFloat(to) && to !== "bool";
  for (let at = 0; at < source.length; at += BLOCK) {
    const size = Math.min(BLOCK, source.length - at);
    if (toInteger && holdsBigints(source)) loadLowWords(wordsOf(source), at, size);
    else load(block, source, at, size);
    if (isFloat(to) && to !== "float64" && holdsBigints(source)) keepSticky(source, at, size);
    if (to === "bool") toFlags(size);
    else if (toInteger && isFloat(from)) truncate(size, BOUNDS[to] ?? 2 ** 31);
    store(target, at, "float64", size);
  }
  return isHalf(to) ? roundedToHalf(target as Float32Array, to) : target;
}
