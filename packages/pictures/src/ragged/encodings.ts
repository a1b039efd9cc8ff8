import type { RowNode } from "../shared/grid/tree.ts";

export const ENCODINGS = ["rowSplits", "rowLengths", "valueRowids", "rowStarts", "rowLimits"] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** The encodings that have one entry for each row. */
export const ROW_ENTRIES = {
  rowLengths: (row: RowNode) => row.size,
  rowStarts: (row: RowNode) => row.start,
  rowLimits: (row: RowNode) => row.start + row.size,
};

/** The row splits on both sides of these rows, in order; `at` is a split's position in `rowSplits`. */
export function splitsAround(rows: readonly RowNode[]): { at: number; value: number; rows: RowNode[] }[] {
  const splits: ReturnType<typeof splitsAround> = [];
  for (const row of rows) {
    const last = splits.at(-1);
    if (last?.at === row.item) last.rows.push(row);
    else splits.push({ at: row.item, value: row.start, rows: [row] });
    splits.push({ at: row.item + 1, value: row.start + row.size, rows: [row] });
  }
  return splits;
}
