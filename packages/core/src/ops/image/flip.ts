import { ValueError } from "../../errors/errors.ts";
import { type Frame, linesOf, type PixelPicks } from "../../kernels/image/pixels.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { Tensor } from "../../values/tensor.ts";
import { requireRank } from "../checks.ts";
import * as p from "../params.ts";
import { defineMove } from "./moving.ts";
import { type Amount, image, pixels, read } from "./params.ts";

export const down = ({ height, width }: Frame): Int32Array => linesOf(height, width, 0);
export const up = ({ height, width }: Frame): Int32Array => linesOf(height, width, height - 1, height, -1);
export const right = ({ width }: Frame): Int32Array => linesOf(width, 1, 0);
export const left = ({ width }: Frame): Int32Array => linesOf(width, 1, width - 1, width, -1);

/**
 * Mirrors an image or a batch, so that left and right change places.
 * @example tf.image.flipLeftRight([[[1], [2]]]) // [[[2], [1]]]
 */
export const flipLeftRight: (image: TensorLike) => Tensor = defineMove({
  name: "image.flipLeftRight",
  pythonParams: "...",
  params: { image },
  unknownRank: "kept",
  size: (_, size) => size,
  picks: (_, frame) => ({ rows: down(frame), columns: left(frame) }),
});

/**
 * Mirrors an image or a batch, so that top and bottom change places.
 * @example tf.image.flipUpDown([[[1]], [[2]]]) // [[[2]], [[1]]]
 */
export const flipUpDown: (image: TensorLike) => Tensor = defineMove({
  name: "image.flipUpDown",
  pythonParams: "...",
  params: { image },
  unknownRank: "kept",
  size: (_, size) => size,
  picks: (_, frame) => ({ rows: up(frame), columns: right(frame) }),
});

/**
 * Swaps the height and the width of an image or a batch.
 * @example tf.image.transpose([[[1], [2]]]) // [[[1]], [[2]]]
 */
export const transpose: (image: TensorLike) => Tensor = defineMove({
  name: "image.transpose",
  python: ["image.transpose", "compat.v1.image.transpose_image"],
  params: { image },
  unknownRank: "kept",
  size: (_, [height, width]) => [width, height],
  picks: (_, frame) => ({ rows: right(frame), columns: down(frame) }),
});

const turns: Param<Amount> = {
  convert(value, name, written) {
    if (value instanceof Tensor) requireRank(value, name, 0, 0, ValueError);
    return pixels.convert(value, name, written);
  },
};

/** Where the rows and the columns of an image run after each number of quarter turns. */
const TURNED = [
  [down, right],
  [left, down],
  [up, left],
  [right, up],
];

/**
 * Turns an image or a batch anticlockwise by `k` quarter turns. As in TensorFlow, a trace forgets its height and width
 * unless they are equal.
 * @example tf.image.rot90([[[1], [2]]]) // [[[2]], [[1]]]
 */
export const rot90: (image: TensorLike, options?: { k?: number | Tensor }) => Tensor = defineMove({
  name: "image.rot90",
  params: { image },
  options: { k: p.withDefault(turns, 1) },
  unknownRank: "kept",
  size: (_, [height, width]) => (height === width ? [height, width] : [null, null]),
  picks({ k }, frame): PixelPicks {
    const [rows, columns] = TURNED[((read(k) % 4) + 4) % 4];
    return { rows: rows(frame), columns: columns(frame) };
  },
});
