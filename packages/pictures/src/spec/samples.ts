import * as tf from "@rowsplit/core";

export default {
  spec: () => new tf.RaggedTensorSpec({ shape: [null, null, 3], raggedRank: 1 }),
  shape: () => new tf.TensorShape([2, null]),
};
