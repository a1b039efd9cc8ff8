// Each random change comes in two forms: one draws from the running sequence, and one from a seed of two integers.
import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { listText } from "../../errors/words.ts";
import { defineComposite } from "../../values/compose.ts";
import type { ArgsOf, Callable } from "../../values/define.ts";
import { knownNumbers } from "../../values/known.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Args, Params } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { slice } from "../array/slice.ts";
import { add, floormod, greater, less, subtract } from "../math/binary.ts";
import { cast } from "../math/cast.ts";
import * as p from "../params.ts";
import { type Draw, keepingDraws, redrawn } from "../random/drawing.ts";
import { type StatelessSeed, statelessSeed } from "../random/params.ts";
import { type SeedOption, seed } from "../random/seed.ts";
import { statelessUniform, uniform } from "../random/uniform.ts";
import { shape } from "../shape/shape.ts";
import type { Sizes } from "../shape/target.ts";
import { adjustBrightness, adjustContrast, adjustHue, adjustSaturation } from "./adjust.ts";

import { flipWhere } from "./flip-where.ts";
import { imageDims, requirePixels } from "./frame.ts";
import { type Amount, image, known, real, requireAmount } from "./params.ts";

export type Stateful<A extends unknown[]> = (image: TensorLike, ...args: [...A, options?: SeedOption]) => Tensor;
export type Stateless<A extends unknown[]> = (image: TensorLike, ...args: [...A, seed: StatelessSeed]) => Tensor;

interface RandomChange<P extends Params> {
  /** What follows `random` in its name. */
  readonly name: string;
  readonly params: P;
  readonly run: (args: NoInfer<ArgsOf<P>>, draw: Draw) => Tensor;
}

export function defineRandom<P extends Params>({ name, params, run }: RandomChange<P>): [Callable, Callable] {
  const change = run as (args: Args, draw: Draw) => Tensor;
  const isCrop = name === "Crop";
  const stateful = defineComposite({
    name: `image.random${name}`,
    python: isCrop ? ["image.random_crop", "compat.v1.random_crop"] : undefined,
    pythonParams: isCrop ? "... name" : "...",
    params: params as Params,
    options: { seed },
    stateful: true,
    run: (args) => keepingDraws(change, args, (sizes, options) => uniform(sizes, { ...options, seed: args.seed })),
    origin: redrawn(change),
  });
  const stateless = defineComposite({
    name: `image.statelessRandom${name}`,
    pythonParams: isCrop ? "... name" : "...",
    params: { ...(params as Params), seed: statelessSeed },
    run: (args) => change(args, (sizes, options) => statelessUniform(sizes, args.seed, options)),
  });
  return [stateful, stateless];
}

function flipping(side: "LeftRight" | "UpDown") {
  return defineRandom({
    name: `Flip${side}`,
    params: { image },
    run({ image }, draw) {
      const dims = imageDims(image, "image");
      requirePixels(image, "image");
      // One draw for each image. TensorFlow flips a lone image on a low one, and those of a batch on a high one.
      const drawn = draw(shape(image).get(":-3"));
      return flipWhere(image, dims?.length === 4 ? greater(drawn, 0.5) : less(drawn, 0.5), side === "UpDown");
    },
  });
}

export function requireInterval(names: readonly [string, string], lower: Amount, upper: Amount): void {
  const least = known(lower);
  const isAbove = (value: number) => least === null || value > least;
  requireAmount(
    names[1],
    upper,
    `above \`${names[0]}\`, which is ${least}`,
    isAbove,
    "Give the smaller bound first.",
    ValueError,
  );
  requireAmount(names[0], lower, "at least 0", (value) => value >= 0, undefined, ValueError);
}

function scaling(name: string, adjust: (image: Tensor, factor: Tensor) => Tensor) {
  return defineRandom({
    name,
    params: { image, lower: real, upper: real },
    run({ image, lower, upper }, draw) {
      requireInterval(["lower", "upper"], lower, upper);
      return adjust(image, draw([], { minval: lower, maxval: upper }));
    },
  });
}

function shifting(name: string, most: number, adjust: (image: Tensor, delta: Tensor) => Tensor) {
  return defineRandom({
    name,
    params: { image, maxDelta: real },
    run({ image, maxDelta }, draw) {
      const expected = Number.isFinite(most) ? `from 0 to ${most}` : "at least 0";
      requireAmount("maxDelta", maxDelta, expected, (value) => value >= 0 && value <= most, undefined, ValueError);
      const minval = typeof maxDelta === "number" ? -maxDelta : subtract(0, maxDelta);
      return adjust(image, draw([], { minval, maxval: maxDelta }));
    },
  });
}

