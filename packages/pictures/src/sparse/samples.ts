import * as tf from "@rowsplit/core";

export default {
  sparse: () => new tf.SparseTensor([[2], [0], [9]], [0, 7, 1], [3]),
};
