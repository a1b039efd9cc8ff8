import { FLOAT_DTYPES, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import {
  AttributeError,
  type ErrorClass,
  FailedPreconditionError,
  InvalidArgumentError,
  ValueError,
  WrongTypeError,
} from "../../errors/errors.ts";
import { castStorage } from "../../kernels/buffers/cast.ts";
import type { TypedArray } from "../../kernels/buffers/storage.ts";
import * as kernels from "../../kernels/image/colour.ts";
import { linesOf, pickPixels } from "../../kernels/image/pixels.ts";
import { type Callable, defineOp } from "../../values/define.ts";
import { isTracing } from "../../values/dispatch.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Args, OriginRule } from "../../values/op.ts";
import { denseSpec, makeTensor, Tensor, type TensorSpec } from "../../values/tensor.ts";
import { moved } from "../origins.ts";
import { converted } from "./convert-dtype.ts";
import { imageDims, requireChannels, requireNumbers } from "./frame.ts";
import { floatImage, image } from "./params.ts";

/** Each result cell comes from the three channels of its pixel, which become `channels` cells. */
export function samePixel(param: string, channels = 3): OriginRule<Args> {
  return {
    kind: "reduced",
    prepare: () => (cell) => [0, 1, 2].map((channel) => ({ param, cell: 3 * Math.floor(cell / channels) + channel })),
  };
}

function withChannels({ shape, dtype }: Tensor, channels: number): TensorSpec {
  return denseSpec(shape.dims?.with(-1, channels) ?? null, dtype);
}

/** Runs a kernel on the image as float32 from 0 to 1, and gives the result the image's dtype again. */
export function inFloats(
  images: Tensor,
  dims: readonly number[],
  saturate: boolean,
  kernel: (values: Float32Array) => kernels.Floats,
): Tensor {
  const values = kernel(converted(images, "float32").storage as Float32Array);
  return converted(makeTensor("float32", dims, values), images.dtype, saturate);
}

/**
 * The brightness of each pixel, as one channel of the same dtype.
 * @example tf.image.rgbToGrayscale(tf.constant([[[255, 0, 0]]], { dtype: "uint8" })) // [[[76]]]
 */
export const rgbToGrayscale: (images: TensorLike) => Tensor = defineOp({
  name: "image.rgbToGrayscale",
  params: { images: image },
  spec({ images }) {
    requireNumbers(images, "images", NUMBER_DTYPES, AttributeError);
    // Where a size is unknown, TensorFlow counts the channels only when it has the pixels.
    if (images.shape.isFullyDefined()) requireChannels(images, "images", 3, InvalidArgumentError);
    return withChannels(images, 1);
  },
  run: ({ images }) =>
    inFloats(images, images.dims.with(-1, 1), false, (values) => kernels.mixChannels(values, [0.2989, 0.587, 0.114])),
  origin: samePixel("images", 1),
});

/**
 * Repeats the one channel of a grey image three times.
 * @example tf.image.grayscaleToRgb([[[7]]]) // [[[7, 7, 7]]]
 */
export const grayscaleToRgb: (images: TensorLike) => Tensor = defineOp({
  name: "image.grayscaleToRgb",
  params: { images: image },
  spec({ images }) {
    imageDims(images, "images", { ranks: [2, Number.POSITIVE_INFINITY] });
    requireChannels(images, "images", 1, ValueError);
    return withChannels(images, 3);
  },
  run({ images: { storage } }, spec) {
    const frame = { batch: storage.length, height: 1, width: 1, channels: 1 };
    return new Tensor(spec, pickPixels(storage, frame, { rows: linesOf(1, 1, 0), columns: linesOf(1, 1, 0, 3, 0) }));
  },
  origin: moved("images"),
});

function defineColourSpace(name: string, convert: ((values: kernels.Floats) => kernels.Floats) | number[]): Callable {
  const isMatrix = Array.isArray(convert);
  return defineOp({
    name: `image.${name}`,
    pythonParams: isMatrix ? "..." : undefined,
    params: { images: floatImage },
    spec({ images }) {
      const Refusal: ErrorClass = isMatrix ? InvalidArgumentError : isTracing() ? ValueError : FailedPreconditionError;
      requireNumbers(images, "images", FLOAT_DTYPES, isMatrix ? WrongTypeError : InvalidArgumentError);
      requireChannels(images, "images", 3, Refusal);
      return withChannels(images, 3);
    },
    run({ images: { storage, dtype } }, spec) {
      const precision = dtype === "float64" ? dtype : "float32";
      const values = castStorage(storage as TypedArray, dtype, precision) as kernels.Floats;
      return new Tensor(
        spec,
        castStorage(isMatrix ? kernels.mixChannels(values, convert) : convert(values), precision, dtype),
      );
    },
    origin: samePixel("images"),
  });
}

type Conversion = (images: TensorLike) => Tensor;

/**
 * Hue, saturation and value, each from 0 to 1, of float pixels from 0 to 1.
 * @example tf.image.rgbToHsv([0, 0.5, 0.5]) // [0.5, 1, 0.5]
 */
export const rgbToHsv: Conversion = defineColourSpace("rgbToHsv", kernels.rgbToHsv);
/** Undoes `rgbToHsv`. */
export const hsvToRgb: Conversion = defineColourSpace("hsvToRgb", kernels.hsvToRgb);
/** Brightness and two colour differences, of float pixels from 0 to 1. */
export const rgbToYuv: Conversion = defineColourSpace(
  "rgbToYuv",
  [0.299, 0.587, 0.114, -0.14714119, -0.28886916, 0.43601035, 0.61497538, -0.51496512, -0.10001026],
);
/** Undoes `rgbToYuv`. */
export const yuvToRgb: Conversion = defineColourSpace(
  "yuvToRgb",
  [1, 0, 1.13988303, 1, -0.394642334, -0.58062185, 1, 2.03206185, 0],
);
/** Brightness and NTSC's two colour axes, of float pixels from 0 to 1. */
export const rgbToYiq: Conversion = defineColourSpace(
  "rgbToYiq",
  [0.299, 0.587, 0.114, 0.59590059, -0.27455667, -0.32134392, 0.2115, -0.52273617, 0.31119955],
);
/** Undoes `rgbToYiq`. */
export const yiqToRgb: Conversion = defineColourSpace(
  "yiqToRgb",
  [1, 0.95598634, 0.6208248, 1, -0.27201283, -0.64720424, 1, -1.10674021, 1.70423049],
);
