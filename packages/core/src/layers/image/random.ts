import { FLOAT_DTYPES } from "../../dtypes/dtype.ts";
import { WrongTypeError } from "../../errors/errors.ts";
import { cropToBoundingBox } from "../../ops/image/crop.ts";
import { middleOf } from "../../ops/image/fit-aspect.ts";
import { flipWhere } from "../../ops/image/flip-where.ts";
import { requireNumbers, sizeIn } from "../../ops/image/frame.ts";
import { resize } from "../../ops/image/resize.ts";
import { add, lessEqual, multiply, subtract } from "../../ops/math/binary.ts";
import { cast } from "../../ops/math/cast.ts";
import { reduceMean } from "../../ops/math/reduce.ts";
import { clipByValue } from "../../ops/math/select.ts";
import * as p from "../../ops/params.ts";
import type { Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { castTo } from "../inputs.ts";
import { dataFormat, factorFrom, type ImageLayer, interval, side } from "./inputs.ts";
import { defineRandomLayer, type RandomOptions, seed } from "./random-layer.ts";

/** A share, or the least and the most. */
export type Factor = number | readonly [number, number];

const FLIPS = ["horizontal", "vertical", "horizontal_and_vertical"] as const;

/**
 * Mirrors each image half of the time. By default, one draw decides on both directions together.
 * @example new tf.keras.layers.RandomFlip({ mode: "horizontal", seed: 3 })([[[1], [2]]]) // [[[2], [1]]]
 */
export const RandomFlip: new (options?: RandomOptions & { mode?: (typeof FLIPS)[number] }) => ImageLayer =
  defineRandomLayer({
    name: "RandomFlip",
    params: {},
    options: { mode: p.withDefault(p.oneOf(...FLIPS), "horizontal_and_vertical"), seed, dataFormat },
    choose({ mode, dtype }, { drawEach }) {
      const flags = lessEqual(drawEach(0, 1), 0.5);
      return (given) => {
        const images = castTo(given, dtype);
        const mirrored = mode === "vertical" ? images : flipWhere(images, flags, false);
        return mode === "horizontal" ? mirrored : flipWhere(mirrored, flags, true);
      };
    },
  });

function staticSizeOf(images: Tensor): [number, number] {
  const [height, width] = sizeIn(images.shape.asList());
  if (height !== null && width !== null) return [height, width];
  throw new WrongTypeError(
    `\`RandomCrop\` needs the height and the width while it is traced, but \`inputs\` has the shape ${shapeText(images.shape.dims)}.`,
    { code: "unknown-image-size", path: ["inputs"], fix: "Resize the images first, or use `tf.image.randomCrop`." },
    { marks: [{ param: "inputs" }] },
  );
}

/**
 * Cuts a batch at one random place. An image that is not larger on both sides is cut at its middle and resized.
 * @example new tf.keras.layers.RandomCrop(2, 2, { seed: 1 })(tf.zeros([4, 4, 3]))
 */
export const RandomCrop: new (height: number, width: number, options?: RandomOptions) => ImageLayer = defineRandomLayer(
  {
    name: "RandomCrop",
    pythonParams: "... name",
    params: { height: side, width: side },
    options: { seed, dataFormat },
    keeps: "dtype",
    choose({ height, width, dtype }, { images, draw }) {
      const [tall, wide] = staticSizeOf(images);
      if (tall > height && wide > width) {
        const [top, left] = [tall - height, wide - width].map((spare) =>
          cast(draw([], { maxval: spare + 1 }), "int32"),
        );
        return (each) => cropToBoundingBox(castTo(each, dtype), top, left, height, width);
      }
      const [[top, left]] = middleOf([tall, wide], [height, width]);
      return (each) => {
        const middle = cropToBoundingBox(
          castTo(each, dtype),
          top,
          left,
          Math.min(height, tall - top),
          Math.min(width, wide - left),
        );
        return castTo(resize(middle, [height, width]), dtype);
      };
    },
  },
);

type ColourLayer = new (
  factor: Factor,
  options?: RandomOptions & { valueRange?: readonly [number, number] },
) => ImageLayer;

const colourOptions = { valueRange: p.withDefault(interval, [0, 255]), seed };

/**
 * Scales each image's contrast by a factor from `1 - factor[0]` to `1 + factor[1]`, and clips to `valueRange`, which is
 * 0 to 255 unless given. One number means `[0, factor]`.
 */
export const RandomContrast: ColourLayer = defineRandomLayer({
  name: "RandomContrast",
  params: { factor: factorFrom(0) },
  options: colourOptions,
  keeps: "integers",
  choose({ factor, valueRange: [least, most], dtype }, { drawEach }) {
    const scale = castTo(drawEach(1 - factor[0], 1 + factor[1]), dtype);
    return (images, isMask) => {
      if (isMask) return images;
      requireNumbers(images, "inputs", FLOAT_DTYPES);
      const mean = reduceMean(images, { axis: [-3, -2], keepdims: true });
      return clipByValue(add(multiply(subtract(images, mean), scale), mean), least, most);
    };
  },
});

/** Adds a random share of `valueRange` to each image, and clips to it. It is 0 to 255 unless given, whatever the pixels are. */
export const RandomBrightness: ColourLayer = defineRandomLayer({
  name: "RandomBrightness",
  params: { factor: factorFrom(-1) },
  options: colourOptions,
  keeps: "integers",
  choose({ factor, valueRange: [least, most] }, { images: { dtype }, drawEach }) {
    const delta = castTo(multiply(drawEach(factor[0], factor[1]), most - least), dtype);
    return (images, isMask) => (isMask ? images : clipByValue(add(images, delta), least, most));
  },
});
