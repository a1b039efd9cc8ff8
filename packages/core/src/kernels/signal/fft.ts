import { allocate } from "../buffers/storage.ts";

/** Turns complex values, as real and imaginary parts in turn, into their discrete Fourier transform, in place. */
export type Transform = (pairs: Float64Array) => void;

export const allocatePairs = (size: number): Float64Array => allocate("float64", 2 * size) as Float64Array;

/** The points `exp(-i * angleAt(k))`. */
export function turns(size: number, angleAt: (k: number) => number): Float64Array {
  const points = allocatePairs(size);
  for (let k = 0; k < size; k++) {
    points[2 * k] = Math.cos(angleAt(k));
    points[2 * k + 1] = -Math.sin(angleAt(k));
  }
  return points;
}

/** Multiplies the first values of `pairs` by those of `factors`. */
export function multiplyBy(pairs: Float64Array, factors: Float64Array): void {
  for (let at = 0; at < factors.length; at += 2) {
    const real = pairs[at];
    pairs[at] = real * factors[at] - pairs[at + 1] * factors[at + 1];
    pairs[at + 1] = real * factors[at + 1] + pairs[at + 1] * factors[at];
  }
}

function conjugate(pairs: Float64Array, scale: number): void {
  for (let at = 0; at < pairs.length; at += 2) {
    pairs[at] *= scale;
    pairs[at + 1] = 0 - scale * pairs[at + 1];
  }
}

export function inverseOf(transform: Transform): Transform {
  return (pairs) => {
    conjugate(pairs, 1);
    transform(pairs);
    conjugate(pairs, 2 / pairs.length);
  };
}

function reverseBits(pairs: Float64Array, size: number): void {
  for (let at = 1, other = 0; at < size; at++) {
    let bit = size >> 1;
    for (; other & bit; bit >>= 1) other ^= bit;
    other ^= bit;
    if (at >= other) continue;
    for (let part = 0; part < 2; part++) {
      const held = pairs[2 * at + part];
      pairs[2 * at + part] = pairs[2 * other + part];
      pairs[2 * other + part] = held;
    }
  }
}

/** Cooley and Tukey's, for a power of two. */
function radixTwo(size: number): Transform {
  const roots = turns(size >> 1, (k) => (2 * Math.PI * k) / size);
  // The cosine of a right angle comes out as 6e-17, which would show where TensorFlow has 0.
  if (size >= 4) roots[size >> 1] = 0;
  return (pairs) => {
    reverseBits(pairs, size);
    for (let half = 2, step = size; half <= size; half *= 2, step >>= 1) {
      for (let start = 0; start < 2 * size; start += 2 * half) {
        for (let a = start, b = start + half, root = 0; a < start + half; a += 2, b += 2, root += step) {
          const real = pairs[b] * roots[root] - pairs[b + 1] * roots[root + 1];
          const imaginary = pairs[b] * roots[root + 1] + pairs[b + 1] * roots[root];
          pairs[b] = pairs[a] - real;
          pairs[b + 1] = pairs[a + 1] - imaginary;
          pairs[a] += real;
          pairs[a + 1] += imaginary;
        }
      }
    }
  };
}

export const enclosingPowerOfTwo = (size: number): number => (size <= 1 ? 1 : 2 ** (32 - Math.clz32(size - 1)));

/** Bluestein's, for any size: a convolution with a chirp, made by transforms of a power of two. */
function chirped(size: number): Transform {
  const padded = enclosingPowerOfTwo(2 * size - 1);
  const [work, filter, forward] = [allocatePairs(padded), allocatePairs(padded), radixTwo(padded)];
  const [chirp, backward] = [turns(size, (k) => (Math.PI * ((k * k) % (2 * size))) / size), inverseOf(forward)];
  for (let k = 0; k < size; k++) {
    for (const at of [k, (padded - k) % padded]) filter.set([chirp[2 * k], -chirp[2 * k + 1]], 2 * at);
  }
  forward(filter);
  return (pairs) => {
    work.fill(0).set(pairs);
    multiplyBy(work, chirp);
    forward(work);
    multiplyBy(work, filter);
    backward(work);
    multiplyBy(work, chirp);
    pairs.set(work.subarray(0, pairs.length));
  };
}

/** A pipeline asks for the same size for each element. A large one is not worth its memory. */
let last: { readonly size: number; readonly transform: Transform } | undefined;
const LARGEST_KEPT = 2 ** 16;

/** Expects a size of at least 1. */
export function fourierTransform(size: number): Transform {
  if (last?.size === size) return last.transform;
  const transform = size === enclosingPowerOfTwo(size) ? radixTwo(size) : chirped(size);
  if (size <= LARGEST_KEPT) last = { size, transform };
  return transform;
}
