import { defineLayer } from "./define.ts";
import { tensorNest } from "./inputs.ts";
import type { Layer, LayerOptions } from "./layer.ts";

/**
 * Gives its input back, with floats in the layer's dtype.
 * @example new tf.keras.layers.Identity()(tf.constant([1, 2])) // [1, 2]
 */
export const Identity: new (options?: LayerOptions) => Layer = defineLayer({
  name: "Identity",
  params: {},
  inputs: tensorNest,
  autocasts: true,
  call: (_, inputs) => inputs,
});
