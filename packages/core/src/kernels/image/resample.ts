// Weighted sums of pixels. The float32 steps are TensorFlow's, so that a cast to uint8 agrees with it: a product that
// is added to something is not rounded first, as on a processor that fuses the two.
import { allocate } from "../buffers/storage.ts";
import { BLOCK } from "../math/blocks.ts";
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

// For a block of one row's cells: the samples to the left and right of each, and its share of the right one.
const [LEFT, RIGHT, ACROSS] = [new Int32Array(BLOCK), new Int32Array(BLOCK), new Float64Array(BLOCK)];
/** Looking a byte up costs less than converting it. */
const BYTES = Float64Array.from({ length: 256 }, (_, byte) => byte);

/** A difference of bytes needs no rounding. */
function blendBytes(source: Samples, top: number, bottom: number, down: number, target: Float32Array): void {
  for (let i = 0; i < target.length; i++) {
    const topLeft = BYTES[source[(top + LEFT[i]) | 0]];
    const bottomLeft = BYTES[source[(bottom + LEFT[i]) | 0]];
    const upper = f(topLeft + (BYTES[source[(top + RIGHT[i]) | 0]] - topLeft) * ACROSS[i]);
    const lower = f(bottomLeft + (BYTES[source[(bottom + RIGHT[i]) | 0]] - bottomLeft) * ACROSS[i]);
    target[i] = upper + f(lower - upper) * down;
  }
}

function blendFloats(source: Samples, top: number, bottom: number, down: number, target: Float32Array): void {
  for (let i = 0; i < target.length; i++) {
    const topLeft = source[(top + LEFT[i]) | 0];
    const bottomLeft = source[(bottom + LEFT[i]) | 0];
    const upper = f(topLeft + f(source[(top + RIGHT[i]) | 0] - topLeft) * ACROSS[i]);
    const lower = f(bottomLeft + f(source[(bottom + RIGHT[i]) | 0] - bottomLeft) * ACROSS[i]);
    target[i] = upper + f(lower - upper) * down;
  }
}

function loadColumns({ sources, weights }: Taps, channels: number, from: number, size: number): void {
  for (let i = 0; i < size; i++) {
    const tap = 2 * Math.floor((from + i) / channels);
    const channel = (from + i) % channels;
    LEFT[i] = sources[tap] * channels + channel;
    RIGHT[i] = sources[tap + 1] * channels + channel;
    ACROSS[i] = weights[tap + 1];
  }
}

/** Bilinear interpolation. Expects `linearTaps`. */
export function blend(source: Samples, frame: Frame, rows: Taps, columns: Taps): Float32Array {
  const [height, rowSize] = [lengthOf(rows), lengthOf(columns) * frame.channels];
  const result = allocate("float32", frame.batch * height * rowSize) as Float32Array;
  const blendRow = source instanceof Uint8Array ? blendBytes : blendFloats;
  const startOf = (image: number, tap: number) =>
    (image * frame.height + rows.sources[tap]) * frame.width * frame.channels;
  for (let from = 0; from < rowSize; from += BLOCK) {
    const size = Math.min(BLOCK, rowSize - from);
    loadColumns(columns, frame.channels, from, size);
    for (let image = 0, to = from; image < frame.batch; image++) {
      for (let tap = 0; tap < 2 * height; tap += 2, to += rowSize) {
        const target = result.subarray(to, to + size);
        blendRow(source, startOf(image, tap), startOf(image, tap + 1), rows.weights[tap + 1], target);
      }
    }
  }
  return result;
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
