import * as tf from "@rowsplit/core";

export default {
  nest: () => ({
    tokens: tf.ragged.constant([[3, 1, 4, 1], [], [5, 9, 2], [6], []]),
    meta: tf.tuple(tf.constant(7), ["en", 0.5]),
  }),
};
