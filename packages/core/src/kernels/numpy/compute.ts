// Arithmetic on views: item by item, folded, and as matrices.
import type { DType } from "../../dtypes/dtype.ts";
import { isFloat } from "../../dtypes/dtype.ts";
import { holdsBigints } from "../buffers/storage.ts";
import { BLOCK, blocksFor, CELLS, load, store } from "../math/blocks.ts";
import { formFor, mapCells } from "../math/elementwise.ts";
import { eliminate } from "../math/eliminate.ts";
import { type Fold, MAX, MIN, PRODUCT, SUM } from "../math/fold.ts";
import { fourierTransform, inverseOf } from "../signal/fft.ts";
import { Cursor, eachChunk } from "./cursor.ts";
import { numpyLoops } from "./loops.ts";
import { pairwiseSum } from "./pairwise.ts";
import { itemsOf, sizeOf, type View, Walk } from "./view.ts";

let loops: ReturnType<typeof numpyLoops> | undefined;

/** Computes the function `name` in `dtype`, which gives `resultDtype`. Expects views of one shape. */
export function map(name: string, dtype: DType, resultDtype: DType, target: View, x: View, y?: View): void {
  loops ??= numpyLoops();
  const loop = loops[name];
  const [to, first, second] = [new Cursor(target, "result"), new Cursor(x, "first"), y && new Cursor(y, "second")];
  eachChunk(sizeOf(target), (size) => {
    const left = { storage: first.readOperand(size, dtype) };
    const right = second ? { storage: second.readOperand(size, dtype) } : null;
    to.write(size, resultDtype, (room) => mapCells(loop, left, right, size, dtype, resultDtype, room));
  });
}

const FOLDS: Readonly<Record<string, Fold>> = { add: SUM, multiply: PRODUCT, maximum: MAX, minimum: MIN };
/** numpy adds up a shorter row one by one. */
const PAIRWISE_FROM = 8;

/** Takes each block of `source` into the totals that `cells` goes through, and then calls `after` with its size. */
function accumulate(fold: Fold, dtype: DType, totals: View, cells: Walk, source: View, after?: (n: number) => void) {
  const [from, loop, [block]] = [new Cursor(source, "first"), formFor(fold.accumulate, dtype), blocksFor(dtype)];
  const step = (size: number): void => {
    load(block, from.read(size, dtype), 0, size);
    cells.list(CELLS, size);
    loop(size, totals.items as Float64Array);
    after?.(size);
  };
  eachChunk(sizeOf(source), step, BLOCK);
}

/**
 * Folds each item of `source` into the item of `totals` at its index, so a stride of 0 reduces an axis. The totals
 * are doubles, or int64s if `dtype` is as wide.
 */
export function reduce(name: string, dtype: DType, totals: View, source: View): void {
  const cells = new Walk(totals);
  const isPairwise = name === "add" && isFloat(dtype) && cells.step === 0 && cells.length >= PAIRWISE_FROM;
  if (isPairwise) addRows(dtype, totals, cells, source);
  else accumulate(FOLDS[name], dtype, totals, cells, source);
}

function addRows(dtype: DType, totals: View, cells: Walk, source: View): void {
  const [from, sums] = [new Cursor(source, "first"), totals.items as Float64Array];
  const row = cells.length;
  for (let rows = sizeOf(source) / row; rows > 0; rows--) {
    const cell = cells.pass(row);
    const sum = sums[cell] + pairwiseSum(from, row, dtype);
    sums[cell] = dtype === "float64" ? sum : Math.fround(sum);
  }
}

/** As `reduce`, into `part` at each of the int32 `places` in turn. */
export function reduceAt(name: string, dtype: DType, part: View, places: View, source: View): void {
  accumulate(FOLDS[name], dtype, part, new Walk(part, itemsOf(places)), source);
}

/** As `reduce`, and writes each running total to `target`. */
export function scan(name: string, dtype: DType, totals: View, source: View, target: View): void {
  const [to, combine] = [new Cursor(target, "result"), formFor(FOLDS[name].combine, dtype)];
  accumulate(FOLDS[name], dtype, totals, new Walk(totals), source, (size) => {
    combine(size);
    to.write(size, dtype, (room) => {
      store(room, 0, dtype, size);
      return room;
    });
  });
}

// The two loops look alike, but each meets one kind of array.
function addDoubles(sums: Float64Array, at: number, factor: number, row: Float64Array, from: number, n: number): void {
  for (let i = 0; i < n; i++) sums[at + i] += factor * row[from + i];
}

function addInt64s(sums: BigInt64Array, at: number, factor: bigint, row: BigInt64Array, from: number, n: number): void {
  for (let i = 0; i < n; i++) sums[at + i] += factor * row[from + i];
}

/** Adds the products of two stacks of matrices to `target`. It and `right` are contiguous, in float64 or int64. */
export function matmul(target: View, left: View, right: View): void {
  const [rows, inner, columns] = [left.shape.at(-2), left.shape.at(-1), right.shape.at(-1)] as number[];
  const stack = { ...right, shape: right.shape.slice(0, -2), strides: right.strides.slice(0, -2) };
  const [sums, matrices, factors] = [itemsOf(target), new Walk(stack), new Cursor(left, "first")];
  const add = (holdsBigints(sums) ? addInt64s : addDoubles) as (...args: unknown[]) => void;
  let [at, start, row, k] = [0, matrices.pass(1), 0, 0];
  eachChunk(sizeOf(left), (size) => {
    const chunk = factors.read(size, target.dtype);
    for (let i = 0; i < size; i++) {
      add(sums, at, chunk[i], right.items, start + k * columns, columns);
      if (++k < inner) continue;
      k = 0;
      at += columns;
      row = (row + 1) % rows;
      if (row === 0) start = matrices.pass(1);
    }
  });
}

/** Turns `sides` into the solution of `matrix · x = sides`. Gives the determinant, and null for a singular matrix. */
export function solve(matrix: View, sides: View): number | null {
  return eliminate(itemsOf(matrix), itemsOf(sides), sides.shape[0], sides.shape[1]);
}

/** Transforms each row of contiguous complex128s in place. */
export function fourier(rows: View, isInverse: number): void {
  const [pairs, size] = [itemsOf<Float64Array>(rows), rows.shape.at(-2) as number];
  const transform = isInverse ? inverseOf(fourierTransform(size)) : fourierTransform(size);
  for (let start = 0; start < pairs.length; start += 2 * size) transform(pairs.subarray(start, start + 2 * size));
}
