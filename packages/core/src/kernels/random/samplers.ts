// Distributions whose every value may take several tries.
import { allocate, type NumberArray } from "../buffers/storage.ts";
import { normalPair } from "./normal.ts";
import type { Philox } from "./philox.ts";
import { BLOCKS_PER_VALUE, unitDouble } from "./uniform.ts";

export type Sampler = (bits: Philox, column: number) => number;

/** `count` rows of `width` values. Each value has its own stretch of the sequence. */
export function sampleEach(
  start: Philox,
  count: number,
  width: number,
  sample: Sampler,
  blocksFor = (_column: number) => BLOCKS_PER_VALUE,
): Float64Array {
  const values = allocate("float64", count * width) as Float64Array;
  for (let column = 0; column < width; column++) {
    for (let row = 0; row < count; row++) {
      const bits = start.skipping((column * count + row) * blocksFor(column));
      values[row * width + column] = sample(bits, column);
    }
  }
  return values;
}

/** Hands out the two doubles of each block, the later one first, as TensorFlow's samplers do. */
function fromPairs(fill: (pair: Float64Array) => void): () => number {
  const pair = new Float64Array(2);
  let left = 0;
  return () => {
    if (left === 0) fill(pair);
    left = (left + 1) % 2;
    return pair[left];
  };
}

function uniformsOf(bits: Philox): () => number {
  return fromPairs((pair) => {
    pair[0] = unitDouble(bits);
    pair[1] = unitDouble(bits);
  });
}

/** Marsaglia and Tsang, "A simple method for generating gamma variables" (2000). */
export function gammaValue(bits: Philox, alpha: number): number {
  if (Math.abs(alpha - 1) < Number.EPSILON) return -Math.log(1 - uniformsOf(bits)());
  const d = alpha + (alpha < 1 ? 2 / 3 : -1 / 3);
  if (!(d > 0 && Number.isFinite(d))) return d > 0 ? d : Number.NaN;
  const c = 1 / 3 / Math.sqrt(d);
  const [uniform, normal] = [uniformsOf(bits), fromPairs((pair) => normalPair(bits, true, pair))];
  for (;;) {
    const x = normal();
    const v = (1 + c * x) ** 3;
    if (v <= 0) continue;
    const u = uniform();
    if (u < 1 - 0.0331 * x ** 4 || Math.log(u) < 0.5 * x * x + d * (1 - v + Math.log(v))) {
      return alpha < 1 ? d * v * uniform() ** (1 / alpha) : d * v;
    }
  }
}

/** What Stirling's formula lacks of log(k!). */
function stirlingTail(k: number): number {
  if (k >= 16) return (1 / 12 - (1 / 360 - 1 / 1260 / (k + 1) ** 2) / (k + 1) ** 2) / (k + 1);
  let exact = 0;
  for (let factor = 2; factor <= k; factor++) exact += Math.log(factor);
  return exact - stirling(k);
}

const stirling = (k: number): number => (k + 0.5) * Math.log(k + 1) - (k + 1) + 0.5 * Math.log(2 * Math.PI);

/** Knuth's product for a small rate; else Hörmann, "The transformed rejection method" (1993). */
export function poissonValue(bits: Philox, rate: number): number {
  if (!Number.isFinite(rate)) return Math.max(rate, 0);
  const uniform = uniformsOf(bits);
  if (rate < 10) {
    let count = 0;
    for (let product = uniform(), least = Math.exp(-rate); product > least; product *= uniform()) count++;
    return count;
  }
  const b = 0.931 + 2.53 * Math.sqrt(rate);
  const a = -0.059 + 0.02483 * b;
  for (;;) {
    const [u, v] = [uniform() - 0.5, uniform()];
    const edge = 0.5 - Math.abs(u);
    const k = Math.floor(((2 * a) / edge + b) * u + rate + 0.43);
    if (edge >= 0.07 && v <= 0.9277 - 3.6224 / (b - 2)) return k;
    if (k < 0 || (edge < 0.013 && v > edge)) continue;
    const height = Math.log((v * (1.1239 + 1.1328 / (b - 3.4))) / (a / edge ** 2 + b));
    if (height <= k * Math.log(rate) - rate - stirling(k) - stirlingTail(k)) return k;
  }
}

const isRare = (count: number, chance: number): boolean => count * Math.min(chance, 1 - chance) < 10;

/** The blocks that TensorFlow sets aside for each binomial value. */
export const binomialBlocks = (count: number, chance: number): number =>
  isRare(count, chance) ? 42 : BLOCKS_PER_VALUE;

/** Counts geometric waits for a small mean; else Hörmann, "The generation of binomial random variates" (1993). */
export function binomialValue(bits: Philox, count: number, chance: number): number {
  if (count <= 0 || chance <= 0) return 0;
  if (chance >= 1) return count;
  if (!Number.isFinite(count + chance)) return Number.NaN;
  if (chance > 0.5) return count - binomialValue(bits, count, 1 - chance);
  const uniform = uniformsOf(bits);
  if (isRare(count, chance)) {
    for (let successes = 0, trials = 0; ; successes++) {
      trials += Math.ceil(Math.log(uniform()) / Math.log1p(-chance));
      if (trials > count) return successes;
    }
  }
  const deviation = Math.sqrt(count * chance * (1 - chance));
  const b = 1.15 + 2.53 * deviation;
  const a = -0.0873 + 0.0248 * b + 0.01 * chance;
  const mode = Math.floor((count + 1) * chance);
  const logFactorials = (k: number): number =>
    stirling(k) + stirlingTail(k) + stirling(count - k) + stirlingTail(count - k);
  for (;;) {
    const [u, v] = [uniform() - 0.5, uniform()];
    const edge = 0.5 - Math.abs(u);
    const k = Math.floor(((2 * a) / edge + b) * u + count * chance + 0.5);
    if (edge >= 0.07 && v <= 0.92 - 4.2 / b) return k;
    if (k < 0 || k > count) continue;
    const height = Math.log((v * (2.83 + 5.1 / b) * deviation) / (a / edge ** 2 + b));
    if (height <= logFactorials(mode) - logFactorials(k) + (k - mode) * Math.log(chance / (1 - chance))) return k;
  }
}

/** Picks classes in proportion to `exp(logits)`. One whose logit is not finite is never picked. */
export function classPicker(logits: NumberArray): (bits: Philox) => number {
  let [most, total] = [Number.NEGATIVE_INFINITY, 0];
  for (const logit of logits) if (Number.isFinite(logit)) most = Math.max(most, logit);
  const sums = Float64Array.from(logits, (logit) => {
    if (Number.isFinite(logit)) total += Math.exp(logit - most);
    return total;
  });
  return (bits) => {
    const target = unitDouble(bits) * total;
    let low = 0;
    for (let high = sums.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (sums[middle] <= target) low = middle + 1;
      else high = middle;
    }
    return low;
  };
}
