import { numbersOf, type SparseTensor } from "@rowsplit/core/internal";

type EntryFault = "out-of-bounds" | "out-of-order" | "repeated";

/** How many entries from the start are surely in order and in bounds. That is nearly always all, so it has its own loop. */
function soundPrefix(words: Int32Array, dims: readonly number[], count: number): number {
  const rank = dims.length;
  const largest = Int32Array.from(dims, (size) => Math.min(size - 1, 2 ** 31 - 1));
  for (let entry = 0, word = 0; entry < count; entry++) {
    let order = entry === 0 ? 1 : 0;
    for (let axis = 0; axis < rank; axis++, word += 2) {
      const at = words[word];
      if (words[word + 1] !== 0 || at < 0 || at > largest[axis]) return entry;
      if (order === 0) order = at - words[word - 2 * rank];
    }
    if (order <= 0) return entry;
  }
  return count;
}

/** The indices of a sparse tensor, which may be unsorted, repeated or out of bounds. */
export class SparseEntries {
  readonly dims: readonly number[];
  readonly count: number;
  readonly faults: Record<EntryFault, number> = { "out-of-bounds": 0, "out-of-order": 0, repeated: 0 };
  readonly firstFault: number | undefined;
  /** The indices as 32-bit words, read in place: a copy would cost as much as the tensor. */
  readonly #words: Int32Array;
  #sorted = true;

  constructor({ contents: { indices, values, denseShape } }: SparseTensor) {
    const stored = indices.storage as BigInt64Array;
    this.dims = Array.from(numbersOf(denseShape.storage), (size) => Math.max(0, size));
    this.count = values.storage.length;
    this.#words = new Int32Array(stored.buffer, stored.byteOffset, stored.length * 2);
    for (let entry = soundPrefix(this.#words, this.dims, this.count); entry < this.count; entry++) {
      const order = this.#order(entry);
      if (order < 0) this.#sorted = false;
      const fault = this.faultOf(entry, order);
      if (fault === undefined) continue;
      this.faults[fault]++;
      this.firstFault ??= entry;
    }
  }

  indexOf(entry: number): number[] {
    return this.dims.map((_, axis) => this.#read(entry, axis));
  }

  faultOf(entry: number, order = this.#order(entry)): EntryFault | undefined {
    for (let axis = 0; axis < this.dims.length; axis++) {
      const at = this.#read(entry, axis);
      if (at < 0 || at >= this.dims[axis]) return "out-of-bounds";
    }
    if (order > 0) return undefined;
    return order === 0 ? "repeated" : "out-of-order";
  }

  /** The last entry stored for each of these cells, keyed by its joined index. */
  find(cells: readonly (readonly number[])[]): Map<string, number> {
    const found = new Map<string, number>();
    const wanted = new Set(cells.map(String));
    const consider = (entry: number) => {
      const key = String(this.indexOf(entry));
      if (wanted.has(key)) found.set(key, entry);
    };
    if (this.#sorted) {
      for (const entry of cells.map((cell) => this.#lastUpTo(cell))) if (entry >= 0) consider(entry);
      return found;
    }
    const shown = this.dims.map((_, axis) => new Set(cells.map((cell) => cell[axis])));
    for (let entry = 0; entry < this.count; entry++) {
      let axis = 0;
      while (axis < shown.length && shown[axis].has(this.#read(entry, axis))) axis++;
      if (axis === shown.length) consider(entry);
    }
    return found;
  }

  #read(entry: number, axis: number): number {
    const word = 2 * (entry * this.dims.length + axis);
    return this.#words[word + 1] * 2 ** 32 + (this.#words[word] >>> 0);
  }

  /** Positive when `entry` comes after the one before it, as it should. */
  #order(entry: number): number {
    if (entry === 0) return 1;
    for (let axis = 0; axis < this.dims.length; axis++) {
      const difference = this.#read(entry, axis) - this.#read(entry - 1, axis);
      if (difference !== 0) return difference;
    }
    return 0;
  }

  /** Expects sorted entries. */
  #lastUpTo(cell: readonly number[]): number {
    let [low, high] = [0, this.count];
    while (low < high) {
      const middle = (low + high) >>> 1;
      const axis = cell.findIndex((at, each) => this.#read(middle, each) !== at);
      if (axis === -1 || this.#read(middle, axis) < cell[axis]) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }
}

const scanned = new WeakMap<SparseTensor, SparseEntries>();

export function entriesOf(sparse: SparseTensor): SparseEntries {
  const entries = scanned.get(sparse) ?? new SparseEntries(sparse);
  scanned.set(sparse, entries);
  return entries;
}
