// A part of a tensor as a dense array of its own: one image of a batch, or one signal.
import { type AnyTensor, itemOfIndex, type NumberArray, numbersOf, type Storage } from "@rowsplit/core/internal";
import type { Index } from "../view/paths.ts";
import { MARKS, partMiddle, type Region } from "../view/region.ts";

export interface Block {
  readonly dims: readonly number[];
  /** Its first value's position in the tensor's storage. */
  readonly start: number;
  readonly values: NumberArray;
}

export function holdsNumbers({ tree: { storage } }: AnyTensor): boolean {
  return ArrayBuffer.isView(storage);
}

export function hasIndex({ tree: { levels } }: AnyTensor, index: Index): boolean {
  return index.every((at, axis) => at < levels[axis]?.rowLength(itemOfIndex(levels, index.slice(0, axis))));
}

/** The sizes below `index`, taking the first row along a ragged axis. */
export function firstDims({ tree: { levels } }: AnyTensor, index: Index = []): number[] {
  let item = itemOfIndex(levels, index);
  return levels.slice(index.length).map((level) => {
    const size = level.length ?? (item < level.nrows ? level.rowLength(item) : 0);
    item = level.start(Math.min(item, level.nrows));
    return size;
  });
}

/** The stored values below `index`, unless some of the rows there differ in length. */
function regularRun(tensor: AnyTensor, index: Index): [start: number, end: number] | undefined {
  const { levels } = tensor.tree;
  const dims = firstDims(tensor, index);
  let start = itemOfIndex(levels, index);
  let end = start + 1;
  for (const [axis, level] of levels.slice(index.length).entries()) {
    if (level.length === null) for (let row = start; row < end; row++) if (level.rowLength(row) !== dims[axis]) return;
    [start, end] = [level.start(start), level.start(end)];
  }
  return [start, end];
}

export function isRegular(tensor: AnyTensor, index: Index): boolean {
  return regularRun(tensor, index) !== undefined;
}

/** Undefined where it is not regular. Expects a tensor that holds numbers. */
export function blockAt(tensor: AnyTensor, index: Index): Block | undefined {
  const run = regularRun(tensor, index);
  const stored = run && (tensor.tree.storage as NumberArray).subarray(...run);
  return run && { dims: firstDims(tensor, index), start: run[0], values: numbersOf(stored as Storage) };
}

/** `marks` has `columns` entries in a row, which together cover `region`. Each is judged by its middle. */
export function markPadded(
  marks: Uint8Array,
  columns: number,
  region: Region,
  isPadding: (row: number, column: number) => boolean,
): void {
  const rows = marks.length / columns;
  for (let at = 0; at < marks.length; at++) {
    const row = partMiddle(region.rows, rows, Math.floor(at / columns));
    if (isPadding(row, partMiddle(region.columns, columns, at % columns))) marks[at] = MARKS.padding;
  }
}
