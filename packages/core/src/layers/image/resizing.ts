import { isFloat } from "../../dtypes/dtype.ts";
import { UnimplementedError, ValueError, WrongTypeError } from "../../errors/errors.ts";

import { resizeWithCropOrPad, windowOf } from "../../ops/image/crop.ts";
import { checkFitting, resizeFitted, surroundingsOf } from "../../ops/image/fit-aspect.ts";
import { requireNumbers, sizeIn } from "../../ops/image/frame.ts";
import { defineMove } from "../../ops/image/moving.ts";
import { floats, image, known, methodAmong } from "../../ops/image/params.ts";
import type { Size } from "../../ops/image/resizing.ts";
import { add, multiply } from "../../ops/math/binary.ts";
import { saturateCast } from "../../ops/math/bitcast.ts";
import { round } from "../../ops/math/unary.ts";
import * as p from "../../ops/params.ts";
import type { AnyTensor } from "../../values/any-tensor.ts";
import { chained } from "../../values/chained-origins.ts";
import type { ArgsOf } from "../../values/define.ts";
import type { AnyTensorLike, TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { sliceLength, sliceStart } from "../../values/slice.ts";
import type { Tensor } from "../../values/tensor.ts";
import { defineLayer } from "../define.ts";
import { castTo } from "../inputs.ts";
import type { Config, Layer, LayerOptions } from "../layer.ts";
import {
  changeDense,
  changeImages,
  dataFormat,
  type ImageInputs,
  type ImageLayer,
  imageInputs,
  side,
} from "./inputs.ts";

const INTERPOLATIONS = ["bilinear", "nearest", "bicubic", "lanczos3", "lanczos5", "area"] as const;

export interface ResizeOptions {
  interpolation?: (typeof INTERPOLATIONS)[number];
  /** Keeps the proportions by cutting the image to its middle. */
  cropToAspectRatio?: boolean;
  /** Keeps the proportions by padding with `fillValue`. */
  padToAspectRatio?: boolean;
  fillValue?: number;
  antialias?: boolean;
}

function fillFor({ dtype, shape }: AnyTensor, size: Size, fill: Tensor | null): number {
  const needsNone = () => surroundingsOf(sizeIn(shape.asList()) as Size, size)[0].every((margin) => margin === 0);
  if (isFloat(dtype) || needsNone() || (fill !== null && !isFloat(fill.dtype)))
    return fill === null ? 0 : (known(fill) as number);
  throw new WrongTypeError(
    `\`inputs\` is ${dtype}, and cannot be padded with a float, which \`fillValue\` is by default.`,
    {
      code: "wrong-literal-dtype",
      path: ["fillValue"],
      fix: "Give `fillValue` as a whole number, or cast the image to float32.",
    },
  );
}

export const resizeOptions = {
  interpolation: p.withDefault(methodAmong(INTERPOLATIONS), "bilinear"),
  cropToAspectRatio: p.flag,
  padToAspectRatio: p.flag,
  fillMode: p.withDefault(methodAmong(["constant"], ValueError, "filling"), "constant"),
  fillValue: p.optional(p.dense),
  antialias: p.flag,
  dataFormat,
};

export function resizeKeepingDtype(images: AnyTensor, size: Size, options: ArgsOf<typeof resizeOptions>): Tensor {
  checkFitting(options);
  const fillValue = options.padToAspectRatio ? fillFor(images, size, options.fillValue) : 0;
  const resized = resizeFitted(images, size, { ...options, fillValue });
  const { dtype } = images;
  return resized.dtype === dtype || isFloat(dtype) ? castTo(resized, dtype) : saturateCast(round(resized), dtype);
}

/**
 * Resizes an image or a batch, as `tf.image.resize` does. Outside a trace, integers are rounded and keep their dtype.
 * @example new tf.keras.layers.Resizing(1, 4)([[[0], [8]]]) // [[[0], [2], [6], [8]]]
 */
export const Resizing: new (height: number, width: number, options?: ResizeOptions & LayerOptions) => ImageLayer =
  defineLayer({
    name: "Resizing",
    params: { height: side, width: side },
    options: resizeOptions,
    inputs: imageInputs,
    call: ({ config }, inputs) =>
      changeImages(inputs, (images, isMask) => {
        const interpolation = isMask ? "nearest" : config.interpolation;
        return resizeKeepingDtype(images, [config.height, config.width], { ...config, interpolation });
      }),
    summary: ({ config }) => `to ${config.height} by ${config.width}`,
  });

/**
 * `inputs * scale + offset`, as float32. Either may have a number for each channel.
 * @example new tf.keras.layers.Rescaling(0.5, { offset: -1 })([0, 4]) // [-1, 1]
 */
export const Rescaling: new (
  scale: TensorLike,
  options?: LayerOptions & { offset?: TensorLike },
) => Layer<AnyTensorLike, AnyTensor> = defineLayer({
  name: "Rescaling",
  params: { scale: floats },
  options: { offset: p.withDefault(floats, 0) },
  inputs: p.tensor,
  call({ config: { scale, offset, dtype } }, inputs) {
    if (inputs.dtype === "string") requireNumbers(inputs, "inputs", undefined, UnimplementedError);
    return add(multiply(castTo(inputs, dtype), castTo(scale, dtype)), offset === 0 ? 0 : castTo(offset, dtype));
  },
});

/** Slices as Python does, so that a start before the edge of a small image counts back from its end. */
const sliceMiddle: (image: Tensor, size: Size) => Tensor = defineMove({
  name: "image.sliceMiddle",
  python: [],
  params: { image, size: p.anything as Param<Size> },
  unknownRank: "refused",
  size: () => [null, null],
  picks({ size }, frame) {
    const [[top, height], [left, width]] = [frame.height, frame.width].map((side, at) => {
      const start = Math.floor((side - size[at]) / 2);
      const slice = { start, stop: start + size[at], step: null };
      return [sliceStart(slice, side), sliceLength(slice, side)];
    });
    return windowOf(frame, [top, left], [height, width]);
  },
});

function centerCrop(
  { height, width, dtype }: Config & { height: number; width: number },
  inputs: ImageInputs,
): unknown {
  return changeDense(inputs, (given, isMask) => {
    const images = castTo(given, dtype);
    const [tall, wide] = sizeIn(images.shape.asList());
    if (tall === null || wide === null) return sliceMiddle(images, [height, width]);
    if (tall >= height && wide >= width) return resizeWithCropOrPad(images, height, width);
    const interpolation = isMask ? "nearest" : "bilinear";
    return castTo(resizeFitted(images, [height, width], { interpolation, cropToAspectRatio: true }), dtype);
  });
}

/**
 * Cuts the middle out of an image or a batch. A smaller image is cut to the same proportions and enlarged, unless a
 * trace does not know its size: then, as in Keras, it comes out too small.
 * @example new tf.keras.layers.CenterCrop(1, 1)([[[1], [2], [3]]]) // [[[2]]]
 */
export const CenterCrop: new (height: number, width: number, options?: LayerOptions) => ImageLayer = defineLayer({
  name: "CenterCrop",
  params: { height: side, width: side },
  options: { dataFormat },
  inputs: imageInputs,
  // What it does depends on what the trace knew.
  tracing: "inlined",
  call: ({ config }, inputs) => centerCrop(config, inputs),
  origin: chained(({ self, inputs }) => centerCrop((self as Layer).config as never, inputs as ImageInputs)),
  summary: ({ config }) => `to ${config.height} by ${config.width}`,
});
