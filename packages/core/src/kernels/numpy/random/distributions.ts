// One draw from each distribution, by the published method that numpy uses, so that a seed gives numpy's numbers.
import { lgamma } from "../../math/special.ts";
import { LegacySource, type ModernSource, type Source } from "./sources.ts";

/** Marsaglia and Tsang, "A Simple Method for Generating Gamma Variables" (2000), and rejection for a shape below 1. */
function gamma(source: Source, shape: number): number {
  if (shape === 0 || shape === 1) return shape && source.exponential();
  while (shape < 1) {
    const [u, v] = [source.double(), source.exponential()];
    const y = u <= 1 - shape ? 0 : -Math.log((1 - u) / shape);
    const x = (u <= 1 - shape ? u : 1 - shape + shape * y) ** (1 / shape);
    if (x <= v + y) return x;
  }
  for (const b = shape - 1 / 3, c = 1 / Math.sqrt(9 * b); ; ) {
    const x = source.normal();
    const root = 1 + c * x;
    if (root <= 0) continue;
    const [v, u] = [root * root * root, source.double()];
    if (u < 1 - 0.0331 * (x * x) * (x * x) || Math.log(u) < 0.5 * x * x + b * (1 - v + Math.log(v))) return b * v;
  }
}

/** Jöhnk's method for small parameters, and otherwise a ratio of gammas. */
function beta(source: Source, a: number, b: number): number {
  while (a <= 1 && b <= 1) {
    const [u, v] = [source.double(), source.double()];
    const [x, y] = [u ** (1 / a), v ** (1 / b)];
    if (x + y <= 1) return x + y > 0 ? x / (x + y) : 1 / (1 + Math.exp(Math.log(v) / b - Math.log(u) / a));
  }
  const first = gamma(source, a);
  return first / (first + gamma(source, b));
}

/** Products of uniforms, and from a mean of 10 on, Hörmann's transformed rejection (1993). */
function poisson(source: Source, mean: number): number {
  if (mean === 0) return 0;
  if (mean < 10) {
    let count = 0;
    for (let product = source.double(); product > Math.exp(-mean); product *= source.double()) count++;
    return count;
  }
  const b = 0.931 + 2.53 * Math.sqrt(mean);
  const a = -0.059 + 0.02483 * b;
  for (;;) {
    const [u, v] = [source.double() - 0.5, source.double()];
    const margin = 0.5 - Math.abs(u);
    const k = Math.floor(((2 * a) / margin + b) * u + mean + 0.43);
    if (margin >= 0.07 && v <= 0.9277 - 3.6224 / (b - 2)) return k;
    if (k < 0 || (margin < 0.013 && v > margin)) continue;
    const height = Math.log((v * (1.1239 + 1.1328 / (b - 3.4))) / (a / (margin * margin) + b));
    if (height <= -mean + k * Math.log(mean) - lgamma(k + 1)) return k;
  }
}

function binomialByInversion(source: Source, n: number, p: number): number {
  const bound = Math.min(n, n * p + 10 * Math.sqrt(n * p * (1 - p) + 1));
  for (;;) {
    for (let k = 0, u = source.double(), mass = Math.exp(n * Math.log1p(-p)); k <= bound; k++) {
      if (u <= mass) return k;
      u -= mass;
      mass *= ((n - k) * p) / ((k + 1) * (1 - p));
    }
  }
}

/** BTPE, from Kachitvichyanukul and Schmeiser, "Binomial Random Variate Generation" (1988), with the exact last test. */
function binomialByRejection(source: Source, n: number, p: number): number {
  const peak = n * p + p;
  const mode = Math.floor(peak);
  const half = Math.floor(2.195 * Math.sqrt(n * p * (1 - p)) - 4.6 * (1 - p)) + 0.5;
  const [left, right, c] = [mode + 0.5 - half, mode + 0.5 + half, 0.134 + 20.5 / (15.3 + mode)];
  const [fall, rise] = [(peak - left) / (peak - left * p), (right - peak) / (right * (1 - p))].map(
    (a) => a + (a * a) / 2,
  );
  const middle = half * (1 + 2 * c);
  const lower = middle + c / fall;
  const logMass = (k: number): number => k * Math.log(p / (1 - p)) - lgamma(k + 1) - lgamma(n - k + 1);
  for (;;) {
    const [u, v] = [source.double() * (lower + c / rise), source.double()];
    if (u <= half) return Math.floor(mode + 0.5 - half * v + u);
    const x = u <= middle ? left + (u - half) / c : u <= lower ? left + Math.log(v) / fall : right - Math.log(v) / rise;
    const inTail = u <= lower ? v * (u - middle) * fall : v * (u - lower) * rise;
    const height = u <= middle ? v * c + 1 - Math.abs(mode - x + 0.5) / half : inTail;
    const k = Math.floor(x);
    if (k >= 0 && k <= n && Math.log(height) <= logMass(k) - logMass(mode)) return k;
  }
}

function binomial(source: Source, n: number, p: number): number {
  if ((n === 0 || p === 0) && !(source instanceof LegacySource)) return 0;
  const rarer = Math.min(p, 1 - p);
  const count = (rarer * n <= 30 ? binomialByInversion : binomialByRejection)(source, n, rarer);
  return p <= 0.5 ? count : n - count;
}

function geometric(source: Source, p: number): number {
  if (p < 1 / 3) return Math.ceil(-source.exponential() / Math.log1p(-p));
  let trials = 1;
  for (let u = source.double(), mass = p, sum = p; u > sum; sum += mass, trials++) mass *= 1 - p;
  return trials;
}

function laplace(source: Source): number {
  const u = source.double();
  return u >= 0.5 ? -Math.log(2 - u - u) : u > 0 ? Math.log(u + u) : laplace(source);
}

export const DISTRIBUTIONS: Readonly<Record<string, (source: Source, a: number, b: number) => number>> = {
  uniform: (source) => source.double(),
  normal: (source) => source.normal(),
  exponential: (source) => source.exponential(),
  uniform32: (source) => (source as ModernSource).single(),
  normal32: (source) => (source as ModernSource).normal(true),
  laplace,
  gamma,
  beta,
  poisson,
  binomial,
  geometric,
  student: (source, df) => (Math.sqrt(df / 2) * source.normal()) / Math.sqrt(gamma(source, df / 2)),
};
