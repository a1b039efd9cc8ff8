// The rarer functions of floats. Each costs far more than a call, so they share one loop.
import { DOUBLES } from "./blocks.ts";
import type { Arithmetic } from "./elementwise.ts";

const [x, y] = DOUBLES;

export function ofFloats(compute: (x: number, y: number) => number): Arithmetic {
  return {
    float: (n) => {
      for (let i = 0; i < n; i++) x[i] = compute(x[i], y[i]);
    },
  };
}

export function ofOneFloat(compute: (x: number) => number): Arithmetic {
  return ofFloats((value) => compute(value));
}

const ROOT_PI = Math.sqrt(Math.PI);
/** Below this the power series is quick, and above it the continued fraction. */
const SERIES_END = 2;

export function erf(value: number): number {
  if (!(Math.abs(value) < SERIES_END)) return Math.sign(value) * (1 - erfc(Math.abs(value)));
  let sum = value;
  for (let n = 1, term = value; Math.abs(term) > 1e-17 * Math.abs(sum); n++) {
    term *= (2 * value * value) / (2 * n + 1);
    sum += term;
  }
  return (2 / ROOT_PI) * Math.exp(-value * value) * sum;
}

export function erfc(value: number): number {
  if (value < SERIES_END) return 1 - erf(value);
  let fraction = value;
  for (let n = 80; n > 0; n--) fraction = value + n / 2 / fraction;
  return Math.exp(-value * value) / ROOT_PI / fraction;
}

export function erfinv(value: number): number {
  const size = Math.abs(value);
  if (!(size < 1)) return size === 1 ? value * Number.POSITIVE_INFINITY : Number.NaN;
  // Newton's method, from a guess that is a little too large.
  let root = Math.sqrt(-Math.log1p(-size * size));
  for (let step = 0; step < 30; step++) {
    const gap = size < 0.5 ? erf(root) - size : Math.log((1 - size) / erfc(root)) * erfc(root);
    const change = (gap * ROOT_PI * Math.exp(root * root)) / 2;
    root -= change;
    if (Math.abs(change) <= 1e-15 * root) break;
  }
  return Math.sign(value) * root;
}

export function lgamma(value: number): number {
  if (!Number.isFinite(value)) return Math.abs(value);
  if (value <= 0 && Number.isInteger(value)) return Number.POSITIVE_INFINITY;
  if (value < 0) return Math.log(Math.PI / Math.abs(Math.sin(Math.PI * (value % 1)))) - lgamma(1 - value);
  if (value === 1 || value === 2) return 0;
  // Stirling's series needs a large argument.
  let [large, product] = [value, 1];
  while (large < 20) product *= large++;
  const inverse = 1 / (large * large);
  const tail = (1 / 12 - inverse * (1 / 360 - inverse * (1 / 1260 - inverse / 1680))) / large;
  return (large - 0.5) * Math.log(large) - large + Math.log(2 * Math.PI) / 2 + tail - Math.log(product);
}

export const softplus = (value: number): number => Math.max(value, 0) + Math.log1p(Math.exp(-Math.abs(value)));
