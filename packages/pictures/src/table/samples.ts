import * as tf from "@rowsplit/core";

export default {
  columns: () => ({
    name: tf.constant(["ant", "bee", "cat"]),
    weight: tf.constant([0.5, Number.NaN, 4000]),
    tags: tf.ragged.constant([[1, 2], [], [3]]),
  }),
  vocabulary: () => new tf.keras.layers.StringLookup({ vocabulary: ["owl", "fox"], maskToken: "" }),
};
