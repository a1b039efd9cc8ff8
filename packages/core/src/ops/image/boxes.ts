import { InvalidArgumentError } from "../../errors/errors.ts";
import { castStorage } from "../../kernels/cast.ts";
import { suppress, traceOutlines } from "../../kernels/image/boxes.ts";
import type { NumberArray, TypedArray } from "../../kernels/storage.ts";
import { defineComposite } from "../../values/compose.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Origin } from "../../values/op.ts";
import { denseSpec, makeTensor, Tensor } from "../../values/tensor.ts";
import { type Dim, shapeText } from "../../values/tensor-shape.ts";
import { type Tuple, tuple } from "../../values/tuple.ts";
import { requireDtype } from "../checks.ts";
import { unfollowed } from "../origins.ts";
import * as p from "../params.ts";
import { frameOf, imageDims, requireNumbers } from "./frame.ts";
import { floatImage, floats, pixels, read, real, requireAmount } from "./params.ts";

const BOX_DTYPES = ["float16", "float32"] as const;

export function floatsOf(tensor: Tensor): Float32Array {
  return castStorage(tensor.storage as TypedArray, tensor.dtype, "float32") as Float32Array;
}

/** Refuses a shape other than `expected`, which `meaning` puts into words. */
export function requireShape(
  value: Tensor,
  name: string,
  expected: readonly Dim[],
  meaning: string,
  fix: string,
): void {
  if (value.shape.isCompatibleWith(expected)) return;
  const [wanted, actual] = [shapeText(expected), shapeText(value.shape.dims)];
  throw new InvalidArgumentError(
    `\`${name}\` has the shape ${actual}, but it must be ${wanted}: ${meaning}.`,
    { code: "wrong-shape", path: [name], expected: wanted, actual, fix },
    { marks: [{ param: name }] },
  );
}

/** `outer` holds the sizes before the axis that counts the boxes. */
export function requireBoxes(boxes: Tensor, name: string, outer: readonly Dim[] = []): void {
  requireDtype({ param: name, value: boxes }, BOX_DTYPES);
  const meaning = `${outer.length > 0 ? "for each image, " : ""}a row of \`[ymin, xmin, ymax, xmax]\` for each box`;
  const fix =
    (boxes.shape.rank ?? 0) < outer.length + 2
      ? "Add the missing outer axes with `tf.expandDims`."
      : "Join the four coordinates with `tf.stack` on axis -1.";
  requireShape(boxes, name, [...outer, null, 4], meaning, fix);
}

interface Thresholds {
  iouThreshold?: number | Tensor;
  scoreThreshold?: number | Tensor;
}

const params = { boxes: floats, scores: floats, maxOutputSize: pixels };
const options = {
  iouThreshold: p.withDefault(real, 0.5),
  scoreThreshold: p.withDefault(real, Number.NEGATIVE_INFINITY),
};

/** `nonMaxSuppression`, with the scores of the kept boxes. With `softNmsSigma`, an overlap lowers a score instead. */
export const nonMaxSuppressionWithScores: (
  boxes: TensorLike,
  scores: TensorLike,
  maxOutputSize: number | Tensor,
  options?: Thresholds & { softNmsSigma?: number | Tensor },
) => Tuple<[indices: Tensor, scores: Tensor]> = defineOp({
  name: "image.nonMaxSuppressionWithScores",
  params,
  options: { ...options, softNmsSigma: p.withDefault(real, 0) },
  spec({ boxes, scores }) {
    requireBoxes(boxes, "boxes");
    requireDtype({ param: "scores", value: scores }, [boxes.dtype]);
    const fix = "Where there is a score for each class, take `tf.reduceMax` over the classes.";
    requireShape(scores, "scores", [boxes.shape.get(0)], "one score for each box", fix);
    return tuple(denseSpec([null], "int32"), denseSpec([null], scores.dtype));
  },
  run({ boxes, scores, maxOutputSize, iouThreshold, scoreThreshold, softNmsSigma }) {
    const isShare = (value: number) => value >= 0 && value <= 1;
    requireAmount("iouThreshold", iouThreshold, "from 0 to 1", isShare, undefined, InvalidArgumentError);
    for (const [name, amount] of Object.entries({ maxOutputSize, softNmsSigma })) {
      requireAmount(name, amount, "at least 0", (value) => value >= 0, undefined, InvalidArgumentError);
    }
    const kept = suppress(floatsOf(boxes), floatsOf(scores), {
      most: read(maxOutputSize),
      iouThreshold: read(iouThreshold),
      scoreThreshold: read(scoreThreshold),
      sigma: read(softNmsSigma),
    });
    const dims = [kept.indices.length];
    const keptScores = castStorage(kept.scores, "float32", scores.dtype);
    return tuple(makeTensor("int32", dims, kept.indices), makeTensor(scores.dtype, dims, keptScores));
  },
  origin: unfollowed,
});

