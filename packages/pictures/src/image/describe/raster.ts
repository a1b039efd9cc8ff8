// Shrinks a part of an image to the pixels that the page draws.
import { markPadded } from "../../shared/describe/block.ts";
import { MARKS, partMiddle, partStart, type Region, type Span } from "../../shared/view/region.ts";
import type { Raster, ValueRange } from "../schema.ts";
import type { Frame } from "./frame.ts";

export interface RasterOptions {
  readonly side: number;
  readonly range: ValueRange;
  /** Of the image's own size. */
  readonly mask?: Frame;
  readonly isPadding?: (row: number, column: number) => boolean;
}

/** Where no value is out of range, this many along each side of a drawn pixel are enough. */
const SAMPLES = 3;
const CHECKER = [255, 204];

function isInRange({ values }: Frame, { low, high }: ValueRange): boolean {
  if (values instanceof Uint8Array && low <= 0 && high >= 255) return true;
  for (let at = 0; at < values.length; at++) if (!(values[at] >= low && values[at] <= high)) return false;
  return true;
}

/** Adds every `skip`th pixel of one row into `sums`. A value that is out of range is clipped, and marked. */
function addRow(
  frame: Frame,
  row: number,
  edges: Int32Array,
  skip: number,
  range: ValueRange,
  sums: Float64Array,
  marks: Uint8Array,
): void {
  const { values, channels } = frame;
  const [rowStep, pixelStep, channelStep] = frame.steps;
  const { low, high } = range;
  for (let channel = 0; channel < channels; channel++) {
    const start = row * rowStep + channel * channelStep;
    for (let x = 0; x < marks.length; x++) {
      let sum = 0;
      for (let column = edges[x]; column < edges[x + 1]; column += skip) {
        const value = values[start + column * pixelStep];
        if (value >= low && value <= high) sum += value - low;
        else if (!Number.isFinite(value)) marks[x] |= MARKS.nonfinite;
        else if (value < low) marks[x] |= MARKS.below;
        else {
          marks[x] |= MARKS.above;
          sum += high - low;
        }
      }
      sums[4 * x + channel] += sum / Math.ceil((edges[x + 1] - edges[x]) / skip);
    }
  }
}

/** Clear pixels are drawn over a checkerboard, so that only padding is left clear. */
function writeRow(rgba: Uint8ClampedArray, y: number, sums: Float64Array, gain: number, channels: number): void {
  const hasAlpha = channels % 2 === 0;
  for (let at = 0; at < rgba.length; at += 4) {
    const alpha = hasAlpha ? (sums[at + channels - 1] * gain) / 255 : 1;
    const behind = (1 - alpha) * CHECKER[((at >> 4) + (y >> 2)) & 1];
    for (let colour = 0; colour < 3; colour++) {
      rgba[at + colour] = sums[at + (channels > 2 ? colour : 0)] * gain * alpha + behind;
    }
    rgba[at + 3] = 255;
  }
}

/** Classes cannot be averaged, so each drawn pixel takes the one at its middle. */
function classesOf({ values, steps }: Frame, { rows, columns }: Region, width: number, height: number) {
  const classes = new Uint8Array(width * height);
  for (let y = 0, at = 0; y < height; y++) {
    const start = partMiddle(rows, height, y) * steps[0];
    for (let x = 0; x < width; x++) classes[at++] = values[start + partMiddle(columns, width, x) * steps[1]];
  }
  return classes;
}

/** Each drawn pixel is the mean of those that it covers, and has the marks of any of them. */
export function rasterOf(frame: Frame, region: Region, { side, range, mask, isPadding }: RasterOptions): Raster {
  const stored = ({ start, size }: Span) => ({ start: start / frame.ratio, size: Math.ceil(size / frame.ratio) });
  const [rows, columns] = [stored(region.rows), stored(region.columns)];
  const shrink = Math.max(1, Math.max(rows.size, columns.size) / side);
  const [height, width] = [rows, columns].map(({ size }) => Math.max(1, Math.round(size / shrink)));
  const skip = shrink > SAMPLES && isInRange(frame, range) ? Math.ceil(shrink / SAMPLES) : 1;
  const edges = Int32Array.from({ length: width + 1 }, (_, x) => partStart(columns, width, x));
  const isClasses = range.name === "classes" && frame.channels === 1;
  const [rgba, marks] = [new Uint8ClampedArray(4 * width * height), new Uint8Array(width * height)];
  const sums = new Float64Array(4 * width);
  for (let y = 0; y < height; y++) {
    const [top, bottom] = [partStart(rows, height, y), partStart(rows, height, y + 1)];
    const ownMarks = marks.subarray(y * width, (y + 1) * width);
    sums.fill(0);
    for (let row = top; row < bottom && !isClasses; row += skip) addRow(frame, row, edges, skip, range, sums, ownMarks);
    const gain = 255 / (range.high - range.low || 1) / Math.ceil((bottom - top) / skip);
    writeRow(rgba.subarray(4 * y * width, 4 * (y + 1) * width), y, sums, gain, frame.channels);
  }
  const classes = isClasses
    ? classesOf(frame, { rows, columns }, width, height)
    : mask && classesOf(mask, region, width, height);
  if (isPadding) markPadded(marks, width, region, isPadding);
  for (let at = 0; isPadding && at < marks.length; at++) {
    if (marks[at] !== MARKS.padding) continue;
    rgba[4 * at + 3] = 0;
    classes?.fill(0, at, at + 1);
  }
  return { width, height, rgba: new Uint8Array(rgba.buffer), marks: marks.some(Boolean) ? marks : undefined, classes };
}
