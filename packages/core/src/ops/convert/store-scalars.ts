// Writes the scalars of nested lists into a tensor's storage.
import { type DType, isComplex, isWideInteger } from "../../dtypes/dtype.ts";
import type { TypedNumber } from "../../dtypes/typed-number.ts";
import { ByteStringsBuilder } from "../../kernels/buffers/byte-strings.ts";
import { joinParts } from "../../kernels/buffers/complex.ts";
import { allocate, type NumberArray, type Storage, type TypedArray, wordsOf } from "../../kernels/buffers/storage.ts";
import { BLOCK, DOUBLES, store } from "../../kernels/math/blocks.ts";
import { itemsAt } from "../../kernels/rows/level.ts";
import type { Lists } from "./lists.ts";

function storeWide(rows: Lists["rows"], dtype: DType, size: number): BigInt64Array {
  const array = allocate(dtype, size) as BigInt64Array;
  const words = wordsOf(array);
  let to = 0;
  for (const row of rows) {
    for (let at = 0; at < row.length; at++, to++) {
      const value = (row[at] as number | bigint | TypedNumber).valueOf();
      if (typeof value === "bigint") array[to] = value;
      else {
        words[2 * to] = value;
        words[2 * to + 1] = Math.floor(value / 2 ** 32);
      }
    }
  }
  return array;
}

const [block] = DOUBLES;

function loadNumbers(row: readonly number[], from: number, size: number, at: number): void {
  for (let i = 0; i < size; i++) block[at + i] = row[from + i];
}

function storeNumbers(rows: readonly (readonly number[])[], array: TypedArray): TypedArray {
  let [stored, filled] = [0, 0];
  for (const row of rows) {
    for (let from = 0, size = 0; from < row.length; from += size) {
      size = Math.min(row.length - from, BLOCK - filled);
      loadNumbers(row, from, size, filled);
      filled += size;
      if (filled < BLOCK && stored + filled < array.length) continue;
      store(array, stored, "float64", filled);
      stored += filled;
      filled = 0;
    }
  }
  return array;
}

/** Expects scalars that fit `dtype`. */
export function storeScalars(lists: Lists, dtype: DType): Storage {
  if (isComplex(dtype)) {
    const imaginary = lists.rows.flatMap((row) => Array.from(row, (value) => (value as TypedNumber).imaginary ?? 0));
    return joinParts(dtype, storeScalars(lists, "float64") as Float64Array, imaginary);
  }
  const { rows, levels, numbers } = lists;
  const size = itemsAt(levels, levels.length);
  if (numbers !== null) return storeNumbers(rows as number[][], allocate(dtype, size));
  if (isWideInteger(dtype)) return storeWide(rows, dtype, size);
  if (dtype === "string") {
    const builder = new ByteStringsBuilder();
    for (const row of rows) for (let at = 0; at < row.length; at++) builder.add(row[at] as string | Uint8Array);
    return builder.finish();
  }
  const array = allocate(dtype, size) as NumberArray;
  let to = 0;
  for (const row of rows) for (let at = 0; at < row.length; at++) array[to++] = Number(row[at]);
  return array;
}
