// TensorFlow 1's resizing, which lines images up at their top left corner, and so gives other values than today's.
import { InvalidArgumentError } from "../../errors/errors.ts";
import { type Callable, defineOp } from "../../values/define.ts";
import { isTracing } from "../../values/dispatch.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { denseSpec, type Tensor, type TensorSpec } from "../../values/tensor.ts";
import * as p from "../params.ts";
import { imageDims, rankedImageDims, sizeIn, withSize } from "./frame.ts";
import { image, knownSize, methodAmong, pixels, size } from "./params.ts";
import { type Resizing, resizeOrigins, resizeSpec, runResize, targetSize } from "./resize.ts";
import { letterboxOrigins, letterboxSpec, runLetterbox } from "./resize-with-pad.ts";
import { requireResizable, resizedDtype, type Sampling } from "./resizing.ts";

/** In the order of their numbers in `tf.compat.v1.image.ResizeMethod`. */
const METHODS = ["bilinear", "nearest", "bicubic", "area"] as const;
type Method = (typeof METHODS)[number];

const named = methodAmong(METHODS);
const method: Param<Method> = {
  optional: true,
  convert: (value, ...rest) => named.convert(METHODS[(value ?? 0) as number] ?? value, ...rest),
};

function samplingOf(args: { method: Method; alignCorners: boolean; halfPixelCenters?: boolean }): Sampling {
  const { method, alignCorners, halfPixelCenters } = args;
  if (alignCorners && halfPixelCenters) {
    throw new InvalidArgumentError(
      "`alignCorners` and `halfPixelCenters` are two ways to line pixels up, and both are set.",
      {
        code: "conflicting-options",
        path: ["halfPixelCenters"],
        fix: "Set one of them.",
      },
    );
  }
  return { method, antialias: false, alignment: alignCorners ? "corners" : halfPixelCenters ? "centers" : "origin" };
}

function hasSize(args: Resizing): boolean {
  const dims = rankedImageDims(args.images, "images");
  const target = targetSize(args, dims);
  return sizeIn(dims).every((side, at) => side !== null && side === target[at]);
}

/**
 * Resizes an image or a batch as TensorFlow 1 did. One that is known to have the size already keeps its dtype.
 * @example tf.compat.v1.image.resizeImages([[[0], [8]]], [1, 4]) // [[[0], [4], [8], [8]]]
 */
export const resizeImages: (
  images: TensorLike,
  size: TensorLike,
  options?: { method?: Method; alignCorners?: boolean; preserveAspectRatio?: boolean },
) => Tensor = defineOp({
  name: "compat.v1.image.resizeImages",
  python: ["compat.v1.image.resize_images", "compat.v1.image.resize"],
  params: { images: image, size },
  options: { method, alignCorners: p.flag, preserveAspectRatio: p.flag },
  keepsTracedSpec: true,
  // A trace in TensorFlow does not work out the size that an aspect ratio gives.
  spec: (args) =>
    hasSize(args) && !(args.preserveAspectRatio && isTracing()) ? args.images.spec : resizeSpec(args, samplingOf(args)),
  run: (args, spec) =>
    spec.dtype === args.images.dtype && hasSize(args) ? args.images : runResize(args, samplingOf(args), spec),
  origin: { kind: "reduced", prepare: (args, result) => resizeOrigins(args, samplingOf(args), result) },
});

/** `tf.image.resizeWithPad` with TensorFlow 1's resizing. */
export const resizeImageWithPad: (
  image: TensorLike,
  targetHeight: number | Tensor,
  targetWidth: number | Tensor,
  options?: { method?: Method; alignCorners?: boolean },
) => Tensor = defineOp({
  name: "compat.v1.image.resizeImageWithPad",
  pythonParams: "...",
  params: { image, targetHeight: pixels, targetWidth: pixels },
  options: { method, alignCorners: p.flag },
  keepsTracedSpec: true,
  spec: (args) => letterboxSpec(args, samplingOf(args)),
  run: (args, spec) => runLetterbox(args, samplingOf(args), spec),
  origin: { kind: "reduced", prepare: (args) => letterboxOrigins(args, samplingOf(args)) },
});

function defineBatchResize(name: string, method: Method): Callable {
  const sampling = (args: { alignCorners: boolean }) => samplingOf({ ...args, method });
  return defineOp({
    name: `compat.v1.image.${name}`,
    pythonParams: method === "area" ? undefined : "... name half_pixel_centers",
    params: { images: image, size },
    options: { alignCorners: p.flag, ...(method !== "area" && { halfPixelCenters: p.flag }) } as {
      alignCorners: Param<boolean>;
    },
    spec(args): TensorSpec {
      const { images } = args;
      const dims = imageDims(images, "images", { ranks: [4, 4], Refusal: InvalidArgumentError });
      requireResizable(images, "images");
      const [height, width] = knownSize(args.size).map((side) => side && Math.max(side, 0));
      return denseSpec(
        withSize(dims ?? [null, null, null, null], height, width),
        resizedDtype(images.dtype, sampling(args)),
      );
    },
    run: (args, spec) => runResize(args, sampling(args), spec),
    origin: { kind: "reduced", prepare: (args, result) => resizeOrigins(args, sampling(args), result) },
  });
}

type BatchResize<Options = { alignCorners?: boolean; halfPixelCenters?: boolean }> = (
  images: TensorLike,
  size: TensorLike,
  options?: Options,
) => Tensor;

/** Resizes a batch by linear interpolation. With `halfPixelCenters` it equals `tf.image.resize`. */
export const resizeBilinear: BatchResize = defineBatchResize("resizeBilinear", "bilinear");
/** Resizes a batch by copying the nearest pixel, and keeps its dtype. */
export const resizeNearestNeighbor: BatchResize = defineBatchResize("resizeNearestNeighbor", "nearest");
/** Resizes a batch by cubic interpolation. */
export const resizeBicubic: BatchResize = defineBatchResize("resizeBicubic", "bicubic");
/** Resizes a batch by averaging the pixels that each new one covers. */
export const resizeArea: BatchResize<{ alignCorners?: boolean }> = defineBatchResize("resizeArea", "area");
