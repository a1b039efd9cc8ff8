import * as tf from "@rowsplit/core";
import { wave } from "../../test/scenes.ts";

export default {
  lines: () => tf.stack([wave(80), tf.divide(1, wave(80))], { axis: 1 }),
  heat: () => tf.multiply(tf.expandDims(wave(16), 1), wave(24)),
};
