import { NotImplementedError } from "../../errors/errors.ts";
import type { FillMode } from "../../kernels/image/warp.ts";
import { constant, methodAmong } from "../../ops/image/params.ts";
import { type Warping, warp } from "../../ops/image/warp.ts";
import * as p from "../../ops/params.ts";
import type { ArgsOf } from "../../values/define.ts";
import type { Tensor } from "../../values/tensor.ts";
import { castTo } from "../inputs.ts";
import type { Config } from "../layer.ts";
import { dataFormat, factorFrom, type ImageLayer } from "./inputs.ts";
import type { Factor } from "./random.ts";
import { defineRandomLayer, type RandomOptions, seed } from "./random-layer.ts";

interface WarpOptions extends RandomOptions {
  /** What shows where the image has moved away; its mirror image unless given. */
  fillMode?: FillMode;
  interpolation?: "bilinear" | "nearest";
  fillValue?: number;
}

const fillMode = methodAmong<FillMode>(["reflect", "wrap", "constant", "nearest"], NotImplementedError, "filling");
const options = {
  fillMode: p.withDefault(fillMode, "reflect"),
  interpolation: p.withDefault(methodAmong(["bilinear", "nearest"], NotImplementedError), "bilinear"),
  seed,
  fillValue: p.withDefault(constant, 0),
  dataFormat,
};
const factor = factorFrom(-1);

function warping(motion: Warping["motion"], config: ArgsOf<typeof options> & Config, first: Tensor, second = first) {
  const { fillMode, fillValue, interpolation } = config;
  return (images: Tensor, isMask: boolean) =>
    warp(isMask ? images : castTo(images, config.dtype), [first, second], {
      motion,
      fillMode,
      fillValue,
      isNearest: isMask || interpolation === "nearest",
    });
}

/**
 * Turns each image by a random share of a full turn.
 * @example new tf.keras.layers.RandomRotation(0.1, { seed: 1 })(tf.ones([4, 4, 1]))
 */
export const RandomRotation: new (factor: Factor, options?: WarpOptions) => ImageLayer = defineRandomLayer({
  name: "RandomRotation",
  params: { factor },
  options,
  choose: (config, { drawEach }) =>
    warping("rotation", config, drawEach(config.factor[0] * 360, config.factor[1] * 360)),
});

/** Zooms each image by a random share: out for a positive one, in for a negative one. Without `widthFactor`, it keeps the proportions. */
export const RandomZoom: new (
  heightFactor: Factor,
  options?: WarpOptions & { widthFactor?: Factor | null },
) => ImageLayer = defineRandomLayer({
  name: "RandomZoom",
  params: { heightFactor: factor },
  options: { widthFactor: p.optional(factor), ...options },
  choose(config, { drawEach }) {
    const zoom = ([least, most]: number[]) => drawEach(1 + least, 1 + most);
    return warping(
      "zoom",
      config,
      zoom(config.heightFactor),
      config.widthFactor ? zoom(config.widthFactor) : undefined,
    );
  },
});

/** Shifts each image by random shares of its height and its width. Positive ones move it down and to the right. */
export const RandomTranslation: new (heightFactor: Factor, widthFactor: Factor, options?: WarpOptions) => ImageLayer =
  defineRandomLayer({
    name: "RandomTranslation",
    params: { heightFactor: factor, widthFactor: factor },
    options,
    choose(config, { drawEach }) {
      const [down, across] = [config.heightFactor, config.widthFactor].map(([least, most]) => drawEach(least, most));
      return warping("translation", config, down, across);
    },
  });
