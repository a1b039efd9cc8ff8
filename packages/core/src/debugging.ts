// The members of `tf.debugging`.
export * from "./ops/debugging/shapes.ts";
export * from "./ops/debugging/values.ts";
