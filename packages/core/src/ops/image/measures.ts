// Differences between neighbouring pixels, and between two images.
import { FLOAT_DTYPES, SIGNED_DTYPES } from "../../dtypes/dtype.ts";
import { defineComposite } from "../../values/compose.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import { type Tuple, tuple } from "../../values/tuple.ts";
import { pad } from "../array/pad.ts";
import { stack } from "../array/stack.ts";
import { add, divide, multiply, subtract } from "../math/binary.ts";
import { cast } from "../math/cast.ts";
import { reduceMean, reduceSum } from "../math/reduce.ts";
import { abs, log, square } from "../math/unary.ts";
import * as p from "../params.ts";
import { converted } from "./convert-dtype.ts";
import { imageDims, rankedImageDims, requireNumbers } from "./frame.ts";
import { floatImage, image } from "./params.ts";

const EACH_IMAGE = { axis: [-3, -2, -1] };

const part = (images: Tensor, rows: string, columns: string): Tensor => images.get("...", rows, columns, ":");

function steps(images: Tensor, reach = 1): [down: Tensor, across: Tensor] {
  const [later, earlier] = [`${reach}:`, `:${-reach}`];
  return [
    subtract(part(images, later, ":"), part(images, earlier, ":")),
    subtract(part(images, ":", later), part(images, ":", earlier)),
  ];
}

/** Paddings for a batch. */
const margins = (rows: number[], columns: number[]): number[][] => [[0, 0], rows, columns, [0, 0]];

/**
 * For each image, the sum of the absolute differences between neighbouring pixels.
 * @example tf.image.totalVariation([[[1], [4]], [[1], [2]]]) // 6
 */
export const totalVariation: (images: TensorLike) => Tensor = defineComposite({
  name: "image.totalVariation",
  params: { images: image },
  run({ images }) {
    rankedImageDims(images, "images");
    requireNumbers(images, "images", SIGNED_DTYPES);
    const [down, across] = steps(images).map((differences) => reduceSum(abs(differences), EACH_IMAGE));
    return add(down, across);
  },
});

/** For a batch, each pixel's difference from the one below it and from the one to its right. The last ones are 0. */
export const imageGradients: (image: TensorLike) => Tuple<[dy: Tensor, dx: Tensor]> = defineComposite({
  name: "image.imageGradients",
  pythonParams: "...",
  params: { image },
  run({ image }) {
    rankedImageDims(image, "image", { ranks: [4, 4] });
    const [down, across] = steps(image);
    return tuple(pad(down, margins([0, 1], [0, 0])), pad(across, margins([0, 0], [0, 1])));
  },
});

/** For a batch of floats, the vertical and the horizontal Sobel gradient of each value, along a new last axis. */
export const sobelEdges: (image: TensorLike) => Tensor = defineComposite({
  name: "image.sobelEdges",
  pythonParams: "...",
  params: { image: floatImage },
  run({ image }) {
    imageDims(image, "image", { ranks: [4, 4] });
    requireNumbers(image, "image", FLOAT_DTYPES);
    const [down, across] = steps(pad(image, margins([1, 1], [1, 1]), { mode: "REFLECT" }), 2);
    const smoothed = (lineAt: (slice: string) => Tensor) =>
      add(add(lineAt(":-2"), lineAt("2:")), multiply(lineAt("1:-1"), 2));
    return stack([smoothed((at) => part(down, ":", at)), smoothed((at) => part(across, at, ":"))], { axis: -1 });
  },
});

/**
 * The peak signal-to-noise ratio of each pair of images, in decibels. `maxVal` is the value of white.
 * @example tf.image.psnr([[[0.5]]], [[[0.6]]], 1) // 20
 */
export const psnr: (a: TensorLike, b: TensorLike, maxVal: TensorLike) => Tensor = defineComposite({
  name: "image.psnr",
  params: { a: image, b: image, maxVal: p.dense },
  run({ a, b, maxVal }) {
    for (const [name, each] of Object.entries({ a, b }))
      imageDims(each, name, { ranks: [3, Number.POSITIVE_INFINITY] });
    const [first, second, white] = [a, b, cast(maxVal, a.dtype)].map((each) => converted(each, "float32"));
    const error = reduceMean(square(subtract(first, second)), EACH_IMAGE);
    return multiply(log(divide(square(white), error)), 10 / Math.LN10);
  },
});
