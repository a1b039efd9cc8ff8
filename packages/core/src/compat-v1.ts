// The members of `tf.compat.v1`: the ops of TensorFlow 1 that give other results than today's.
export * as image from "./ops/image/v1.ts";
