import * as tf from "@rowsplit/core";

export default {
  "dynamic-shape": () => tf.shape(tf.expandDims(tf.ragged.constant([[3, 1, 4, 1], [], [5, 9, 2], [6], []]), 2)),
};
