// Which lines of an axis make each line of a resized one. Every step is rounded to float32, as TensorFlow's are.
import { allocateInts } from "../buffers/storage.ts";

const f = Math.fround;

/** Result line `i` is the sum of `weights[t]` times line `sources[t]`, for `t` from `splits[i]` to `splits[i + 1]`. */
export interface Taps {
  readonly splits: Int32Array;
  readonly sources: Int32Array;
  readonly weights: Float32Array;
}

/** What lines up between an image and its resized form. TensorFlow 2 always takes `centers`. */
export type Alignment = "centers" | "corners" | "origin";

type Tap = readonly [source: number, weight: number];

function tapsOf(length: number, tapsAt: (line: number) => readonly Tap[]): Taps {
  const splits = allocateInts(length + 1);
  const sources: number[] = [];
  const weights: number[] = [];
  for (let line = 0; line < length; line++) {
    for (const [source, weight] of tapsAt(line)) {
      sources.push(source);
      weights.push(weight);
    }
    splits[line + 1] = sources.length;
  }
  return { splits, sources: Int32Array.from(sources), weights: Float32Array.from(weights) };
}

function normalised(taps: readonly Tap[]): Tap[] {
  const share = f(1 / taps.reduce((sum, [, weight]) => f(sum + weight), 0));
  return taps.map(([source, weight]) => [source, Number.isFinite(share) ? f(weight * share) : 0]);
}

const clamp = (line: number, size: number): number => Math.min(Math.max(line, 0), size - 1);

/** How many lines of the source one line of the result covers. */
export function scaleOf(size: number, length: number, alignment: Alignment): number {
  return f(alignment === "corners" && length > 1 ? (size - 1) / (length - 1) : size / length);
}

function placeOf(line: number, scale: number, alignment: Alignment): number {
  return alignment === "centers" ? f((line + 0.5) * scale - 0.5) : f(line * scale);
}

export function nearestTaps(size: number, length: number, alignment: Alignment): Taps {
  const scale = scaleOf(size, length, alignment);
  const nearest = alignment === "corners" ? Math.round : Math.floor;
  const shift = alignment === "centers" ? 0.5 : 0;
  return tapsOf(length, (line) => [[clamp(nearest(f((line + shift) * scale)), size), 1]]);
}

/** Two taps for each place, the lower line first. */
export function linearTaps(size: number, length: number, placeAt: (line: number) => number): Taps {
  return tapsOf(length, (line) => {
    const place = placeAt(line);
    const part = f(place - Math.floor(place));
    return [
      [clamp(Math.floor(place), size), 1 - part],
      [clamp(Math.ceil(place), size), part],
    ];
  });
}

export function bilinearTaps(size: number, length: number, alignment: Alignment): Taps {
  const scale = scaleOf(size, length, alignment);
  return linearTaps(size, length, (line) => placeOf(line, scale, alignment));
}

/** TensorFlow reads its cubic weights from a table with this many steps between two lines. */
const CUBIC_STEPS = 1024;

function keysCubic(x: number, a: number): number {
  return f(x <= 1 ? ((a + 2) * x - (a + 3)) * x * x + 1 : ((a * x - 5 * a) * x + 8 * a) * x - 4 * a);
}

export function roundToEven(x: number): number {
  return Math.abs(x % 1) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x);
}

/** With `centers`, lines outside the image are left out. TensorFlow 1 repeats the edge, and has a sharper curve. */
export function bicubicTaps(size: number, length: number, alignment: Alignment): Taps {
  const scale = scaleOf(size, length, alignment);
  return tapsOf(length, (line) => {
    const place = placeOf(line, scale, alignment);
    const lower = Math.floor(place);
    const part = roundToEven(f(place - lower) * CUBIC_STEPS) / CUBIC_STEPS;
    const a = alignment === "centers" ? -0.5 : -0.75;
    // The second line comes first, since only the first product of a sum is rounded.
    const taps = [0, -1, 1, 2].map((step): Tap => [lower + step, keysCubic(Math.abs(step - part), a)]);
    if (alignment === "centers")
      return normalised(
        taps.map(([source, weight]) => [clamp(source, size), source === clamp(source, size) ? weight : 0]),
      );
    return taps.map(([source, weight]) => [clamp(source, size), weight]);
  });
}

