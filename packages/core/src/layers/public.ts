// `tf.keras.layers`.
export { Identity } from "./identity.ts";
export { Layer } from "./layer.ts";
