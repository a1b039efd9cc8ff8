// What every form of resizing does, once its arguments are read.
import { type DType, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { checkSize } from "../../errors/limits.ts";
import { listText } from "../../errors/words.ts";
import { castStorage } from "../../kernels/buffers/cast.ts";
import type { Storage, TypedArray } from "../../kernels/buffers/storage.ts";
import { type Frame, pickPixels } from "../../kernels/image/pixels.ts";
import { average, blend, filter, lengthOf } from "../../kernels/image/resample.ts";
import * as taps from "../../kernels/image/taps.ts";
import type { AnyTensor } from "../../values/any-tensor.ts";
import { makeTensor, type Tensor } from "../../values/tensor.ts";
import { type Dim, productOf } from "../../values/tensor-shape.ts";
import { frameOf, requireNumbers, requirePixels, samplesOf, withSize } from "./frame.ts";

const f = Math.fround;

/** The ways to resize an image. `"nearest"` keeps the dtype and invents no values, so it is the one for masks. */
export const ResizeMethod = Object.freeze({
  BILINEAR: "bilinear",
  NEAREST_NEIGHBOR: "nearest",
  BICUBIC: "bicubic",
  AREA: "area",
  LANCZOS3: "lanczos3",
  LANCZOS5: "lanczos5",
  GAUSSIAN: "gaussian",
  MITCHELLCUBIC: "mitchellcubic",
} as const);
export type ResizeMethod = (typeof ResizeMethod)[keyof typeof ResizeMethod];

export interface Sampling {
  readonly method: ResizeMethod;
  readonly alignment: taps.Alignment;
  readonly antialias: boolean;
}

export type Size<D = number> = readonly [height: D, width: D];

const RESIZABLE = NUMBER_DTYPES.filter((dtype) => !["uint32", "uint64"].includes(dtype));

export function requireResizable(images: AnyTensor, name: string): void {
  requireNumbers(images, name, RESIZABLE);
}

export function resizedDtype(dtype: DType, { method }: Sampling): DType {
  return method === "nearest" ? dtype : "float32";
}

/** The largest size within `box` that has the proportions of `size`. */
export function sizeWithin(size: Size<Dim>, box: Size<Dim>): Size<Dim> {
  if ([...size, ...box].includes(null)) return [null, null];
  const [[height, width], [most, widest]] = [size, box] as Size[];
  const scale = Math.min(f(most / height), f(widest / width));
  return [height, width].map((side) => taps.roundToEven(f(scale * side)) || 0) as [number, number];
}

function tapsAlong(size: number, length: number, { method, alignment, antialias }: Sampling): taps.Taps {
  if (method === "nearest") return taps.nearestTaps(size, length, alignment);
  if (method === "area") return taps.areaTaps(size, length, alignment);
  if (method === "bilinear" && !antialias) return taps.bilinearTaps(size, length, alignment);
  if (method === "bicubic" && !antialias) return taps.bicubicTaps(size, length, alignment);
  return taps.filterTaps(size, length, method, antialias);
}

function resample(images: Tensor, [height, width]: Size, sampling: Sampling): Storage {
  const frame = frameOf(images);
  const { method, alignment, antialias } = sampling;
  const isBlend = method === "bilinear" && !antialias;
  if (isBlend && height === frame.height && width === frame.width) {
    return castStorage(images.storage as TypedArray, images.dtype, "float32");
  }
  const [rows, columns] = [tapsAlong(frame.height, height, sampling), tapsAlong(frame.width, width, sampling)];
  if (method === "nearest") {
    return pickPixels(images.storage, frame, {
      rows: rows.sources.map((y) => y * frame.width),
      columns: columns.sources,
    });
  }
  if (method !== "area") return (isBlend ? blend : filter)(samplesOf(images), frame, rows, columns);
  const area =
    (taps.scaleOf(frame.height, height, alignment) || 1) * (taps.scaleOf(frame.width, width, alignment) || 1);
  return average(samplesOf(images), frame, rows, columns, area);
}

/** The longest side of a resized image. Each of its lines has a table of weights. */
const LONGEST_SIDE = 2 ** 20;

export function requireSides(images: Tensor, size: Size): void {
  const { height, width } = frameOf(images);
  if (Math.min(...size) <= 0) {
    throw new InvalidArgumentError(
      `An image of ${height} by ${width} pixels would be resized to \`${listText(size)}\`, which leaves no pixels.`,
      {
        code: "bad-image-size",
        expected: "at least 1",
        actual: Math.min(...size),
        fix: "Ask for at least 1 pixel on each side. A side that is computed from an aspect ratio can round down to 0.",
      },
    );
  }
  checkSize(Math.max(...size), "pixels along one side", LONGEST_SIDE);
}

export function resized(images: Tensor, size: Size, sampling: Sampling): Tensor {
  requirePixels(images, "images", InvalidArgumentError);
  requireSides(images, size);
  const dims = withSize(images.dims, ...size);
  checkSize(productOf(dims));
  return makeTensor(resizedDtype(images.dtype, sampling), dims, resample(images, size, sampling));
}

/** The cells of a batch that the taps weigh into one cell of the result. */
export function* cellsUnder(frame: Frame, rows: taps.Taps, columns: taps.Taps, cell: number): Iterable<number> {
  const pixel = Math.floor(cell / frame.channels);
  const row = Math.floor(pixel / lengthOf(columns));
  const firstRow = Math.floor(row / lengthOf(rows)) * frame.height;
  const xs = taps.linesUnder(columns, pixel % lengthOf(columns));
  for (const y of taps.linesUnder(rows, row % lengthOf(rows))) {
    for (const x of xs) yield ((firstRow + y) * frame.width + x) * frame.channels + (cell % frame.channels);
  }
}

/** For each cell of `resized(images, size, sampling)`, the cells of `images` that made it. */
export function resizedFrom(images: Tensor, size: Size, sampling: Sampling): (cell: number) => Iterable<number> {
  const frame = frameOf(images);
  const [rows, columns] = [tapsAlong(frame.height, size[0], sampling), tapsAlong(frame.width, size[1], sampling)];
  return (cell) => cellsUnder(frame, rows, columns, cell);
}
