// The loops of folds and scans, one for each form as in arithmetic.ts.

import type { CellMap } from "../rows/cell-map.ts";
import { type Block, CELLS, DOUBLES, INT64S, UINT64S } from "./blocks.ts";
import type { Forms } from "./elementwise.ts";

const [x, before] = DOUBLES;
const [a, before64] = INT64S;
const [u] = UINT64S;
const cells = CELLS;

/** Takes each of the first `n` values of the first block into its cell's total, and notes the old total in the second. */
type Loop<B extends Block> = (n: number, totals: B) => void;
export type Accumulation = Forms<Loop<Float64Array>, Loop<BigInt64Array>>;

export const sum: Accumulation = {
  float: (n, totals) => {
    for (let i = 0; i < n; i++) {
      before[i] = totals[cells[i]];
      totals[cells[i]] = before[i] + x[i];
    }
  },
  float32: (n, totals) => {
    for (let i = 0; i < n; i++) {
      before[i] = totals[cells[i]];
      totals[cells[i]] = Math.fround(before[i] + x[i]);
    }
  },
  int: (n, totals) => {
    for (let i = 0; i < n; i++) {
      before[i] = totals[cells[i]];
      totals[cells[i]] = (before[i] + x[i]) | 0;
    }
  },
  int64: (n, totals) => {
    for (let i = 0; i < n; i++) {
      before64[i] = totals[cells[i]];
      totals[cells[i]] = before64[i] + a[i];
    }
  },
};

export const product: Accumulation = {
  float: (n, totals) => {
    for (let i = 0; i < n; i++) {
      before[i] = totals[cells[i]];
      totals[cells[i]] = before[i] * x[i];
    }
  },
  float32: (n, totals) => {
    for (let i = 0; i < n; i++) {
      before[i] = totals[cells[i]];
      totals[cells[i]] = Math.fround(before[i] * x[i]);
    }
  },
  int: (n, totals) => {
    for (let i = 0; i < n; i++) {
      before[i] = totals[cells[i]];
      totals[cells[i]] = Math.imul(before[i], x[i]);
    }
  },
  int64: (n, totals) => {
    for (let i = 0; i < n; i++) {
      before64[i] = totals[cells[i]];
      totals[cells[i]] = before64[i] * a[i];
    }
  },
};

export const largest: Accumulation = {
  float: (n, totals) => {
    for (let i = 0; i < n; i++) {
      before[i] = totals[cells[i]];
      if (!(x[i] < before[i])) totals[cells[i]] = Math.max(before[i], x[i]);
    }
  },
  int64: (n, totals) => {
    for (let i = 0; i < n; i++) {
      before64[i] = totals[cells[i]];
      // Comparing with the lowest int64, where totals start, would send V8 to real bigints. Its complement does not.
      if (BigInt.asIntN(64, -1n - a[i]) < BigInt.asIntN(64, -1n - before64[i])) totals[cells[i]] = a[i];
    }
  },
  uint64: (n, totals) => {
    for (let i = 0; i < n; i++) {
      before64[i] = totals[cells[i]];
      if (u[i] > BigInt.asUintN(64, before64[i])) totals[cells[i]] = a[i];
    }
  },
};

export const smallest: Accumulation = {
  float: (n, totals) => {
    for (let i = 0; i < n; i++) {
      before[i] = totals[cells[i]];
      if (!(x[i] > before[i])) totals[cells[i]] = Math.min(before[i], x[i]);
    }
  },
  int64: (n, totals) => {
    for (let i = 0; i < n; i++) {
      before64[i] = totals[cells[i]];
      if (a[i] < before64[i]) totals[cells[i]] = a[i];
    }
  },
  uint64: (n, totals) => {
    for (let i = 0; i < n; i++) {
      before64[i] = totals[cells[i]];
      if (u[i] < BigInt.asUintN(64, before64[i])) totals[cells[i]] = a[i];
    }
  },
};

/**
 * `sum` for whole rows that each go into one cell, which is the commonest fold by far. The first block holds `size`
 * values from value `from` on. Expects a step of 0.
 */
export function sumRows(
  totals: Float64Array,
  { rows, starts }: CellMap,
  from: number,
  size: number,
  wraps: boolean,
): void {
  for (let at = 0, row = rows.rowOf(from); at < size; row++) {
    const end = Math.min(rows.start(row + 1) - from, size);
    if (starts[row] < 0) at = end;
    if (at === end) continue;
    let total = totals[starts[row]];
    for (; at + 4 <= end; at += 4) total = total + x[at] + x[at + 1] + x[at + 2] + x[at + 3];
    for (; at < end; at++) total += x[at];
    // A block of 32-bit integers adds up exactly, so it is enough to wrap at its end.
    totals[starts[row]] = wraps ? total | 0 : total;
  }
}
