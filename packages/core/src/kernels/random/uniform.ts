import type { DType } from "../../dtypes/dtype.ts";
import { FRACTION_BITS } from "../../dtypes/dtype.ts";
import { allocate, type NumberArray, type TypedArray } from "../buffers/storage.ts";
import { multiplesOf } from "../rows/splits.ts";
import type { Philox } from "./philox.ts";

/** The blocks that are set aside for each value, since a sampler may need several tries. */
export const BLOCKS_PER_VALUE = 256;

/** In [0, 1), from the low bits of one word. */
export const unitFloat = (bits: Philox): number => (bits.next() & 0x7fffff) / 2 ** 23;
/** In [0, 1), from two words. */
export const unitDouble = (bits: Philox): number => ((bits.next() & 0xfffff) * 2 ** 32 + bits.next()) / 2 ** 52;

/** In [0, 1). A value gets only as many bits as its dtype holds, so that none rounds up to 1. */
export function uniformFloats(bits: Philox, size: number, dtype: DType): NumberArray {
  const values = allocate(dtype, size) as NumberArray;
  const steps = 2 ** FRACTION_BITS[dtype];
  if (dtype === "float64") for (let at = 0; at < size; at++) values[at] = unitDouble(bits);
  else for (let at = 0; at < size; at++) values[at] = (bits.next() & (steps - 1)) / steps;
  return values;
}

/** Every value of a 32-bit or 64-bit integer dtype is as likely as any other. */
export function randomBits(bits: Philox, size: number, dtype: DType): TypedArray {
  const values = allocate(dtype, size);
  const words = new Uint32Array(values.buffer, values.byteOffset, values.byteLength / 4);
  for (let at = 0; at < words.length; at++) words[at] = bits.next();
  return values;
}

/** Expects `low` below `high`. */
export function uniformInt32s(bits: Philox, size: number, low: number, high: number): Int32Array {
  const values = allocate("int32", size) as Int32Array;
  for (let at = 0; at < size; at++) values[at] = low + (bits.next() % (high - low));
  return values;
}

/** Expects `low` below `high`. */
export function uniformInt64s(bits: Philox, size: number, low: bigint, high: bigint): BigInt64Array {
  const values = randomBits(bits, size, "int64") as BigInt64Array;
  const range = high - low;
  for (let at = 0; at < size; at++) values[at] = low + (BigInt.asUintN(64, values[at]) % range);
  return values;
}

/** By Fisher and Yates, from the front. It uses `size - 1` words. */
export function permutation(bits: Philox, size: number): Int32Array {
  const order = multiplesOf(1, size);
  for (let at = 0; at < size - 1; at++) {
    const other = at + (bits.next() % (size - at));
    const held = order[at];
    order[at] = order[other];
    order[other] = held;
  }
  return order;
}
