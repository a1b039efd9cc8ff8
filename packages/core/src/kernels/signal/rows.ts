// Transforms of each row of a matrix. Complex values are their real and imaginary parts in turn.
import type { NumberArray } from "../buffers/storage.ts";
import { allocatePairs, fourierTransform, inverseOf, multiplyBy, turns } from "./fft.ts";

/** The first half of the spectrum of each row, which is first cut or padded to `size`. */
export function realSpectra(source: NumberArray, rows: number, size: number, target: NumberArray): void {
  const [width, kept] = [source.length / rows, target.length / rows];
  const [transform, work] = [fourierTransform(size), allocatePairs(size)];
  for (let row = 0; row < rows; row++) {
    work.fill(0);
    for (let at = 0; at < width && at < size; at++) work[2 * at] = source[row * width + at];
    transform(work);
    // These are 0 for a real signal, whatever rounding leaves there.
    work[1] = 0;
    if (size % 2 === 0) work[size + 1] = 0;
    target.set(work.subarray(0, kept), row * kept);
  }
}

/** Undoes `realSpectra`. */
export function realSignals(source: NumberArray, rows: number, size: number, target: NumberArray): void {
  const width = source.length / rows / 2;
  const [transform, work] = [inverseOf(fourierTransform(size)), allocatePairs(size)];
  for (let row = 0; row < rows; row++) {
    work.fill(0);
    for (let k = 0; k < width && 2 * k <= size; k++) {
      const [from, mirror] = [2 * (row * width + k), 2 * ((size - k) % size)];
      work[2 * k] = work[mirror] = source[from];
      work[2 * k + 1] = source[from + 1];
      work[mirror + 1] = -source[from + 1];
    }
    transform(work);
    for (let at = 0; at < size; at++) target[row * size + at] = work[2 * at];
  }
}

/** Transforms `pairs` in place along an axis of `size` values, which lie `stride` apart. */
export function transformAxis(pairs: Float64Array, size: number, stride: number, isInverse: boolean): void {
  const [forward, work] = [fourierTransform(size), allocatePairs(size)];
  const transform = isInverse ? inverseOf(forward) : forward;
  for (let line = 0; line < pairs.length / 2 / size; line++) {
    const first = Math.floor(line / stride) * size * stride + (line % stride);
    const placeOf = (at: number): number => 2 * (first + (at >> 1) * stride) + (at & 1);
    for (let at = 0; at < work.length; at++) work[at] = pairs[placeOf(at)];
    transform(work);
    for (let at = 0; at < work.length; at++) pairs[placeOf(at)] = work[at];
  }
}

/** `y[k]` is `after(k)` times the sum of `before(j) * x[j] * cos(π * (j + a) * (k + b) / period)`, as in every DCT. */
export interface Cosines {
  readonly a: number;
  readonly b: number;
  readonly period: number;
  before(j: number): number;
  after(k: number): number;
}

/** Each row is first cut or padded to `size`. */
export function cosineSums(source: NumberArray, rows: number, size: number, form: Cosines, target: NumberArray): void {
  const { a, b, period } = form;
  const [width, transform, work] = [source.length / rows, fourierTransform(2 * period), allocatePairs(2 * period)];
  const first = turns(size, (j) => (Math.PI * j * b) / period);
  const last = turns(size, (k) => (Math.PI * a * (k + b)) / period);
  for (let row = 0; row < rows; row++) {
    work.fill(0);
    for (let j = 0; j < width && j < size; j++) work[2 * j] = form.before(j) * source[row * width + j];
    multiplyBy(work, first);
    transform(work);
    multiplyBy(work, last);
    for (let k = 0; k < size; k++) target[row * size + k] = form.after(k) * work[2 * k];
  }
}
