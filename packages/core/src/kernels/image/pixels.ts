import { checkSize } from "../../errors/limits.ts";
import { eachOf, joinStorage, takeRuns } from "../buffers/copy.ts";
import {
  allocateInts,
  allocateLike,
  type NumberArray,
  type Storage,
  wordsOf,
  zeroStorage,
} from "../buffers/storage.ts";
import { multiplesOf } from "../rows/splits.ts";
import { gridPositions } from "../rows/strides.ts";

/** The sizes of a batch of images, which is stored in this order. One image is a batch of 1. */
export interface Frame {
  readonly batch: number;
  readonly height: number;
  readonly width: number;
  readonly channels: number;
}

/** A result's pixel `(y, x)` is pixel number `rows[y] + columns[x]` of its image, or zeros if either is negative. */
export interface PixelPicks {
  readonly rows: Int32Array;
  readonly columns: Int32Array;
}

/** `length` lines of an axis of `size`, `stride` pixels apart, from `first` in steps of `step`. Those outside are -1. */
export function linesOf(size: number, stride: number, first: number, length = size, step = 1): Int32Array {
  return allocateInts(length).map((_, at) => {
    const line = first + at * step;
    return line >= 0 && line < size ? line * stride : -1;
  });
}

function copyPixels(source: NumberArray, row: number, columns: Int32Array, depth: number, to: NumberArray, at: number) {
  for (let x = 0; x < columns.length; x++, at += depth) {
    if (columns[x] < 0) continue;
    const from = (row + columns[x]) * depth;
    for (let channel = 0; channel < depth; channel++) to[at + channel] = source[from + channel];
  }
}

function copyImages(source: NumberArray, frame: Frame, { rows, columns }: PixelPicks, target: NumberArray): void {
  const { batch, height, width, channels } = frame;
  const [start, last] = [columns.findIndex((x) => x >= 0), columns.findLastIndex((x) => x >= 0)];
  if (start === -1) return;
  const isRun = columns.subarray(start, last + 1).every((x, at) => x === columns[start] + at);
  for (let image = 0, at = 0; image < batch; image++) {
    for (let y = 0; y < rows.length; y++, at += columns.length * channels) {
      if (rows[y] < 0) continue;
      const row = image * height * width + rows[y];
      if (isRun) {
        const run = source.subarray((row + columns[start]) * channels, (row + columns[last] + 1) * channels);
        target.set(run, at + start * channels);
      } else copyPixels(source, row, columns, channels, target, at);
    }
  }
}

/** Crops, pads, flips, turns and nearest neighbours. */
export function pickPixels(source: Storage, frame: Frame, picks: PixelPicks): Storage {
  const { batch, height, width, channels } = frame;
  const size = checkSize(batch * picks.rows.length * picks.columns.length * channels);
  if (!ArrayBuffer.isView(source)) {
    const lines = [picks.rows, picks.columns].map((offsets) => offsets.map((offset) => offset * channels));
    const offsets = [multiplesOf(height * width * channels, batch), ...lines, multiplesOf(1, channels)];
    const positions = gridPositions(offsets, source.length);
    return takeRuns(positions.includes(source.length) ? withEmpty(source) : source, eachOf(positions));
  }
  const target = allocateLike(source, size);
  if (size === 0) return target;
  if (source.BYTES_PER_ELEMENT === 8) {
    const [from, to] = [source, target].map((array) => wordsOf(array as BigInt64Array));
    copyImages(from, { ...frame, channels: 2 * channels }, picks, to);
  } else copyImages(source as NumberArray, frame, picks, target as NumberArray);
  return target;
}

const withEmpty = (strings: Storage): Storage => joinStorage([strings, zeroStorage("string", 1)]);
