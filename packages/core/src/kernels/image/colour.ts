// Colour arithmetic on pixels whose channels lie side by side. `round` ends each step at the dtype's precision.
import { allocateLike } from "../buffers/storage.ts";

export type Floats = Float32Array | Float64Array;
type Round = (value: number) => number;

const f = Math.fround;
const roundingOf = (array: Floats): Round => (array instanceof Float32Array ? f : Number);
const clampToUnit = (value: number): number => Math.min(Math.max(value, 0), 1);

/** Each result channel is a weighted sum of the three given ones. `weights` has three numbers for each. */
export function mixChannels(source: Floats, weights: readonly number[]): Floats {
  const round = roundingOf(source);
  const rounded = Float64Array.from(weights, round);
  const target = allocateLike(source, (source.length / 3) * (weights.length / 3));
  for (let at = 0, to = 0; at < source.length; at += 3) {
    for (let w = 0; w < rounded.length; w += 3) {
      const two = round(round(source[at] * rounded[w]) + source[at + 1] * rounded[w + 1]);
      target[to++] = two + source[at + 2] * rounded[w + 2];
    }
  }
  return target;
}

export function rgbToHsv(source: Floats): Floats {
  const round = roundingOf(source);
  const target = allocateLike(source, source.length);
  const [sixth, third, twoThirds] = [1 / 6, 1 / 3, 2 / 3].map(round);
  for (let at = 0; at < source.length; at += 3) {
    const r = source[at];
    const g = source[at + 1];
    const b = source[at + 2];
    const value = Math.max(r, g, b);
    const range = round(value - Math.min(r, g, b));
    const lead = round(r === value ? g - b : g === value ? b - r : r - g);
    const sector = r === value ? 0 : g === value ? third : twoThirds;
    const hue = range > 0 ? round(round(round(round(1 / range) * sixth) * lead) + sector) : 0;
    target[at] = hue < 0 ? hue + 1 : hue;
    target[at + 1] = value > 0 ? range / value : 0;
    target[at + 2] = value;
  }
  return target;
}

export function hsvToRgb(source: Floats): Floats {
  const round = roundingOf(source);
  const target = allocateLike(source, source.length);
  for (let at = 0; at < source.length; at += 3) {
    const hue = round(source[at] * 6);
    const saturation = source[at + 1];
    for (let channel = 0; channel < 3; channel++) {
      const share = channel === 0 ? Math.abs(round(hue - 3)) - 1 : 2 - Math.abs(round(hue - 2 * channel));
      const lit = round(round(1 - saturation) + saturation * clampToUnit(round(share)));
      target[at + channel] = lit * source[at + 2];
    }
  }
  return target;
}

/** In each sixth of the colour wheel, which channel is the largest, which the middle one and which the smallest. */
const ORDERS = Uint8Array.of(0, 1, 2, 1, 0, 2, 1, 2, 0, 2, 1, 0, 2, 0, 1, 0, 2, 1);

function writeSector(target: Float32Array, at: number, sector: number, high: number, middle: number, low: number) {
  target[at + ORDERS[3 * sector]] = high;
  target[at + ORDERS[3 * sector + 1]] = middle;
  target[at + ORDERS[3 * sector + 2]] = low;
}

/** Turns each pixel round the colour wheel, which leaves its largest and smallest channel's values as they are. */
export function turnHue(source: Float32Array, turns: number): Float32Array {
  const target = allocateLike(source, source.length);
  const shift = f(f(turns) * 6);
  for (let at = 0; at < source.length; at += 3) {
    const r = source[at];
    const g = source[at + 1];
    const b = source[at + 2];
    const from = r < g ? (b < r ? 1 : b > g ? 3 : 2) : b < g ? 0 : b > r ? 4 : 5;
    const high = source[at + ORDERS[3 * from]];
    const low = source[at + ORDERS[3 * from + 2]];
    const range = f(high - low);
    const part = f(f(source[at + ORDERS[3 * from + 1]] - low) / range);
    let hue = f((range === 0 ? 0 : f(from + (from & 1 ? f(1 - part) : part))) + shift);
    if (hue < 0) hue = f((hue % 6) + 6);
    if (hue >= 6) hue %= 6;
    const to = hue | 0;
    writeSector(target, at, to, high, low + (to & 1 ? f(1 - (hue - to)) : hue - to) * range, low);
  }
  return target;
}

export function scaleSaturation(source: Float32Array, factor: number): Float32Array {
  const target = allocateLike(source, source.length);
  const scale = f(factor);
  for (let at = 0; at < source.length; at += 3) {
    const r = source[at];
    const g = source[at + 1];
    const b = source[at + 2];
    const value = Math.max(r, g, b);
    const range = f(value - Math.min(r, g, b));
    const lead = f(r === value ? g - b : g === value ? b - r : r - g);
    const start = r === value ? 0 : g === value ? 2 / 6 : 4 / 6;
    const turn = range > 0 ? f(f(f(1 / f(6 * range)) * lead) + start) : 0;
    const hue = f((turn < 0 ? f(turn + 1) : turn) * 6);
    const chroma = f(clampToUnit(f((value > 0 ? f(range / value) : 0) * scale)) * value);
    const low = f(value - chroma);
    const sector = hue | 0;
    const middle = f(chroma * f(1 - Math.abs(f(hue - (sector & ~1) - 1))));
    if (sector < 6) writeSector(target, at, sector, chroma + low, middle + low, low);
    else target.fill(low, at, at + 3);
  }
  return target;
}

function addHalves(source: Float32Array, upper: number, count: number, sums: Float32Array): void {
  for (let i = 0; i < count; i++) sums[i] = source[i] + source[upper + i];
}

/** The mean of each channel. Folding the image in half again and again keeps float32 sums accurate. */
function channelMeans(image: Float32Array, channels: number): Float32Array {
  const pixels = image.length / channels;
  const sums = image.slice(0, Math.ceil(pixels / 2) * channels);
  for (let left = pixels; left > 1; left = Math.ceil(left / 2)) {
    addHalves(left === pixels ? image : sums, Math.ceil(left / 2) * channels, Math.floor(left / 2) * channels, sums);
  }
  return sums.subarray(0, channels).map((sum) => sum * f(1 / pixels));
}

function spread(source: Float32Array, means: Float32Array, scale: number, target: Float32Array): void {
  for (let at = 0; at < source.length; ) {
    for (let channel = 0; channel < means.length; channel++, at++) {
      target[at] = means[channel] + scale * f(source[at] - means[channel]);
    }
  }
}

/** Moves each value away from the mean of its channel, in images of `size` values. */
export function scaleContrast(source: Float32Array, size: number, channels: number, factor: number): Float32Array {
  const target = allocateLike(source, source.length);
  for (let at = 0; at < source.length; at += size) {
    const image = source.subarray(at, at + size);
    spread(image, channelMeans(image, channels), f(factor), target.subarray(at, at + size));
  }
  return target;
}
