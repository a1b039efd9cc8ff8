import * as tf from "@rowsplit/core";

export default {
  tensor: () => tf.reshape(tf.range(-4, 8), [2, 2, 3]),
  window: () => tf.range(10_000),
};
