import type { Lengths } from "./types.ts";

// Bins are the same for every file, so histograms add up exactly: one for each length below 64, then 16 to an octave.
const EXACT = 64;
const MOST_LONG = 64;

const shortestFirst = (a: { length: number }, b: { length: number }): number => a.length - b.length;

function binOf(length: number): number {
  if (length < EXACT) return length;
  const shift = 27 - Math.clz32(length);
  return 16 * (shift + 1) + (length >> shift);
}

function startOf(bin: number): number {
  return bin < EXACT ? bin : (16 + (bin % 16)) * 2 ** ((bin >> 4) - 2);
}

export class LengthTally {
  readonly #counts: number[] = [];
  #long: Map<number, number> | null = new Map();
  #min = 2 ** 30;
  #max = -1;
  #total = 0;
  #shortest = 0;
  #longest = 0;

  add(length: number, index: number): void {
    const bin = binOf(length);
    while (this.#counts.length <= bin) this.#counts.push(0);
    this.#counts[bin]++;
    if (length >= EXACT && this.#long) {
      this.#long.set(length, (this.#long.get(length) ?? 0) + 1);
      if (this.#long.size > MOST_LONG) this.#long = null;
    }
    this.#total += length;
    if (length < this.#min) [this.#min, this.#shortest] = [length, index];
    if (length > this.#max) [this.#max, this.#longest] = [length, index];
  }

  snapshot(): Lengths | null {
    if (this.#max === -1) return null;
    return {
      min: this.#min,
      max: this.#max,
      total: this.#total,
      shortest: { file: 0, index: this.#shortest },
      longest: { file: 0, index: this.#longest },
      histogram: this.#counts.flatMap((count, bin) =>
        count === 0 ? [] : [{ from: startOf(bin), to: startOf(bin + 1) - 1, count }],
      ),
      long: this.#long && Array.from(this.#long, ([length, count]) => ({ length, count })).sort(shortestFirst),
    };
  }
}

/** The lengths whose counts are known. */
export function exactCounts({ histogram, long }: Lengths): { length: number; count: number }[] {
  return [...histogram.flatMap(({ from, count }) => (from < EXACT ? { length: from, count } : [])), ...(long ?? [])];
}

/** Counts things of a few kinds, and remembers the first record of each. */
export class KindTally<Kind extends string> {
  readonly #tallies: { kind: Kind; count: number; index: number }[] = [];

  add(kind: Kind, index: number): void {
    for (const tally of this.#tallies) {
      if (tally.kind !== kind) continue;
      tally.count++;
      return;
    }
    this.#tallies.push({ kind, count: 1, index });
  }

  snapshot() {
    return this.#tallies
      .map(({ kind, count, index }) => ({ kind, count, first: { file: 0, index } }))
      .sort(commonestFirst);
  }
}

export function commonestFirst(a: { kind: string; count: number }, b: { kind: string; count: number }): number {
  return b.count - a.count || (a.kind < b.kind ? -1 : 1);
}

/** Adds up the items that have the same identity, keeping the other fields of the first. */
export function addCounts<Item extends { count: number }>(
  items: readonly Item[],
  identity: (item: Item) => unknown,
): Item[] {
  const sums = new Map<unknown, Item>();
  for (const item of items) {
    const sum = sums.get(identity(item));
    sums.set(identity(item), sum ? { ...sum, count: sum.count + item.count } : item);
  }
  return [...sums.values()];
}

export function mergeKinds<Item extends { kind: string; count: number }>(
  a: readonly Item[],
  b: readonly Item[],
): Item[] {
  return addCounts([...a, ...b], ({ kind }) => kind).sort(commonestFirst);
}

export function mergeLengths(a: Lengths | null, b: Lengths | null): Lengths | null {
  if (a === null || b === null) return a ?? b;
  const { min, shortest } = b.min < a.min ? b : a;
  const { max, longest } = b.max > a.max ? b : a;
  const histogram = addCounts([...a.histogram, ...b.histogram], ({ from }) => from).sort((x, y) => x.from - y.from);
  const both = a.long && b.long && addCounts([...a.long, ...b.long], ({ length }) => length).sort(shortestFirst);
  const long = both && both.length <= MOST_LONG ? both : null;
  return { min, max, total: a.total + b.total, shortest, longest, histogram, long };
}
