// The members of `tf.compat.v1`: the ops of TensorFlow 1 that give other results than today's.
export * as image from "./ops/image/v1.ts";
export { div, sparseToDense, where } from "./ops/v1/dense.ts";
export { stringSplit } from "./ops/v1/strings.ts";
export * as strings from "./ops/v1/strings-members.ts";
