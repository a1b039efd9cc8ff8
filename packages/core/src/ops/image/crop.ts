import { type ErrorClass, InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { type Frame, linesOf, type PixelPicks } from "../../kernels/image/pixels.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { AXES } from "./frame.ts";
import { defineMove } from "./moving.ts";
import { type Amount, image, known, pixels, read, real, requireAmount } from "./params.ts";
import type { Size } from "./resizing.ts";

/** The pixels of a rectangle, which may reach past the image. */
export function windowOf({ height, width }: Frame, [top, left]: Size, size: Size): PixelPicks {
  return { rows: linesOf(height, width, top, size[0]), columns: linesOf(width, 1, left, size[1]) };
}

export interface Target {
  readonly targetHeight: Amount;
  readonly targetWidth: Amount;
}

interface Box extends Target {
  readonly image: Tensor;
  readonly offsetHeight: Amount;
  readonly offsetWidth: Amount;
}

const SIDES = ["Height", "Width"] as const;

const classOf = (Refusal: ErrorClass, ...amounts: Amount[]): ErrorClass =>
  amounts.every((amount) => typeof amount === "number") ? Refusal : InvalidArgumentError;

export function knownTarget(target: Target): Size<Dim> {
  for (const side of SIDES) requireAmount(`target${side}`, target[`target${side}`], "at least 1", (size) => size > 0);
  return [known(target.targetHeight), known(target.targetWidth)];
}

/** Refuses a box that does not lie inside the image, or for padding an image that does not lie inside the target. */
function boxSize(box: Box, size: Size<Dim>, Refusal: ErrorClass, pads: boolean): Size<Dim> {
  const target = knownTarget(box);
  for (const [at, side] of SIDES.entries()) {
    const fix = `An offset that centres ${pads ? "an image is negative when the image is larger than the target" : "a crop is negative when the image is smaller than the crop"}. \`tf.image.resizeWithCropOrPad\` handles both.`;
    requireAmount(`offset${side}`, box[`offset${side}`], "at least 0", (offset) => offset >= 0, fix);
    const offset = known(box[`offset${side}`]);
    const [inner, outer] = pads ? [size[at], target[at]] : [target[at], size[at]];
    if (offset === null || inner === null || outer === null || offset + inner <= outer) continue;
    const [what, where] = pads ? ["image", "target"] : ["crop", "image"];
    const axis = (box.image.shape.rank ?? 3) - 3 + at;
    throw new (classOf(Refusal, box[`offset${side}`], box[`target${side}`]))(
      `The ${what} does not fit in the ${where}: its ${AXES[at]} is ${inner} and it starts at ${offset}, but the ${where}'s ${AXES[at]} is only ${outer}.`,
      {
        code: pads ? "image-larger-than-target" : "crop-larger-than-image",
        path: ["image"],
        axis,
        expected: `at most ${outer}`,
        actual: offset + inner,
        fix: `Resize the image first, or use \`tf.image.resizeWithCropOrPad\`, which ${pads ? "crops large" : "pads small"} images.`,
      },
      { marks: [{ param: "image", axis }] },
    );
  }
  return target;
}

const targetOf = ({ targetHeight, targetWidth }: Target): Size => [read(targetHeight), read(targetWidth)];
const boxParams = { image, offsetHeight: pixels, offsetWidth: pixels, targetHeight: pixels, targetWidth: pixels };

type BoxOp = (
  image: TensorLike,
  offsetHeight: number | Tensor,
  offsetWidth: number | Tensor,
  targetHeight: number | Tensor,
  targetWidth: number | Tensor,
) => Tensor;

/**
 * Cuts a rectangle out of an image or a batch. The offsets give its top left corner.
 * @example tf.image.cropToBoundingBox([[[1], [2], [3]]], 0, 1, 1, 2) // [[[2], [3]]]
 */
export const cropToBoundingBox: BoxOp = defineMove({
  name: "image.cropToBoundingBox",
  pythonParams: "...",
  params: boxParams,
  unknownRank: "one image",
  size: (box, size, Refusal) => boxSize(box, size, Refusal, false),
  picks: (box, frame) => windowOf(frame, [read(box.offsetHeight), read(box.offsetWidth)], targetOf(box)),
});

/**
 * Sets an image or a batch on a larger field of zeros. The offsets count the zeros above it and to its left.
 * @example tf.image.padToBoundingBox([[[7]]], 0, 1, 1, 3) // [[[0], [7], [0]]]
 */
export const padToBoundingBox: BoxOp = defineMove({
  name: "image.padToBoundingBox",
  pythonParams: "...",
  params: boxParams,
  unknownRank: "one image",
  size: (box, size, Refusal) => boxSize(box, size, Refusal, true),
  picks: (box, frame) => windowOf(frame, [-read(box.offsetHeight), -read(box.offsetWidth)], targetOf(box)),
});

/**
 * Gives an image or a batch this size without scaling it: each side is cut to its middle, or padded evenly with zeros.
 * @example tf.image.resizeWithCropOrPad([[[1], [2], [3]]], 1, 1) // [[[2]]]
 */
export const resizeWithCropOrPad: (
  image: TensorLike,
  targetHeight: number | Tensor,
  targetWidth: number | Tensor,
) => Tensor = defineMove({
  name: "image.resizeWithCropOrPad",
  python: ["image.resize_with_crop_or_pad", "compat.v1.image.resize_image_with_crop_or_pad"],
  pythonParams: "...",
  params: { image, targetHeight: pixels, targetWidth: pixels },
  unknownRank: "one image",
  size: knownTarget,
  picks(target, frame) {
    const size = targetOf(target);
    return windowOf(frame, [Math.trunc((frame.height - size[0]) / 2), Math.trunc((frame.width - size[1]) / 2)], size);
  },
});

const marginOf = (side: number, fraction: number): number => Math.trunc((side - side * fraction) / 2);

/**
 * Keeps the middle of an image or a batch: `centralFraction` of its height and of its width.
 * @example tf.image.centralCrop([[[1], [2], [3], [4]]], 0.5) // [[[2], [3]]]
 */
export const centralCrop: (image: TensorLike, centralFraction: number | Tensor) => Tensor = defineMove({
  name: "image.centralCrop",
  pythonParams: "...",
  params: { image, centralFraction: real },
  unknownRank: "refused",
  size({ centralFraction }, [height, width]) {
    const fix = "Give the share of each side to keep, such as 0.875, and not a number of pixels.";
    const isShare = (value: number) => value > 0 && value <= 1;
    requireAmount("centralFraction", centralFraction, "above 0 and at most 1", isShare, fix, ValueError);
    const fraction = known(centralFraction);
    const kept = (side: Dim) => (side === null || fraction === null ? null : side - 2 * marginOf(side, fraction));
    return [kept(height), kept(width)];
  },
  picks({ centralFraction }, frame) {
    const [top, left] = [frame.height, frame.width].map((side) => marginOf(side, read(centralFraction)));
    return windowOf(frame, [top, left], [frame.height - 2 * top, frame.width - 2 * left]);
  },
});
