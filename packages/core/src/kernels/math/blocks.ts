// Arithmetic runs a block at a time, on doubles or on int64s. So each loop sees one kind of array whatever the dtype,
// which lets the engine compile it tightly, and a block stays in the processor's cache. In such a loop V8 also keeps an
// int64 in a register, and makes no bigint.
import { type DType, isWideInteger } from "../../dtypes/dtype.ts";
import { holdsBigints, type NumberArray, numbersOf, type TypedArray, wordsOf } from "../buffers/storage.ts";

export const BLOCK = 1024;

export type Block = Float64Array | BigInt64Array;

// No kernel starts inside another, so all share these. A module that loops over one first names it in a constant of its
// own: V8 then compiles the address and the length into the loop, which runs several times as fast.
export const DOUBLES = [new Float64Array(BLOCK), new Float64Array(BLOCK)] as const;
export const INT64S = [new BigInt64Array(BLOCK), new BigInt64Array(BLOCK)] as const;
/** The same two blocks, for the loops to which the sign matters. */
export const UINT64S = [new BigUint64Array(INT64S[0].buffer), new BigUint64Array(INT64S[1].buffer)] as const;
export const CELLS = new Int32Array(BLOCK);

const [doubles] = DOUBLES;
const int64Words = wordsOf(INT64S[0]);

/** Two blocks to compute in. Those for int64 are typed as doubles, so that one driver serves both kinds of loop. */
export function blocksFor(dtype: DType): readonly [Float64Array, Float64Array] {
  return isWideInteger(dtype) ? (INT64S as never) : DOUBLES;
}

function loadInt64s(block: Float64Array, words: Int32Array, from: number, size: number): void {
  for (let i = 0, word = 2 * from; i < size; i++, word += 2) block[i] = words[word + 1] * 2 ** 32 + (words[word] >>> 0);
}

/** Fills the start of `block`. Expects int64s for a block of them. */
export function load(block: Block, source: TypedArray, from: number, size: number): void {
  if (source instanceof BigInt64Array && block instanceof Float64Array) loadInt64s(block, wordsOf(source), from, size);
  else if (holdsBigints(source) && block instanceof Float64Array)
    block.set(numbersOf(source.subarray(from, from + size)));
  else
    (block as Float64Array).set((size === source.length ? source : source.subarray(from, from + size)) as NumberArray);
}

function storeInt64s(words: Int32Array, at: number, size: number): void {
  for (let i = 0, word = 2 * at; i < size; i++, word += 2) {
    words[word] = doubles[i];
    words[word + 1] = Math.floor(doubles[i] * 2 ** -32);
  }
}

function storeFlags(target: Uint8Array, at: number, size: number): void {
  for (let i = 0; i < size; i++) target[at + i] = int64Words[2 * i];
}

/**
 * Writes the start of the first block for `dtype` at `at`, rounded or wrapped. A block of int64s goes only into int64s
 * or bools.
 */
export function store(target: TypedArray, at: number, dtype: DType, size: number): void {
  if (!isWideInteger(dtype)) storeDoubles(target, at, size);
  else if (holdsBigints(target)) target.set(INT64S[0].subarray(0, size), at);
  else storeFlags(target as Uint8Array, at, size);
}

function storeDoubles(target: TypedArray, at: number, size: number): void {
  // The loops look alike, but each meets one kind of array, and then beats `set`.
  if (target instanceof Float32Array && size < BLOCK) for (let i = 0; i < size; i++) target[at + i] = doubles[i];
  else if (target instanceof Int32Array) for (let i = 0; i < size; i++) target[(at + i) | 0] = doubles[i];
  else if (target instanceof Uint8Array) for (let i = 0; i < size; i++) target[(at + i) | 0] = doubles[i];
  else if (holdsBigints(target)) storeInt64s(wordsOf(target), at, size);
  else target.set(size === BLOCK ? doubles : doubles.subarray(0, size), at);
}
