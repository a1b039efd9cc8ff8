import { allocateInts } from "../buffers/storage.ts";
import type { Level } from "./level.ts";

/**
 * Pairs each value of one tensor with a cell of another, a row at a time: value `i` of row `r` goes with the cell
 * `starts[r] + i * step`. It says where a broadcast reads, and where a reduction writes.
 */
export interface CellMap {
  readonly rows: Level;
  /** -1 pairs the row's values with no cell. */
  readonly starts: Int32Array;
  readonly step: 0 | 1;
}

export function cellAt({ rows, starts, step }: CellMap, value: number): number {
  const row = rows.rowOf(value);
  return starts[row] < 0 ? -1 : starts[row] + (value - rows.start(row)) * step;
}

/** Writes the cells of `size` values, from value `from` on, to the start of `cells`. `none` stands for no cell. */
export function writeCells(
  { rows, starts, step }: CellMap,
  from: number,
  size: number,
  cells: Int32Array,
  none = -1,
): void {
  if (size === 0) return;
  let row = rows.rowOf(from);
  for (let at = 0, start = rows.start(row) - from; at < size; row++) {
    const first = starts[row];
    const stride = first < 0 ? 0 : step;
    let cell = first < 0 ? none : first + (at - start) * stride;
    start = rows.start(row + 1) - from;
    for (const end = Math.min(start, size); at < end; cell = (cell + stride) | 0) cells[at++] = cell;
  }
}

/** The cell of every value. */
export function allCells(map: CellMap): Int32Array {
  if (map.rows.length === 1) return map.starts;
  const cells = allocateInts(map.rows.nvals);
  writeCells(map, 0, cells.length, cells);
  return cells;
}

/** The values that go with `cell`, in order. */
export function* valuesAt({ rows, starts, step }: CellMap, cell: number): Iterable<number> {
  for (let row = 0; row < rows.nrows; row++) {
    const offset = cell - starts[row];
    if (starts[row] < 0 || offset < 0 || offset >= (step === 0 ? 1 : rows.rowLength(row))) continue;
    if (step === 1) yield rows.start(row) + offset;
    else for (let value = rows.start(row); value < rows.start(row + 1); value++) yield value;
  }
}
