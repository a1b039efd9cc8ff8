import { indexOfItem, type Level } from "@rowsplit/core/internal";
import { LIMITS } from "../shared/view/limits.ts";
import type { Lengths } from "./schema.ts";

interface Histogram extends Pick<Lengths, "shortest" | "longest" | "empty" | "binWidth"> {
  readonly longestAt: number;
  readonly rows: Int32Array;
  readonly firstRows: Int32Array;
}

/** Levels never change, so each is scanned once however often its window moves. */
const histograms = new WeakMap<Level, Histogram>();

function scan(splits: Int32Array): Histogram {
  const nrows = splits.length - 1;
  let shortest = nrows === 0 ? 0 : splits[1];
  let [longest, longestAt] = [0, 0];
  let empty = 0;
  for (let row = 0; row < nrows; row++) {
    const length = splits[row + 1] - splits[row];
    if (length < shortest) shortest = length;
    if (length > longest) {
      longest = length;
      longestAt = row;
    }
    if (length === 0) empty++;
  }
  const binWidth = Math.ceil((longest - shortest + 1) / LIMITS.bins);
  const rows = new Int32Array(Math.floor((longest - shortest) / binWidth) + 1);
  const firstRows = new Int32Array(rows.length);
  for (let row = 0; row < nrows; row++) {
    const bin = ((splits[row + 1] - splits[row] - shortest) / binWidth) | 0;
    if (rows[bin]++ === 0) firstRows[bin] = row;
  }
  return { shortest, longest, longestAt, empty, binWidth, rows, firstRows };
}

function histogramOf(level: Level): Histogram {
  const { length, nrows } = level;
  if (length !== null) {
    const [rows, firstRows] = [Int32Array.of(nrows), Int32Array.of(0)];
    return {
      shortest: length,
      longest: length,
      longestAt: 0,
      empty: length === 0 ? nrows : 0,
      binWidth: 1,
      rows,
      firstRows,
    };
  }
  const histogram = histograms.get(level) ?? scan(level.splits);
  histograms.set(level, histogram);
  return histogram;
}

export function lengthsOf(levels: readonly Level[], axis: number): Lengths {
  const { nrows, nvals, length } = levels[axis];
  const { rows, firstRows, longestAt, ...range } = histogramOf(levels[axis]);
  const bins = Array.from(rows, (inBin, bin) => ({
    rows: inBin,
    first: inBin === 0 ? [] : indexOfItem(levels, axis, firstRows[bin]),
  }));
  const longestRow = nrows === 0 ? [] : indexOfItem(levels, axis, longestAt);
  return { axis, nrows, nvals, uniform: length !== null, ...range, longestRow, bins };
}
