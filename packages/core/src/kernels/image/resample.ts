// Weighted sums of pixels. The float32 steps are TensorFlow's, so that a cast to uint8 agrees with it: a product that
// is added to something is not rounded first, as on a processor that fuses the two.
import { allocate } from "../buffers/storage.ts";
import type { Frame } from "./pixels.ts";
import type { Taps } from "./taps.ts";

const f = Math.fround;

/** Photos are read as they are, which spares a float copy of every pixel. Other dtypes are cast first. */
export type Samples = Uint8Array | Float32Array;

export const lengthOf = (taps: Taps): number => taps.splits.length - 1;

type RowWriter = (image: number, y: number, target: Float32Array) => void;

function byRows(frame: Frame, rows: Taps, columns: Taps, write: RowWriter): Float32Array {
  const [height, rowSize] = [lengthOf(rows), lengthOf(columns) * frame.channels];
  const result = allocate("float32", frame.batch * height * rowSize) as Float32Array;
  for (let row = 0; row < frame.batch * height; row++) {
    write(Math.floor(row / height), row % height, result.subarray(row * rowSize, (row + 1) * rowSize));
  }
  return result;
}

function blendRow(source: Samples, top: number, bottom: number, down: number, columns: Taps, target: Float32Array) {
  const { sources, weights } = columns;
  const channels = target.length / lengthOf(columns);
  for (let tap = 0, to = 0; tap < sources.length; tap += 2) {
    const across = weights[tap + 1];
    let left = sources[tap] * channels;
    let right = sources[tap + 1] * channels;
    for (let channel = 0; channel < channels; channel++, left++, right++) {
      const upper = f(source[top + left] + f(source[top + right] - source[top + left]) * across);
      const lower = f(source[bottom + left] + f(source[bottom + right] - source[bottom + left]) * across);
      target[to++] = upper + f(lower - upper) * down;
    }
  }
}

/** Bilinear interpolation. Expects `linearTaps`. */
export function blend(source: Samples, frame: Frame, rows: Taps, columns: Taps): Float32Array {
  const startOf = (image: number, tap: number) =>
    (image * frame.height + rows.sources[tap]) * frame.width * frame.channels;
  return byRows(frame, rows, columns, (image, y, target) =>
    blendRow(source, startOf(image, 2 * y), startOf(image, 2 * y + 1), rows.weights[2 * y + 1], columns, target),
  );
}

function addRow(source: Samples, from: number, weight: number, sums: Float32Array): void {
  for (let i = 0; i < sums.length; i++) sums[i] += source[from + i] * weight;
}

function sumColumns(source: Samples, from: number, columns: Taps, target: Float32Array): void {
  const { splits, sources, weights } = columns;
  const width = lengthOf(columns);
  const channels = target.length / width;
  for (let x = 0, to = 0; x < width; x++) {
    const end = splits[x + 1];
    for (let channel = from; channel < from + channels; channel++) {
      let sum = 0;
      for (let tap = splits[x]; tap < end; tap++)
        sum = f(sum + source[channel + sources[tap] * channels] * weights[tap]);
      target[to++] = sum;
    }
  }
}

/** Sums down the rows, then along the columns. */
export function filter(source: Samples, frame: Frame, rows: Taps, columns: Taps): Float32Array {
  const sums = new Float32Array(frame.width * frame.channels);
  return byRows(frame, rows, columns, (image, y, target) => {
    sums.fill(0);
    for (let tap = rows.splits[y]; tap < rows.splits[y + 1]; tap++) {
      addRow(source, (image * frame.height + rows.sources[tap]) * sums.length, rows.weights[tap], sums);
    }
    sumColumns(sums, 0, columns, target);
  });
}

/** Sums along the columns, then down the rows, and divides by the `area` that a result pixel covers. */
export function average(source: Samples, frame: Frame, rows: Taps, columns: Taps, area: number): Float32Array {
  const sums = allocate("float32", lengthOf(columns) * frame.channels) as Float32Array;
  const share = f(1 / f(area));
  return byRows(frame, rows, columns, (image, y, target) => {
    for (let tap = rows.splits[y]; tap < rows.splits[y + 1]; tap++) {
      sumColumns(source, (image * frame.height + rows.sources[tap]) * frame.width * frame.channels, columns, sums);
      addRow(sums, 0, rows.weights[tap], target);
    }
    for (let i = 0; i < target.length; i++) target[i] *= share;
  });
}