function requireCropFits(value: Tensor, size: Tensor): void {
  const [{ dims }, sizes] = [value.shape, knownNumbers(size)];
  if (dims === null || sizes === null) return;
  const isWhole = sizes.length === dims.length;
  const axis = sizes.findIndex((side, at) => side !== null && side > (dims[at] ?? side));
  // TensorFlow finds a crop that is too large only when it has the data.
  if (isWhole && (axis === -1 || value.placeholder !== null)) return;
  const fix = !isWhole
    ? "Give a size for every axis, with the channels and any batch axis, as in `[height, width, 3]`."
    : axis === dims.length - 1
      ? "Decode every image to the same channels, and give that number."
      : "Resize the image first, or pad it with `tf.image.resizeWithCropOrPad`.";
  throw new InvalidArgumentError(
    `A crop of \`${listText(sizes)}\` does not fit in \`value\`, whose shape is ${shapeText(dims)}.`,
    { code: "crop-larger-than-image", path: ["size"], ...(isWhole && { axis }), fix },
    { marks: [{ param: "value", ...(isWhole && { axis }) }] },
  );
}

const crops = defineRandom({
  name: "Crop",
  params: { value: image, size: p.intsAs("int32") },
  run({ value, size }, draw) {
    requireCropFits(value, size);
    const choices = add(subtract(shape(value), cast(size, "int32")), 1);
    const drawn = draw(shape(choices), { maxval: 2 ** 31 - 1, dtype: "int32" });
    return slice(value, floormod(drawn, choices), size);
  },
});
const [leftRight, upDown] = [flipping("LeftRight"), flipping("UpDown")];
const brightness = shifting("Brightness", Number.POSITIVE_INFINITY, adjustBrightness);
const hue = shifting("Hue", 0.5, adjustHue);
const contrast = scaling("Contrast", adjustContrast);
const saturation = scaling("Saturation", adjustSaturation);

type Delta = [maxDelta: number | Tensor];
type Bounds = [lower: number | Tensor, upper: number | Tensor];

/**
 * A part of `value` at a random place. `size` has an entry for every axis, so a batch is cut at one place.
 * @example tf.image.randomCrop(tf.zeros([8, 8, 3]), [4, 4, 3], { seed: 1 })
 */
export const randomCrop: Stateful<[size: Sizes]> = crops[0];
/** `randomCrop`, but the same `seed` always gives the same place, so an image and its mask can be cut alike. */
export const statelessRandomCrop: Stateless<[size: Sizes]> = crops[1];
/**
 * Mirrors an image left to right half of the time. In a batch, each image has its own draw.
 * @example tf.image.randomFlipLeftRight([[[1], [2]]], { seed: 1 })
 */
export const randomFlipLeftRight: Stateful<[]> = leftRight[0];
/** `randomFlipLeftRight`, decided by `seed` alone. */
export const statelessRandomFlipLeftRight: Stateless<[]> = leftRight[1];
/** Mirrors an image top to bottom half of the time. In a batch, each image has its own draw. */
export const randomFlipUpDown: Stateful<[]> = upDown[0];
/** `randomFlipUpDown`, decided by `seed` alone. */
export const statelessRandomFlipUpDown: Stateless<[]> = upDown[1];
/** `adjustBrightness` by up to `maxDelta` either way. A batch has one draw. */
export const randomBrightness: Stateful<Delta> = brightness[0];
/** `randomBrightness`, decided by `seed` alone. */
export const statelessRandomBrightness: Stateless<Delta> = brightness[1];
/** `adjustHue` by up to `maxDelta` either way, which is at most 0.5. A batch has one draw. */
export const randomHue: Stateful<Delta> = hue[0];
/** `randomHue`, decided by `seed` alone. */
export const statelessRandomHue: Stateless<Delta> = hue[1];
/** `adjustContrast` by a factor between `lower` and `upper`. A batch has one draw. */
export const randomContrast: Stateful<Bounds> = contrast[0];
/** `randomContrast`, decided by `seed` alone. */
export const statelessRandomContrast: Stateless<Bounds> = contrast[1];
/** `adjustSaturation` by a factor between `lower` and `upper`. A batch has one draw. */
export const randomSaturation: Stateful<Bounds> = saturation[0];
/** `randomSaturation`, decided by `seed` alone. */
export const statelessRandomSaturation: Stateless<Bounds> = saturation[1];
