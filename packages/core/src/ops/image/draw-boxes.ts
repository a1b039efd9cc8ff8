import { InvalidArgumentError } from "../../errors/errors.ts";
import { castStorage } from "../../kernels/buffers/cast.ts";
import type { NumberArray } from "../../kernels/buffers/storage.ts";
import { traceOutlines } from "../../kernels/image/boxes.ts";
import { defineComposite } from "../../values/compose.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Origin } from "../../values/op.ts";
import { Tensor } from "../../values/tensor.ts";
import { requireDtype } from "../checks.ts";
import * as p from "../params.ts";
import { BOX_DTYPES, floatsOf, requireBoxes, requireShape } from "./boxes.ts";
import { frameOf, imageDims, requireNumbers } from "./frame.ts";
import { floatImage, floats } from "./params.ts";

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
export const drawBoundingBoxes: (images: TensorLike, boxes: TensorLike, colors: TensorLike | null) => Tensor = defineOp(
  {
    name: "image.drawBoundingBoxes",
    params: { images: floatImage, boxes: floats, colors: { convert: p.optional(floats).convert } },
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
      requireDtype({ param: "colors", value: colors }, ["float32"]);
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
  },
);

/** `tf.image.drawBoundingBoxes`, with colours of its own unless given. */
export const drawBoundingBoxesV1: (
  images: TensorLike,
  boxes: TensorLike,
  options?: { colors?: TensorLike | null },
) => Tensor = defineComposite({
  name: "compat.v1.image.drawBoundingBoxes",
  pythonParams: "... name colors",
  params: { images: floatImage, boxes: floats },
  options: { colors: p.optional(floats) },
  run: ({ images, boxes, colors }) => drawBoundingBoxes(images, boxes, colors),
});