/**
 * The positions of the best boxes, leaving out each that overlaps a better one by more than `iouThreshold`.
 * @example tf.image.nonMaxSuppression([[0, 0, 1, 1], [0, 0, 1, 0.9], [2, 2, 3, 3]], [0.5, 0.9, 0.1], 3) // [1, 2]
 */
export const nonMaxSuppression: (
  boxes: TensorLike,
  scores: TensorLike,
  maxOutputSize: number | Tensor,
  options?: Thresholds,
) => Tensor = defineComposite({
  name: "image.nonMaxSuppression",
  params,
  options,
  run: ({ boxes, scores, maxOutputSize, ...thresholds }) =>
    nonMaxSuppressionWithScores(boxes, scores, maxOutputSize, thresholds)[0],
  origin: unfollowed,
});

/** Yellow, blue, red, lime, purple, olive, maroon, navy, aqua and fuchsia, which are opaque. On grey, all are white. */
const PALETTE = [
  [1, 1, 0],
  [0, 0, 1],
  [1, 0, 0],
  [0, 1, 0],
  [0.5, 0, 0.5],
  [0.5, 0.5, 0],
  [0.5, 0, 0],
  [0, 0, 0.5],
  [0, 1, 1],
  [1, 0, 1],
].flatMap((colour) => [...colour, 1]);

interface Drawing {
  readonly images: Tensor;
  readonly boxes: Tensor;
  readonly colors: Tensor | null;
}

/** Calls `paint` with each cell that a box covers, and the cell of the colours that it takes. */
function paintBoxes({ images, boxes, colors }: Drawing, paint: (cell: number, colour: number) => void): void {
  const frame = frameOf(images);
  const [count, depth] = colors?.dims[0] ? colors.dims : [PALETTE.length / 4, 4];
  traceOutlines(frame, floatsOf(boxes), boxes.dims[1], (pixel, box) => {
    for (let channel = 0; channel < frame.channels; channel++) {
      paint(pixel * frame.channels + channel, (box % count) * depth + channel);
    }
  });
}

/**
 * Outlines boxes on a batch of float images. Coordinates run from 0 to 1, and the boxes take the `colors` in turn.
 * @example tf.image.drawBoundingBoxes(tf.zeros([1, 4, 4, 1]), [[[0, 0, 1, 1]]], [[1]])
 */
export const drawBoundingBoxes: (images: TensorLike, boxes: TensorLike, colors?: TensorLike | null) => Tensor =
  defineOp({
    name: "image.drawBoundingBoxes",
    params: { images: floatImage, boxes: floats, colors: p.optional(floats) },
    spec({ images, boxes, colors }) {
      const dims = imageDims(images, "images", { ranks: [4, 4], Refusal: InvalidArgumentError });
      requireNumbers(images, "images", BOX_DTYPES);
      requireBoxes(boxes, "boxes", [dims?.[0] ?? null]);
      const channels = dims?.[3] ?? null;
      if (![1, 3, 4, null].includes(channels)) {
        requireShape(
          images,
          "images",
          [null, null, null, 3],
          "grey, RGB or RGBA pixels",
          "The channels must be the last axis.",
        );
      }
      if (colors === null) return images.spec;
      const depth = colors.shape.rank === 2 ? colors.shape.get(1) : null;
      const wanted = depth !== null && channels !== null && depth < channels ? channels : null;
      requireShape(
        colors,
        "colors",
        [null, wanted],
        "a row for each colour",
        "Give a value for each channel, as in `[[1, 0, 0]]`.",
      );
      return images.spec;
    },
    run(args, spec) {
      const canvas = floatsOf(args.images).slice();
      const palette = args.images.dims[3] === 1 ? PALETTE.map(() => 1) : PALETTE;
      const colours = args.colors?.dims[0] ? (args.colors.storage as NumberArray) : palette;
      paintBoxes(args, (cell, colour) => {
        canvas[cell] = colours[colour];
      });
      return new Tensor(spec, castStorage(canvas, "float32", spec.dtype));
    },
    origin: {
      kind: "combined",
      prepare(args) {
        const painted = new Map<number, Origin[]>();
        paintBoxes(args, (cell, colour) =>
          painted.set(cell, args.colors?.dims[0] ? [{ param: "colors", cell: colour }] : []),
        );
        return (cell) => painted.get(cell) ?? [{ param: "images", cell }];
      },
    },
  });
