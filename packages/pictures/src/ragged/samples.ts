import * as tf from "@rowsplit/core";

export default {
  ragged: () => tf.ragged.constant([[3, 1, 4, 1], [], [5, 9, 2], [6], []]),
  nested: () => tf.ragged.constant([[[1, 2], [3]], [], [[4], []]]),
  partition: () => tf.RowPartition.fromUniformRowLength(2, { nvals: 4 }),
};