/** Each weight is the part of a line that is covered, so a result line's weights add up to the scale. */
export function areaTaps(size: number, length: number, alignment: Alignment): Taps {
  const scale = scaleOf(size, length, alignment);
  if (scale === 0) return nearestTaps(size, length, alignment);
  return tapsOf(length, (line) => {
    const [start, end] = [f(line * scale), f((line + 1) * scale)];
    return Array.from({ length: Math.ceil(end) - Math.floor(start) }, (_, at): Tap => {
      const source = Math.floor(start) + at;
      const covered = Math.min(source + 1, end) - Math.max(source, start);
      return [clamp(source, size), source < start && source + 1 > end ? scale : covered];
    });
  });
}

const PI = f(Math.PI);

function lanczos(radius: number): Filter {
  const weightAt = (x: number): number => {
    const waves = f(f(radius * f(Math.sin(f(PI * x)))) * f(Math.sin(f(f(PI * x) / radius))));
    return x > radius ? 0 : x <= 1e-3 ? 1 : f(waves / f(f(f(PI * PI) * x) * x));
  };
  return { radius, weightAt };
}

/** A cubic on each of `[0, 1)` and `[1, 2)`, given by coefficients from the highest. */
function cubic(near: readonly number[], far: readonly number[]): Filter {
  const weightAt = (x: number): number => (x < 1 ? near : far).reduce((sum, term) => f(sum * x + f(term)), 0);
  return { radius: 2, weightAt: (x) => (x < 2 ? weightAt(x) : 0) };
}

interface Filter {
  readonly radius: number;
  readonly weightAt: (distance: number) => number;
}

const FILTERS = {
  bilinear: { radius: 1, weightAt: (x) => (x < 1 ? f(1 - x) : 0) },
  bicubic: cubic([1.5, -2.5, 0, 1], [-0.5, 2.5, -4, 2]),
  lanczos3: lanczos(3),
  lanczos5: lanczos(5),
  gaussian: { radius: 1.5, weightAt: (x) => (x < 1.5 ? f(Math.exp(-2 * f(x * x))) : 0) },
  mitchellcubic: cubic([7 / 6, -2, 0, 8 / 9], [-7 / 18, 2, -10 / 3, 16 / 9]),
} satisfies Record<string, Filter>;

/** With `antialias`, the filter widens as the axis shrinks, so that every line counts. */
export function filterTaps(size: number, length: number, name: keyof typeof FILTERS, antialias: boolean): Taps {
  const { radius, weightAt } = FILTERS[name];
  const scale = f(1 / f(length / size));
  const spread = antialias ? Math.max(scale, 1) : 1;
  const [reach, narrowing] = [f(radius * spread), f(1 / spread)];
  return tapsOf(length, (line) => {
    const center = f((line + 0.5) * scale);
    const first = clamp(Math.ceil(f(f(center - reach) - 0.5)), size);
    const last = clamp(Math.floor(f(f(center + reach) - 0.5)), size);
    const tapAt = (source: number): Tap => [source, weightAt(Math.abs(f(f(source + 0.5 - center) * narrowing)))];
    return normalised(Array.from({ length: last - first + 1 }, (_, at) => tapAt(first + at)));
  });
}

/** The lines that count towards a result line, each once. */
export function linesUnder({ splits, sources, weights }: Taps, line: number): Set<number> {
  return new Set(sources.subarray(splits[line], splits[line + 1]).filter((_, at) => weights[splits[line] + at] !== 0));
}
