import { type AnyTensor, formOf, itemOfIndex, type Level } from "@rowsplit/core/internal";
import type { Grid, GridRow } from "../view/grid.ts";
import { LIMITS } from "../view/limits.ts";
import { windowOf } from "../view/window.ts";
import { type CellContent, storedCell } from "./cells.ts";

/** Anything with rows and cells. It is asked only about indices within bounds. */
export interface GridSource {
  readonly rank: number;
  readonly raggedRank?: number;
  sizeOf(index: readonly number[]): number;
  startOf?(index: readonly number[]): number;
  cellAt(index: readonly number[]): CellContent;
}

export interface GridWindow {
  readonly focus?: readonly number[];
  readonly lines?: number;
  readonly columns?: number;
}

export const THUMBNAIL = { lines: 5, columns: 8 };
/** When outer rows compete for lines, each that is shown gets about this many. */
const LINES_PER_BLOCK = 4;
/** What has to be cut anyway takes only this share of its lines. */
const CUT_SHARE = 0.75;

/** The nearest row or cell to `wanted` that exists. */
export function clampIndex(source: GridSource, wanted: readonly number[]): number[] {
  const index: number[] = [];
  for (const at of wanted.slice(0, source.rank)) {
    const size = source.sizeOf(index);
    if (size === 0 || !Number.isFinite(at)) break;
    index.push(Math.max(0, Math.min(size - 1, Math.trunc(at))));
  }
  return index;
}

/** How many lines a row takes in full. Stops counting once it is past `most`. */
function linesOf(source: GridSource, index: readonly number[], most: number): number {
  if (index.length >= source.rank - 1) return 1;
  const size = source.sizeOf(index);
  let lines = 0;
  for (let at = 0; at < size && lines <= most; at++) lines += linesOf(source, [...index, at], most - lines);
  return Math.max(lines, 1);
}

/** Reads a window of `source`. The cost depends on the window, never on the source's size. */
export function describeGrid(source: GridSource, window: GridWindow = {}): Grid {
  const { rank, raggedRank = 0 } = source;
  const { lines = LIMITS.lines, columns = LIMITS.columns } = window;
  const focus = clampIndex(source, window.focus ?? []);
  const rows: GridRow[] = [];

  function visit(index: readonly number[], budget: number): void {
    const depth = index.length;
    const size = source.sizeOf(index);
    const row: GridRow = { depth, at: index.at(-1) ?? 0, size, start: source.startOf?.(index) ?? 0, cells: [] };
    rows.push(row);
    if (depth === rank - 1) {
      row.cells = windowOf(size, columns, focus[depth]).map((at) => ({ at, ...source.cellAt([...index, at]) }));
    } else if (budget === Number.POSITIVE_INFINITY || linesOf(source, index, budget) <= budget) {
      for (let at = 0; at < size; at++) visit([...index, at], Number.POSITIVE_INFINITY);
    } else {
      const each = Math.min(LINES_PER_BLOCK, linesOf(source, [...index, 0], LINES_PER_BLOCK));
      const shown = windowOf(size, Math.max(1, Math.floor(budget / each)), focus[depth]);
      for (const at of shown) visit([...index, at], Math.floor(budget / shown.length));
    }
  }

  if (rank === 0) rows.push({ depth: 0, at: 0, size: 1, start: 0, cells: [{ at: 0, ...source.cellAt([]) }] });
  else visit([], linesOf(source, [], lines) <= lines ? lines : Math.ceil(lines * CUT_SHARE));
  return { rank, raggedRank, rows, focus };
}

export function levelsSource(
  levels: readonly Level[],
  raggedRank: number,
  cellOf: (item: number) => CellContent,
): GridSource {
  return {
    rank: levels.length,
    raggedRank,
    sizeOf: (index) => levels[index.length].rowLength(itemOfIndex(levels, index)),
    startOf: (index) => levels[index.length].start(itemOfIndex(levels, index)),
    cellAt: (index) => cellOf(itemOfIndex(levels, index)),
  };
}

export function tensorSource(tensor: AnyTensor): GridSource {
  const { levels, storage } = tensor.tree;
  return levelsSource(levels, formOf(tensor).raggedRank, (item) => storedCell(storage, tensor.dtype, item));
}

export function vectorSource(size: number, cellOf: (at: number) => CellContent): GridSource {
  return { rank: 1, sizeOf: () => size, cellAt: ([at]) => cellOf(at) };
}

export function rowOf(source: GridSource, row: number): GridSource {
  return {
    rank: source.rank - 1,
    raggedRank: Math.max(0, (source.raggedRank ?? 0) - 1),
    sizeOf: (index) => source.sizeOf([row, ...index]),
    cellAt: (index) => source.cellAt([row, ...index]),
  };
}
