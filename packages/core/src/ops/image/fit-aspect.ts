// Keras's ways to resize without distortion: the image is first cut or padded to the target's proportions.

import { ValueError } from "../../errors/errors.ts";
import { listText } from "../../errors/words.ts";
import type { Frame } from "../../kernels/image/pixels.ts";
import type { AnyTensor } from "../../values/any-tensor.ts";
import { defineComposite } from "../../values/compose.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import { onesLike } from "../create/fill.ts";
import { cast } from "../math/cast.ts";
import { where } from "../math/select.ts";
import * as p from "../params.ts";
import { windowOf } from "./crop.ts";
import { rankedImageDims } from "./frame.ts";
import { defineMove } from "./moving.ts";
import { image, requireAmount } from "./params.ts";
import { method, resize } from "./resize.ts";
import type { ResizeMethod, Size } from "./resizing.ts";

/** The height and the width that would each give an image the proportions of `target`. */
function proportional([height, width]: Size, target: Size): number[] {
  return [Math.trunc((width * target[0]) / target[1]), Math.trunc((height * target[1]) / target[0])];
}

/** The corner and the size of the largest middle part with the proportions of `target`. */
export function middleOf(size: Size, target: Size): [corner: Size, size: Size] {
  const [height, width] = proportional(size, target).map((side, at) => Math.max(Math.min(side, size[at]), 1));
  return [
    [Math.trunc((size[0] - height) / 2), Math.trunc((size[1] - width) / 2)],
    [height, width],
  ];
}

/** The same for the smallest even padding that comes closest to those proportions. */
export function surroundingsOf(size: Size, target: Size): [corner: Size, size: Size] {
  const [top, left] = proportional(size, target).map((side, at) => Math.trunc(Math.max(side - size[at], 0) / 2));
  return [
    [-top, -left],
    [size[0] + 2 * top, size[1] + 2 * left],
  ];
}

const sizeOf = ({ height, width }: Frame): Size => [height, width];

const fitAspect: (image: Tensor, target: Size, pads: boolean) => Tensor = defineMove({
  name: "image.fitAspect",
  python: [],
  params: { image, target: p.anything as Param<Size>, pads: p.bool },
  unknownRank: "refused",
  size: () => [null, null],
  picks: ({ target, pads }, frame) => windowOf(frame, ...(pads ? surroundingsOf : middleOf)(sizeOf(frame), target)),
});

export interface Fitting {
  readonly interpolation: ResizeMethod;
  readonly cropToAspectRatio?: boolean;
  readonly padToAspectRatio?: boolean;
  readonly fillValue?: number;
  readonly antialias?: boolean;
}

export function checkFitting({ cropToAspectRatio, padToAspectRatio }: Omit<Fitting, "fillValue">): void {
  if (!cropToAspectRatio || !padToAspectRatio) return;
  throw new ValueError(
    "`cropToAspectRatio` and `padToAspectRatio` are two ways to keep an image's proportions, and both are set.",
    {
      code: "conflicting-options",
      path: ["padToAspectRatio"],
      fix: "Set one of them.",
    },
  );
}

export function resizeFitted(images: AnyTensor, size: Size, fitting: Fitting): Tensor {
  const { interpolation, cropToAspectRatio, padToAspectRatio = false, fillValue = 0, antialias } = fitting;
  const fit = (value: Tensor) => fitAspect(value, size, padToAspectRatio);
  let fitted = cropToAspectRatio || padToAspectRatio ? fit(images as Tensor) : images;
  if (padToAspectRatio && fillValue !== 0) {
    fitted = where(cast(fit(onesLike(images as Tensor)), "bool"), fitted, cast(fillValue, images.dtype));
  }
  return resize(fitted, size, { method: interpolation, antialias });
}

/** `[height, width]`, as plain numbers. */
export const staticSize: Param<Size> = {
  convert(value, name, written) {
    const sides = p.axes.convert(value, name, written);
    for (const side of sides) requireAmount(name, side, "at least 1", (length) => length > 0);
    if (sides.length === 2) return sides as [number, number];
    throw new ValueError(`\`${name}\` is \`${listText(sides)}\`, but it must hold 2 numbers.`, {
      code: "bad-image-size",
      path: [name],
      fix: "Give `[height, width]`, without the channels.",
    });
  },
};

/**
 * Resizes the largest middle part of an image or a batch that has the proportions of `size`.
 * @example tf.keras.preprocessing.image.smartResize([[[1], [2], [3]]], [1, 1]) // [[[2]]]
 */
export const smartResize: (
  x: TensorLike,
  size: readonly number[],
  options?: { interpolation?: ResizeMethod },
) => Tensor = defineComposite({
  name: "keras.preprocessing.image.smartResize",
  pythonParams: "... data_format='channels_last'",
  params: { x: image, size: staticSize },
  options: { interpolation: method },
  run({ x, size, interpolation }) {
    rankedImageDims(x, "x");
    return resizeFitted(x, size, { interpolation, cropToAspectRatio: true });
  },
});
