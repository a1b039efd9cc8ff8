import { MAX_KEY_BYTES, MAX_KEYS } from "../limits.ts";
import { type EventValue, readEvent } from "./event.ts";

const MOST_POINTS = 128;

/** One tag of one file. Files are often different runs, so their tags are never added together. */
export interface TagSummary {
  readonly tag: string;
  readonly kind: string;
  readonly count: number;
  readonly first: { readonly file: number; readonly index: number };
  readonly minStep: number;
  readonly maxStep: number;
  /** Null unless it has a finite scalar. `last` is text, since JSON has no NaN. */
  readonly scalars: { readonly min: number; readonly max: number; readonly last: string } | null;
  readonly nonfinite: number;
  /** Steps and their finite values, in the file's order: all, or evenly spaced ones and the last. */
  readonly points: readonly (readonly [step: number, value: number])[];
}

class Series {
  readonly #about: Pick<TagSummary, "tag" | "kind" | "first">;
  #count = 0;
  #finite = 0;
  #nonfinite = 0;
  #steps = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  #range = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  #last = Number.NaN;
  #latest: [number, number] = [0, 0];
  #points: [number, number][] = [];
  #stride = 1;

  constructor({ tag, kind }: EventValue, index: number) {
    this.#about = { tag, kind, first: { file: 0, index } };
  }

  add(step: number, scalar: number | null): void {
    this.#count++;
    this.#steps = [Math.min(this.#steps[0], step), Math.max(this.#steps[1], step)];
    if (scalar === null) return;
    this.#last = scalar;
    if (!Number.isFinite(scalar)) {
      this.#nonfinite++;
      return;
    }
    this.#range = [Math.min(this.#range[0], scalar), Math.max(this.#range[1], scalar)];
    this.#latest = [step, scalar];
    if (this.#finite++ % this.#stride === 0) this.#points.push(this.#latest);
    if (this.#points.length <= MOST_POINTS) return;
    this.#points = this.#points.filter((_, at) => at % 2 === 0);
    this.#stride *= 2;
  }

  snapshot(): TagSummary {
    const [[minStep, maxStep], [min, max]] = [this.#steps, this.#range];
    const scalars = this.#finite === 0 ? null : { min, max, last: String(this.#last) };
    const points = scalars === null ? [] : [...new Set([...this.#points, this.#latest])];
    return { ...this.#about, count: this.#count, minStep, maxStep, scalars, nonfinite: this.#nonfinite, points };
  }
}

export class TagTally {
  readonly #series = new Map<string, Series>();
  omitted = false;

  add(bytes: Uint8Array, index: number): void {
    const { step = 0, values = [] } = readEvent(bytes) ?? {};
    for (const value of values) {
      const hasRoom = this.#series.size < MAX_KEYS && value.tag.length <= MAX_KEY_BYTES;
      if (hasRoom && !this.#series.has(value.tag)) this.#series.set(value.tag, new Series(value, index));
      this.omitted ||= !this.#series.has(value.tag);
      this.#series.get(value.tag)?.add(step, value.scalar);
    }
  }

  snapshot(): TagSummary[] {
    return Array.from(this.#series.values(), (series) => series.snapshot()).sort((a, b) => (a.tag < b.tag ? -1 : 1));
  }
}
