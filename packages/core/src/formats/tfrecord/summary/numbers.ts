// A histogram of values. Its bins are a power of two wide and start at multiples of that, so those of shards add up exactly.
import type { FeatureKind, StoredList } from "../../protobuf/scan.ts";
import { FieldCursor } from "../../protobuf/wire.ts";
import { isLabelKey } from "../conventions.ts";
import type { Numbers } from "./types.ts";

const SMALLEST_FLOAT32 = 2 ** -149;

/** Labels get enough bins for each class to have its own. */
export const binsFor = (key: string, kind: FeatureKind): number => (kind === "int64" && isLabelKey(key) ? 4096 : 64);

function stepFor(min: number, max: number, least: number, bins: number): number {
  let step = least;
  while (Math.floor(max / step) - Math.floor(min / step) >= bins) step *= 2;
  return step;
}

const chunk = new FieldCursor();
const bits = new Int32Array(1);
const float = new Float32Array(bits.buffer);

export class NumberTally {
  readonly #counts: Float64Array;
  #step: number;
  /** The first bin starts at this multiple of the step. */
  #first = 0;
  #min = Number.POSITIVE_INFINITY;
  #max = Number.NEGATIVE_INFINITY;
  #sum = 0;
  #nan = 0;
  #infinite = 0;
  #whole = true;

  constructor(key: string, kind: FeatureKind) {
    this.#counts = new Float64Array(binsFor(key, kind));
    this.#step = kind === "int64" ? 1 : SMALLEST_FLOAT32;
  }

  addList(bytes: Uint8Array, { kind, listStart, listEnd }: StoredList): void {
    for (chunk.open(bytes, listStart, listEnd); chunk.next(); ) {
      if (kind === "int64") this.#addIntegers(bytes, chunk.start, chunk.end);
      else this.#addFloats(bytes, chunk.start, chunk.end);
    }
  }

  #addIntegers(bytes: Uint8Array, start: number, end: number): void {
    for (let at = start; at < end; ) {
      let byte = bytes[at++];
      let low = byte & 0x7f;
      let high = 0;
      for (let shift = 7; byte >= 0x80; shift += 7) {
        byte = bytes[at++];
        if (shift < 32) low |= (byte & 0x7f) << shift;
        if (shift >= 28) high |= shift === 28 ? (byte & 0x7f) >> 4 : (byte & 0x7f) << (shift - 32);
      }
      this.#add(high * 2 ** 32 + (low >>> 0));
    }
  }

  #addFloats(bytes: Uint8Array, start: number, end: number): void {
    for (let at = start; at < end; at += 4) {
      bits[0] = bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
      const value = float[0];
      if (Number.isFinite(value)) {
        this.#whole &&= Number.isInteger(value);
        this.#add(value);
      } else if (Number.isNaN(value)) this.#nan++;
      else this.#infinite++;
    }
  }

  #add(value: number): void {
    if (value < this.#min || value > this.#max) this.#widen(value);
    this.#counts[(Math.floor(value / this.#step) - this.#first) | 0]++;
    this.#sum += value;
  }

  #widen(value: number): void {
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    this.#min = Math.min(this.#min, value) + 0;
    this.#max = Math.max(this.#max, value) + 0;
    const step = stepFor(this.#min, this.#max, this.#step, this.#counts.length);
    const first = Math.floor(this.#min / step);
    if (step === this.#step && first === this.#first) return;
    const held = this.#histogram();
    this.#counts.fill(0);
    for (const { from, count } of held) this.#counts[Math.floor(from / step) - first] += count;
    this.#step = step;
    this.#first = first;
  }

  #histogram(): Numbers["histogram"] {
    const bins: { from: number; count: number }[] = [];
    this.#counts.forEach((count, bin) => {
      if (count > 0) bins.push({ from: (this.#first + bin) * this.#step, count });
    });
    return bins;
  }

  snapshot(): Numbers {
    const histogram = this.#histogram();
    const finite = histogram.reduce((sum, { count }) => sum + count, 0);
    const [min, max] = finite === 0 ? [0, 0] : [this.#min, this.#max];
    const others = { nan: this.#nan, infinite: this.#infinite };
    return { finite, ...others, min, max, sum: this.#sum, whole: this.#whole, step: this.#step, histogram };
  }
}

export function mergeNumbers(a: Numbers, b: Numbers, bins: number): Numbers {
  const others = { nan: a.nan + b.nan, infinite: a.infinite + b.infinite };
  if (a.finite === 0 || b.finite === 0) return { ...(a.finite === 0 ? b : a), ...others };
  const [min, max] = [Math.min(a.min, b.min), Math.max(a.max, b.max)];
  const step = stepFor(min, max, Math.max(a.step, b.step), bins);
  const counts = new Map<number, number>();
  for (const { from, count } of [...a.histogram, ...b.histogram]) {
    const start = Math.floor(from / step) * step;
    counts.set(start, (counts.get(start) ?? 0) + count);
  }
  const histogram = Array.from(counts, ([from, count]) => ({ from, count })).sort((x, y) => x.from - y.from);
  const [finite, sum, whole] = [a.finite + b.finite, a.sum + b.sum, a.whole && b.whole];
  return { finite, ...others, min, max, sum, whole, step, histogram };
}
