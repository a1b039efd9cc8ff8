// `tf.keras.ops`.
export * from "./arrays.ts";
export * as image from "./image.ts";
export * from "./math.ts";
