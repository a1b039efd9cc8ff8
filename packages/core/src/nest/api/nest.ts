// The members of `tf.nest`.
export * from "./paths.ts";
export * from "./reshape.ts";
export * from "./up-to.ts";
export * from "./whole.ts";
