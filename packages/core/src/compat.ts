// The members of `tf.compat`.
export * as v1 from "./compat-v1.ts";
