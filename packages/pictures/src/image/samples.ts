import * as tf from "@rowsplit/core";
import { gradient } from "../../test/scenes.ts";

export default {
  overbright: () => tf.divide(tf.cast(gradient(12, 16), "float32"), 200),
  padded: () => (tf.ragged.stack([gradient(8, 12), gradient(12, 6, 255)]) as tf.RaggedTensor).toTensor(),
  element: () => ({ image: gradient(8, 12), boxes: tf.constant([[0.25, 0.5, 0.75, 1.25]]) }),
};
