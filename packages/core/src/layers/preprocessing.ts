// `tf.keras.preprocessing`.
export * as text from "./text/public.ts";
