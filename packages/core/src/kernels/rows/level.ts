import { checkSize } from "../../errors/limits.ts";
import { lengthsToSplits, longestRow, multiplesOf, splitsToLengths } from "./splits.ts";

/**
 * One axis of a dense or ragged tensor, seen as a tree: how its `nvals` items are shared among `nrows` parents.
 * Axis 0 has one parent, the whole tensor. The items of the last axis are the tensor's values.
 */
export class Level {
  readonly nrows: number;
  readonly nvals: number;
  /** The length of every row, or null when the axis is ragged. A ragged axis stays so even if its rows are equal. */
  readonly length: number | null;
  #splits: Int32Array | null;

  private constructor(nrows: number, nvals: number, length: number | null, splits: Int32Array | null) {
    this.nrows = nrows;
    this.nvals = nvals;
    this.length = length;
    this.#splits = splits;
  }

  static uniform(nrows: number, length: number): Level {
    return new Level(nrows, checkSize(nrows * length), length, null);
  }

  /** Expects sorted splits that start at 0. */
  static ragged(splits: Int32Array): Level {
    return new Level(splits.length - 1, splits[splits.length - 1], null, splits);
  }

  static ofLengths(lengths: ArrayLike<number>): Level {
    return Level.ragged(lengthsToSplits(lengths));
  }

  get splits(): Int32Array {
    this.#splits ??= multiplesOf(this.length as number, this.nrows + 1);
    return this.#splits;
  }

  /** Where `row` starts; `start(nrows)` is `nvals`. */
  start(row: number): number {
    return this.length === null ? (this.#splits as Int32Array)[row] : row * this.length;
  }

  /** Where each of `rows` starts. A row of -1 stays -1. */
  startsOf(rows: Int32Array): Int32Array {
    const starts = new Int32Array(rows.length);
    for (let i = 0; i < rows.length; i++) starts[i] = rows[i] < 0 ? -1 : this.start(rows[i]);
    return starts;
  }

  rowLength(row: number): number {
    return this.length ?? this.start(row + 1) - this.start(row);
  }

  lengths(): Int32Array {
    return splitsToLengths(this.splits);
  }

  longest(): number {
    if (this.length !== null) return this.length;
    return longestRow(this.splits);
  }

  /** The row that holds `item`. */
  rowOf(item: number): number {
    if (this.length !== null) return Math.floor(item / this.length);
    let low = 0;
    let high = this.nrows - 1;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.start(middle + 1) <= item) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The first row whose length differs in `other`, or -1. Expects equal `nrows`. */
  firstDifference(other: Level): number {
    if (this === other || (this.length !== null && this.length === other.length)) return -1;
    const [mine, theirs] = [this.splits, other.splits];
    if (mine === theirs) return -1;
    for (let row = 0; row < this.nrows; row++) if (mine[row + 1] !== theirs[row + 1]) return row;
    return -1;
  }
}

/** The levels of dense axes with these sizes, under `parents` items. */
export function denseLevels(dims: readonly number[], parents = 1): Level[] {
  let nrows = parents;
  return dims.map((size) => {
    const level = Level.uniform(nrows, size);
    nrows = level.nvals;
    return level;
  });
}

/** How many items lie `depth` levels down; depth 0 is the whole tensor. */
export function itemsAt(levels: readonly Level[], depth: number): number {
  return depth === 0 ? 1 : levels[depth - 1].nvals;
}

/** The index, from axis 0 down, of the `item`th item that lies `depth` levels down. */
export function indexOfItem(levels: readonly Level[], depth: number, item: number): number[] {
  const index = new Array<number>(depth);
  for (let axis = depth - 1, at = item; axis >= 0; axis--) {
    const row = levels[axis].rowOf(at);
    index[axis] = at - levels[axis].start(row);
    at = row;
  }
  return index;
}

/** The inverse of `indexOfItem`. Expects an index within bounds. */
export function itemOfIndex(levels: readonly Level[], index: readonly number[]): number {
  return index.reduce((row, offset, axis) => levels[axis].start(row) + offset, 0);
}

/** Neighbouring levels as one, whose rows hold all the items below. Expects at least one level. */
export function mergeLevels(levels: readonly Level[]): Level {
  return levels.reduce((outer, inner) =>
    outer.length !== null && inner.length !== null
      ? Level.uniform(outer.nrows, outer.length * inner.length)
      : Level.ragged(inner.startsOf(outer.splits)),
  );
}
