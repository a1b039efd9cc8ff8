// What Keras's image layers take: images, or a dict that holds them beside masks and labels.

import { KeyError, unsupported, ValueError } from "../../errors/errors.ts";
import { quote, series } from "../../errors/words.ts";
import { toAny } from "../../ops/convert/to-tensor.ts";
import { rankedImageDims } from "../../ops/image/frame.ts";
import { constant, image, requireAmount } from "../../ops/image/params.ts";
import * as p from "../../ops/params.ts";
import type { AnyTensor } from "../../values/any-tensor.ts";
import { isTracing } from "../../values/dispatch.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Args, Param } from "../../values/op.ts";
import { isPlainObject } from "../../values/options.ts";
import type { Tensor } from "../../values/tensor.ts";
import { castTo, isLayerTensor, mapNest, tensorNest } from "../inputs.ts";
import { type CallOptions, inComputeDtype, type Layer } from "../layer.ts";

const MASKS = "segmentation_masks";

export type ImageInputs = AnyTensor | Args;

/** Takes an image or a batch. In a dict, it changes `images`, and moves `segmentation_masks` with them. */
export interface ImageLayer extends Layer<AnyTensor | TensorLike, Tensor> {
  (inputs: AnyTensor | TensorLike, options?: CallOptions): Tensor;
  <T extends { images: Tensor }>(inputs: T, options?: CallOptions): T;
}

const imagesOrDict: Param<ImageInputs> = {
  convert(value, name, written) {
    if (!isPlainObject(value)) return toAny(value, name);
    if ("bounding_boxes" in value) {
      const fix = "Change the boxes with `tf` ops, and the image with `tf.image`.";
      throw unsupported("option", `${quote("bounding_boxes")} in the input of an image layer`, fix);
    }
    if ("images" in value) return tensorNest.convert(value, name, written) as Args;
    throw new KeyError(
      `An image layer looks for ${quote("images")} in a dict, but its keys are ${series(Object.keys(value).map(quote))}.`,
      {
        code: "missing-key",
        path: [name],
        fix: "Pass the image itself, and put the result back in the dict.",
      },
    );
  },
};

/** In a trace, Keras gives every input the layer's dtype, labels too. Otherwise it does that only to floats. */
export const imageInputs: Param<ImageInputs> = {
  convert(value, name, written) {
    const [inputs, layer] = [imagesOrDict.convert(value, name, written), written.self as Layer];
    if (!isTracing()) return inComputeDtype(layer, inputs);
    return mapNest(inputs, (leaf) =>
      isLayerTensor(leaf) && leaf.dtype !== "string" ? castTo(leaf, layer.dtype) : leaf,
    ) as ImageInputs;
  },
};

/** For a layer that converts its input only when it changes it. */
export const unconvertedInputs: Param<ImageInputs> = {
  convert: (value, name, written) => (isTracing() ? imageInputs : imagesOrDict).convert(value, name, written),
};

export function imagesOf(inputs: ImageInputs): AnyTensor {
  const images = (isPlainObject(inputs) ? inputs.images : inputs) as AnyTensor;
  rankedImageDims(images, "inputs");
  return images;
}

export function changeImages(inputs: ImageInputs, change: (images: AnyTensor, isMask: boolean) => Tensor): unknown {
  if (!isPlainObject(inputs)) return change(imagesOf(inputs), false);
  const changed = (value: unknown, key: string) =>
    key === "images" || key === MASKS ? change(imagesOf(value as AnyTensor), key === MASKS) : value;
  return Object.fromEntries(Object.entries(inputs).map(([key, value]) => [key, changed(value, key)]));
}

export function changeDense(inputs: ImageInputs, change: (images: Tensor, isMask: boolean) => Tensor): unknown {
  return changeImages(inputs, (images, isMask) => change(image.convert(images, "inputs", {}), isMask));
}

export const side: Param<number> = {
  convert(value, name, written) {
    const length = p.int.convert(value, name, written);
    requireAmount(name, length, "at least 1", (pixels) => pixels > 0);
    return length;
  },
};

export const dataFormat: Param<string | null> = p.optional({
  convert(value, name, written) {
    if (value !== "channels_first") return p.oneOf("channels_last").convert(value, name, written);
    throw unsupported(
      "option",
      "images whose channels come first",
      "Keep the channels last, and use `tf.transpose` at the end.",
    );
  },
});

/** Two numbers, the smaller first. */
export const interval: Param<number[]> = {
  convert(value, name, written) {
    const bounds = Array.isArray(value) ? p.listOf(constant).convert(value, name, written) : [];
    if (bounds.length === 2) return bounds.sort((a, b) => a - b);
    throw new ValueError(`\`${name}\` must be two numbers.`, {
      code: "wrong-length",
      path: [name],
      fix: "Give the least and the most.",
    });
  },
};

/** An interval within `least` to 1. One number stands for as far as that either way, but not below `least`. */
export function factorFrom(least: number): Param<number[]> {
  return {
    convert(value, name, written) {
      const given = Array.isArray(value)
        ? interval.convert(value, name, written)
        : [constant.convert(value, name, written)];
      const fix = "Give a share, such as 0.1 for a tenth, and not degrees or pixels.";
      for (const bound of given)
        requireAmount(name, bound, `from ${least} to 1`, (share) => share >= least && share <= 1, fix);
      return given.length === 2 ? given : [Math.max(-Math.abs(given[0]), least), Math.abs(given[0])];
    },
  };
}
