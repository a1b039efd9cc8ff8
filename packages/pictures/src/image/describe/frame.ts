import { errors, io } from "@rowsplit/core";
import { type AnyTensor, ByteStrings, makeTensor, unrecorded } from "@rowsplit/core/internal";
import { imageHeader } from "@rowsplit/core/internal/images";
import { type Block, blockAt } from "../../shared/describe/block.ts";
import { coreProse } from "../../shared/describe/language.ts";
import type { Index } from "../../shared/view/paths.ts";
import type { Axes } from "./recognise.ts";

/** One image's values, and how far apart its rows, pixels and channels lie among them. */
export interface Frame extends Block {
  readonly tensor: AnyTensor;
  readonly height: number;
  readonly width: number;
  readonly channels: number;
  readonly steps: readonly [row: number, pixel: number, channel: number];
  /** A JPEG is decoded this many times smaller than its height and width, where that is enough. */
  readonly ratio: number;
  readonly encoding?: string;
}

/** A few kilobytes can claim gigabytes of pixels. */
const MOST_PIXELS = 50_000_000;

/** A string is the reason why there is no image at `index`. */
export function frameAt(tensor: AnyTensor, index: Index, axes: Axes): Frame | string {
  const block = blockAt(tensor, index);
  if (block === undefined) return "Its rows differ in length.";
  const [first, second, third = 1] = block.dims;
  const [height, width, channels] = axes === "chw" ? [second, third, first] : [first, second, third];
  if (block.values.length === 0) return "It has no pixels.";
  if (channels > 4) return `It has ${channels} channels.`;
  const steps = axes === "chw" ? ([width, 1, height * width] as const) : ([width * channels, channels, 1] as const);
  return { ...block, tensor, height, width, channels, steps, ratio: 1 };
}

/** Decodes as TensorFlow would, with at least `side` pixels along the longer side if the image has so many. */
export function decodeFrame(bytes: Uint8Array, side: number): Frame | string {
  const header = imageHeader(bytes);
  if (header === null) return "These bytes are no image.";
  const { type, height, width } = header;
  if (height * width > MOST_PIXELS) return `It declares ${height} × ${width} pixels, which is too many to draw.`;
  const ratio = (type === "jpeg" && [8, 4, 2].find((each) => Math.max(height, width) / each >= side)) || 1;
  const contents = makeTensor("string", [], new ByteStrings(bytes, Int32Array.of(0, bytes.length)));
  try {
    const pixels = unrecorded(() =>
      ratio > 1 ? io.decodeJpeg(contents, { ratio }) : io.decodeImage(contents, { expandAnimations: false }),
    );
    const frame = frameAt(pixels, [], "hwc");
    return typeof frame === "string" ? frame : { ...frame, height, width, ratio, encoding: type.toUpperCase() };
  } catch (error) {
    if (!(error instanceof errors.RowsplitError)) throw error;
    return coreProse(error.problem).replace("`contents`", "It");
  }
}
