import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { OriginLookup } from "../../values/op.ts";
import { denseSpec, type Tensor, type TensorSpec } from "../../values/tensor.ts";
import * as p from "../params.ts";
import { knownTarget, type Target, windowOf } from "./crop.ts";
import { frameOf, requirePixels, withSize } from "./frame.ts";
import { dimsOrOneImage, picked, recheckImage } from "./moving.ts";
import { image, pixels } from "./params.ts";
import { centered, method } from "./resize.ts";
import {
  type ResizeMethod,
  requireResizable,
  resized,
  resizedDtype,
  resizedFrom,
  type Sampling,
  type Size,
} from "./resizing.ts";

const f = Math.fround;

interface Letterbox extends Target {
  readonly image: Tensor;
}

/** The size that the image takes inside the target, and the zeros above it and to its left. */
function layoutOf(args: Letterbox): { target: Size; size: Size; margins: Size } {
  const { height, width } = frameOf(args.image);
  const target = knownTarget(args) as Size;
  const ratio = Math.max(f(height / target[0]), f(width / target[1]));
  const exact = [f(height / ratio), f(width / ratio)];
  const [top, left] = exact.map((side, at) => Math.max(0, Math.floor(f(target[at] - side) / 2)));
  return { target, size: [Math.floor(exact[0]), Math.floor(exact[1])], margins: [top, left] };
}

export function letterboxSpec(args: Letterbox, sampling: Sampling): TensorSpec {
  const dims = dimsOrOneImage(args.image);
  requirePixels(args.image, "image");
  requireResizable(args.image, "image");
  return denseSpec(withSize(dims, ...knownTarget(args)), resizedDtype(args.image.dtype, sampling));
}

export function runLetterbox(args: Letterbox, sampling: Sampling, spec: TensorSpec): Tensor {
  recheckImage(args.image, spec);
  const { target, size, margins } = layoutOf(args);
  const inner = resized(args.image, size, sampling);
  return picked(inner, windowOf(frameOf(inner), [-margins[0], -margins[1]], target));
}

export function letterboxOrigins(args: Letterbox, sampling: Sampling): OriginLookup {
  const { target, size, margins } = layoutOf(args);
  const { channels } = frameOf(args.image);
  const cellsOf = resizedFrom(args.image, size, sampling);
  return (at) => {
    const pixel = Math.floor(at / channels);
    const row = Math.floor(pixel / target[1]);
    const [y, x] = [(row % target[0]) - margins[0], (pixel % target[1]) - margins[1]];
    if (y < 0 || x < 0 || y >= size[0] || x >= size[1]) return [];
    const inner = ((Math.floor(row / target[0]) * size[0] + y) * size[1] + x) * channels + (at % channels);
    return Array.from(cellsOf(inner), (cell) => ({ param: "image", cell }));
  };
}

/**
 * Resizes an image or a batch to fit the target without changing its proportions, and centres it among zeros.
 * @example tf.image.resizeWithPad([[[5]]], 1, 3) // [[[0], [5], [0]]]
 */
export const resizeWithPad: (
  image: TensorLike,
  targetHeight: number | Tensor,
  targetWidth: number | Tensor,
  options?: { method?: ResizeMethod; antialias?: boolean },
) => Tensor = defineOp({
  name: "image.resizeWithPad",
  pythonParams: "...",
  params: { image, targetHeight: pixels, targetWidth: pixels },
  options: { method, antialias: p.flag },
  keepsTracedSpec: true,
  spec: (args) => letterboxSpec(args, centered(args)),
  run: (args, spec) => runLetterbox(args, centered(args), spec),
  origin: { kind: "reduced", prepare: (args) => letterboxOrigins(args, centered(args)) },
});
