import { InvalidArgumentError } from "../../errors/errors.ts";
import { checkSize } from "../../errors/limits.ts";
import { numbersOf } from "../../kernels/buffers/storage.ts";
import { distortedBox, type Rectangle } from "../../kernels/image/distorted-box.ts";
import { intTensor } from "../../values/any-tensor.ts";
import { type ArgsOf, defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { denseSpec, makeTensor, type Tensor } from "../../values/tensor.ts";
import { type NamedTuple, namedTuple } from "../../values/tuple.ts";
import { unfollowed } from "../origins.ts";
import * as p from "../params.ts";
import { checkSeed, type StatelessSeed, statelessSeed, statelessSequence } from "../random/params.ts";
import { type Reserve, sequenceOf, sequenceOfPair } from "../random/seed.ts";
import { floatsOf, requireBoxes, requireShape } from "./boxes.ts";
import { constant, floats, read, real, requireAmount } from "./params.ts";

const f = Math.fround;
const MOST_ATTEMPTS = 2 ** 20;

function requireThat(name: string, value: number, expected: string, holds: boolean, fix?: string): void {
  requireAmount(name, value, expected, () => holds, fix, InvalidArgumentError);
}

function range(expected: string, most: number): Param<number[]> {
  return {
    convert(value, name, written) {
      const bounds = p.listOf(constant).convert(value, name, written).map(f);
      requireShape(floats.convert(bounds, name, written), name, [2], "the least and the most", "Give two numbers.");
      for (const [at, bound] of bounds.entries())
        requireThat(`${name}[${at}]`, bound, expected, bound > 0 && bound <= most);
      return bounds;
    },
  };
}

const KERNEL = "distorted box";
const seed = p.withDefault(p.int, 0);
const params = { imageSize: p.ints, boundingBoxes: floats };
const options = {
  minObjectCovered: p.withDefault(real, 0.1),
  aspectRatioRange: p.withDefault(range("above 0", Number.MAX_VALUE), [0.75, f(1.33)]),
  areaRange: p.withDefault(range("above 0 and at most 1", 1), [f(0.05), 1]),
  maxAttempts: p.optional(p.int),
  useImageIfNoBoundingBoxes: p.optional(p.bool),
};
type Sampling = ArgsOf<typeof params & typeof options>;

const FIELDS = ["begin", "size", "bboxes"] as const;
const Sample = namedTuple("SampleDistortedBoundingBoxV2", FIELDS);
const StatelessSample = namedTuple("StatelessSampleDistortedBoundingBox", FIELDS);

function sampleSpecs({ imageSize, boundingBoxes }: Sampling) {
  requireShape(imageSize, "imageSize", [3], "the height, width and channels", "Pass `tf.shape(image)` of one image.");
  requireBoxes(boundingBoxes, "boundingBoxes", [null]);
  const corner = denseSpec([3], imageSize.dtype);
  return [corner, corner, denseSpec([1, 1, 4], "float32")] as const;
}

function objectsOf({ boundingBoxes, useImageIfNoBoundingBoxes }: Sampling, height: number, width: number): Rectangle[] {
  const corners = floatsOf(boundingBoxes);
  const fix = "Boxes are shares of the image here. Divide pixels by the height and the width, and clip the result.";
  for (const corner of corners) requireThat("boundingBoxes", corner, "from 0 to 1", corner >= 0 && corner <= 1, fix);
  const pixelAt = (at: number): number => Math.trunc(f(corners[at] * (at % 2 === 0 ? height : width)));
  const boxAt = (at: number): Rectangle => [pixelAt(at), pixelAt(at + 1), pixelAt(at + 2), pixelAt(at + 3)];
  if (corners.length > 0) return Array.from({ length: corners.length / 4 }, (_, box) => boxAt(4 * box));
  if (useImageIfNoBoundingBoxes) return [[0, 0, height, width]];
  throw new InvalidArgumentError(
    "`boundingBoxes` is empty, so the crop has no object to cover.",
    {
      code: "no-bounding-boxes",
      path: ["boundingBoxes"],
      fix: "Set `useImageIfNoBoundingBoxes`, which takes the whole image for the object.",
    },
    { marks: [{ param: "boundingBoxes" }] },
  );
}

function sample(args: Sampling, reserve: Reserve): [Tensor, Tensor, Tensor] {
  const { imageSize, aspectRatioRange, areaRange } = args;
  const [height, width] = numbersOf(imageSize.storage);
  const [minObjectCovered, maxAttempts] = [f(read(args.minObjectCovered)), args.maxAttempts ?? 100];
  for (const [at, side] of [height, width].entries()) requireThat(`imageSize[${at}]`, side, "at least 1", side > 0);
  requireThat("minObjectCovered", minObjectCovered, "at least 0", minObjectCovered >= 0);
  requireThat("maxAttempts", maxAttempts, "at least 1", maxAttempts > 0);
  checkSize(maxAttempts, "attempts", MOST_ATTEMPTS);
  const objects = objectsOf(args, height, width);
  const rule = { height, width, objects, minObjectCovered, aspectRatioRange, areaRange, maxAttempts };
  const crop = distortedBox(rule, reserve(maxAttempts));
  const [top, left, bottom, right] = crop;
  const shares = Float32Array.from(crop, (edge, at) => edge / (at % 2 === 0 ? height : width));
  return [
    intTensor([top, left, 0], imageSize.dtype),
    intTensor([bottom - top, right - left, -1], imageSize.dtype),
    makeTensor("float32", [1, 1, 4], shares),
  ];
}

interface SampleOptions {
  /** How much of some box the crop must cover; 0.1 unless given. */
  minObjectCovered?: number | Tensor;
  /** The bounds of width over height; `[0.75, 1.33]` unless given. */
  aspectRatioRange?: readonly number[];
  /** The bounds of the crop's share of the image; `[0.05, 1]` unless given. */
  areaRange?: readonly number[];
  /** After this many, 100 unless given, the crop is the whole image. */
  maxAttempts?: number;
  useImageIfNoBoundingBoxes?: boolean;
}

type Sampled = NamedTuple<typeof FIELDS, [Tensor, Tensor, Tensor]>;

/**
 * A random crop that covers part of an object. `begin` and `size` are for `tf.slice`, and `bboxes` is the same crop
 * as a box. A `seed` of 0, as by default, means none, even after `setSeed`.
 * @example tf.image.sampleDistortedBoundingBox([48, 64, 3], [[[0.2, 0.2, 0.8, 0.8]]], { seed: 1 })
 */
export const sampleDistortedBoundingBox: (
  imageSize: TensorLike,
  boundingBoxes: TensorLike,
  options?: SampleOptions & { seed?: number | null },
) => Sampled = defineOp({
  name: "image.sampleDistortedBoundingBox",
  params,
  options: { seed, ...options },
  stateful: true,
  spec: (args) => Sample(...sampleSpecs(args)),
  run: (args) =>
    Sample(...sample(args, args.seed === 0 ? sequenceOfPair(KERNEL, [0, 0]) : sequenceOf(KERNEL, args.seed))),
  origin: unfollowed,
});

/** `tf.image.sampleDistortedBoundingBox` with TensorFlow 1's parameters. Its two seeds do not mix with `setSeed`. */
export const sampleDistortedBoundingBoxV1: (
  imageSize: TensorLike,
  boundingBoxes: TensorLike,
  options?: SampleOptions & { seed?: number | null; seed2?: number | null },
) => Sampled = defineOp({
  name: "compat.v1.image.sampleDistortedBoundingBox",
  params,
  options: { seed, seed2: seed, ...options },
  stateful: true,
  spec: (args) => Sample(...sampleSpecs(args)),
  run: (args) => Sample(...sample(args, sequenceOfPair(KERNEL, [args.seed, args.seed2]))),
  origin: unfollowed,
});

/**
 * `sampleDistortedBoundingBox`, but the same `seed` always gives the same crop.
 * @example tf.image.statelessSampleDistortedBoundingBox([48, 64, 3], [[[0.2, 0.2, 0.8, 0.8]]], [1, 2])
 */
export const statelessSampleDistortedBoundingBox: (
  imageSize: TensorLike,
  boundingBoxes: TensorLike,
  seed: StatelessSeed,
  options?: SampleOptions,
) => Sampled = defineOp({
  name: "image.statelessSampleDistortedBoundingBox",
  params: { ...params, seed: statelessSeed },
  options,
  spec(args) {
    checkSeed(args.seed);
    return StatelessSample(...sampleSpecs(args));
  },
  run: (args) => StatelessSample(...sample(args, statelessSequence(args.seed))),
  origin: unfollowed,
});
