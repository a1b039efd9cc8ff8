import { isComplex, isFloat, type Scalar } from "../dtypes/dtype.ts";
import { openBox } from "../encoders/boxes/open.ts";
import { count, listText, quote, rowText } from "../errors/words.ts";
import { Boxes } from "../kernels/buffers/boxes.ts";
import { numbersOf, readScalar, sameValue } from "../kernels/buffers/storage.ts";
import { indexOfItem, type Level } from "../kernels/rows/level.ts";
import { type AnyTensor, isAnyTensor } from "../values/any-tensor.ts";
import type { SparseTensor } from "../values/sparse-tensor.ts";
import { type Dim, shapeText } from "../values/tensor-shape.ts";
import { shortestComplex, shortestFloat } from "../values/to-list.ts";
import { contrast, type Mismatch } from "./mismatch.ts";

const MOST_SPOTS = 8;

export function isClose(yours: number, goal: number, tolerance: number): boolean {
  if (!Number.isFinite(goal)) return Object.is(yours, goal);
  return Math.abs(yours - goal) <= tolerance * Math.max(1, Math.abs(goal));
}

export function dtypeMismatch(yours: { dtype: string }, goal: { dtype: string }): Mismatch | null {
  return yours.dtype === goal.dtype ? null : contrast("has", `dtype ${yours.dtype}`, goal.dtype);
}

export function shapeMismatch(yours: readonly Dim[] | null, goal: readonly Dim[] | null): Mismatch | null {
  const axis = yours && goal && yours.length === goal.length ? yours.findIndex((size, at) => size !== goal[at]) : null;
  if (axis === -1 || yours === goal) return null;
  const shape = yours === null ? shapeText(yours) : `shape ${shapeText(yours)}`;
  return contrast("has", shape, shapeText(goal), axis === null ? [] : [{ axis }]);
}

const dimsOf = (levels: readonly Level[]): Dim[] => levels.map((level) => level.length);

/** With `loosely`, an axis that is ragged may match a uniform one whose rows have the same lengths. */
export function levelsMismatch(yours: readonly Level[], goal: readonly Level[], loosely = false): Mismatch | null {
  const inShape = shapeMismatch(dimsOf(yours), dimsOf(goal));
  if (yours.length !== goal.length) return inShape;
  for (const [axis, level] of yours.entries()) {
    const row = level.firstDifference(goal[axis]);
    if (row === -1) continue;
    if (level.length !== null && goal[axis].length !== null) return inShape;
    const index = indexOfItem(yours, axis, row);
    const length = count(level.rowLength(row), axis === yours.length - 1 ? "value" : "row");
    const clause = `${rowText(index)} has ${length} in yours and ${goal[axis].rowLength(row)} in the goal`;
    return { clause, spots: [{ index }] };
  }
  return loosely ? null : inShape;
}

function cellText({ tree, dtype }: AnyTensor, cell: number): string {
  const value: Scalar = readScalar(tree.storage, dtype, cell);
  if (value instanceof Uint8Array) return count(value.length, "byte");
  if (typeof value === "string") return dtype === "string" ? quote(value) : value;
  return String(shortestFloat(value as number, dtype));
}

function sameBoxes(yours: AnyTensor, goal: AnyTensor, cell: number, tolerance: number): boolean {
  const [mine, theirs] = [openBox(yours, cell).value, openBox(goal, cell).value];
  if (isAnyTensor(mine) && isAnyTensor(theirs)) return tensorMismatch(mine, theirs, tolerance) === null;
  return !isAnyTensor(mine) && !isAnyTensor(theirs) && sparseMismatch(mine, theirs, tolerance) === null;
}

function isCloseComplex(yours: AnyTensor, goal: AnyTensor, cell: number, tolerance: number): boolean {
  const [mine, theirs] = [yours, goal].map(({ tree, dtype }) => shortestComplex(tree.storage, dtype, cell).parts);
  return mine.every((part, at) => isClose(part, theirs[at], tolerance));
}

/** Expects equal dtypes and rows. `indexOf` says where a stored value is drawn. */
function valuesMismatch(
  yours: AnyTensor,
  goal: AnyTensor,
  tolerance: number,
  indexOf: (cell: number) => number[],
): Mismatch | null {
  const [mine, theirs] = [yours.tree.storage, goal.tree.storage];
  const floats = isFloat(yours.dtype) ? [numbersOf(mine), numbersOf(theirs)] : null;
  const cells: number[] = [];
  let differing = 0;
  for (let cell = 0; cell < mine.length; cell++) {
    if (floats ? isClose(floats[0][cell], floats[1][cell], tolerance) : sameValue(mine, cell, theirs, cell)) continue;
    if (isComplex(yours.dtype) && isCloseComplex(yours, goal, cell, tolerance)) continue;
    if (mine instanceof Boxes && sameBoxes(yours, goal, cell, tolerance)) continue;
    if (differing++ < MOST_SPOTS) cells.push(cell);
  }
  if (differing === 0) return null;
  const spots = cells.map((cell) => ({ index: indexOf(cell) }));
  const subject = spots[0].index.length === 0 ? "the value" : `the value at ${listText(spots[0].index)}`;
  const [mineText, theirText] = [cellText(yours, cells[0]), cellText(goal, cells[0])];
  // Boxes, raw bytes and long strings can differ where their labels do not.
  const how = mineText === theirText ? "is not the goal's" : `is ${mineText} in yours and ${theirText} in the goal`;
  const rest = differing === 1 ? "" : `; ${count(differing, "value")} differ in all`;
  return { clause: `${subject} ${how}${rest}`, spots };
}

export function tensorMismatch(yours: AnyTensor, goal: AnyTensor, tolerance: number, loosely = false): Mismatch | null {
  const { levels } = yours.tree;
  return (
    levelsMismatch(levels, goal.tree.levels, loosely) ??
    dtypeMismatch(yours, goal) ??
    valuesMismatch(yours, goal, tolerance, (cell) => indexOfItem(levels, levels.length, cell))
  );
}

function storedIndices({ contents: { indices } }: SparseTensor): (entry: number) => number[] {
  const [flat, rank] = [numbersOf(indices.storage), indices.dims[1]];
  return (entry) => Array.from(flat.subarray(entry * rank, (entry + 1) * rank));
}

export function sparseMismatch(yours: SparseTensor, goal: SparseTensor, tolerance: number): Mismatch | null {
  const outward = shapeMismatch(yours.shape.dims, goal.shape.dims) ?? dtypeMismatch(yours, goal);
  if (outward) return outward;
  const [mine, theirs] = [yours.contents.values, goal.contents.values];
  const [myIndex, theirIndex] = [storedIndices(yours), storedIndices(goal)];
  const shared = Math.min(mine.dims[0], theirs.dims[0]);
  for (let entry = 0; entry < shared; entry++) {
    const [here, there] = [myIndex(entry), theirIndex(entry)];
    if (String(here) === String(there)) continue;
    const clause = `entry ${entry} is stored at ${listText(here)} in yours and at ${listText(there)} in the goal`;
    return { clause, spots: [{ index: here }, { index: there }] };
  }
  if (mine.dims[0] === theirs.dims[0]) return valuesMismatch(mine, theirs, tolerance, myIndex);
  const index = (mine.dims[0] > shared ? myIndex : theirIndex)(shared);
  return contrast("stores", count(mine.dims[0], "entry", "entries"), theirs.dims[0], [{ index }]);
}
