import { isFloat, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { AttributeError, InvalidArgumentError, UnimplementedError } from "../../errors/errors.ts";
import { scaleContrast, scaleSaturation, turnHue } from "../../kernels/image/colour.ts";
import { standardize } from "../../kernels/image/levels.ts";
import { defineComposite } from "../../values/compose.ts";
import { defineOp } from "../../values/define.ts";
import { isTracing } from "../../values/dispatch.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Args, OriginRule } from "../../values/op.ts";
import { denseSpec, Tensor } from "../../values/tensor.ts";
import { productOf } from "../../values/tensor-shape.ts";
import { add, multiply, pow } from "../math/binary.ts";
import { cast } from "../math/cast.ts";
import * as p from "../params.ts";

import { inFloats, samePixel } from "./colour-spaces.ts";
import { converted } from "./convert-dtype.ts";
import { frameOf, imageDims, requireChannels, requireNumbers, requirePixels, samplesOf } from "./frame.ts";
import { image, read, real, requireAmount } from "./params.ts";

const ANY_BATCH = [3, Number.POSITIVE_INFINITY] as const;

/** Applies `change` to the image as floats from 0 to 1. Integers are clipped on the way back. */
function adjusted(image: Tensor, change: (floats: Tensor) => Tensor): Tensor {
  requireNumbers(image, "image", NUMBER_DTYPES, AttributeError);
  const keepsDtype = isFloat(image.dtype) && image.dtype !== "float64";
  return converted(change(keepsDtype ? image : converted(image, "float32")), image.dtype, true);
}

/**
 * Adds `delta` to every value, on the scale where white is 1. Floats are not clipped.
 * @example tf.image.adjustBrightness(tf.constant([0, 250], { dtype: "uint8" }), 0.1) // [25, 255]
 */
export const adjustBrightness: (image: TensorLike, delta: TensorLike) => Tensor = defineComposite({
  name: "image.adjustBrightness",
  pythonParams: "...",
  params: { image, delta: p.floats },
  run: ({ image, delta }) => adjusted(image, (floats) => add(floats, cast(delta as Tensor, floats.dtype))),
});

/**
 * `gain * image ** gamma`, on the scale where white is 1.
 * @example tf.image.adjustGamma([0.5], { gamma: 2 }) // [0.25]
 */
export const adjustGamma: (image: TensorLike, options?: { gamma?: number | Tensor; gain?: number | Tensor }) => Tensor =
  defineComposite({
    name: "image.adjustGamma",
    pythonParams: "...",
    params: { image },
    options: { gamma: p.withDefault(real, 1), gain: p.withDefault(real, 1) },
    run({ image, gamma, gain }) {
      requireAmount("gamma", gamma, "at least 0", (value) => value >= 0);
      return adjusted(image, (floats) => multiply(pow(floats, gamma), gain));
    },
  });

/** Each result cell comes from its whole image, or from its own channel of it. */
function sameImage(param: string, byChannel: boolean): OriginRule<Args> {
  return {
    kind: "reduced",
    prepare(args) {
      const { height, width, channels } = frameOf(args[param] as Tensor);
      const [size, step] = [height * width * channels, byChannel ? channels : 1];
      return function* (at) {
        const first = at - (at % size);
        for (let cell = first + (at % step); cell < first + size; cell += step) yield { param, cell };
      };
    },
  };
}

function adjustableSpec(image: Tensor, name: string, needsColour: boolean) {
  requireNumbers(image, name, NUMBER_DTYPES, AttributeError);
  imageDims(image, name, { ranks: ANY_BATCH, Refusal: InvalidArgumentError });
  // TensorFlow counts the channels only when it has the pixels.
  if (needsColour && !isTracing()) requireChannels(image, name, 3, InvalidArgumentError);
  return image.spec;
}

/**
 * Scales each value's distance from the mean of its channel in its image.
 * @example tf.image.adjustContrast([[[0.25], [0.75]]], 2) // [[[0], [1]]]
 */
export const adjustContrast: (images: TensorLike, contrastFactor: number | Tensor) => Tensor = defineOp({
  name: "image.adjustContrast",
  pythonParams: "...",
  params: { images: image, contrastFactor: real },
  spec: ({ images }) => adjustableSpec(images, "images", false),
  run({ images, contrastFactor }) {
    const [size, { channels }] = [productOf(images.dims.slice(-3)), frameOf(images)];
    return inFloats(images, images.dims, true, (values) => scaleContrast(values, size, channels, read(contrastFactor)));
  },
  origin: sameImage("images", true),
});

/**
 * Multiplies the saturation of RGB pixels. A factor of 0 leaves grey.
 * @example tf.image.adjustSaturation([[[0.5, 0, 0]]], 0.5) // [[[0.5, 0.25, 0.25]]]
 */
export const adjustSaturation: (image: TensorLike, saturationFactor: number | Tensor) => Tensor = defineOp({
  name: "image.adjustSaturation",
  params: { image, saturationFactor: real },
  spec: ({ image }) => adjustableSpec(image, "image", true),
  run: ({ image, saturationFactor }) =>
    inFloats(image, image.dims, false, (values) => scaleSaturation(values, read(saturationFactor))),
  origin: samePixel("image"),
});

/**
 * Turns the hue of RGB pixels by `delta`, where 1 is once round the colour wheel.
 * @example tf.image.adjustHue([[[0.5, 0, 0]]], 0.5) // [[[0, 0.5, 0.5]]]
 */
export const adjustHue: (image: TensorLike, delta: number | Tensor) => Tensor = defineOp({
  name: "image.adjustHue",
  params: { image, delta: real },
  keepsTracedSpec: true,
  spec({ image, delta }) {
    // TensorFlow checks this only outside a trace.
    const fix = "Give a share of the colour wheel, and not degrees.";
    if (!isTracing()) requireAmount("delta", delta, "from -1 to 1", (value) => Math.abs(value) <= 1, fix);
    return adjustableSpec(image, "image", true);
  },
  run({ image, delta }) {
    adjustableSpec(image, "image", true);
    return inFloats(image, image.dims, false, (values) => turnHue(values, read(delta)));
  },
  origin: samePixel("image"),
});

/**
 * Scales each image to a mean of 0 and a variance of 1, as float32. A flat image becomes zeros.
 * @example tf.image.perImageStandardization([[[0], [4]]]) // [[[-1], [1]]]
 */
export const perImageStandardization: (image: TensorLike) => Tensor = defineOp({
  name: "image.perImageStandardization",
  pythonParams: "...",
  params: { image },
  spec({ image }) {
    const dims = imageDims(image, "image", { ranks: ANY_BATCH });
    requirePixels(image, "image");
    requireNumbers(image, "image", ["bool", ...NUMBER_DTYPES], UnimplementedError);
    return denseSpec(dims, "float32");
  },
  run: ({ image }, spec) => new Tensor(spec, standardize(samplesOf(image), productOf(image.dims.slice(-3)))),
  origin: sameImage("image", false),
});
