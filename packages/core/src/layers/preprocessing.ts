// `tf.keras.preprocessing`.

export { imageDatasetFromDirectory, textDatasetFromDirectory } from "./directories/readers.ts";
export * as image from "./image/preprocessing.ts";
export * as text from "./text/public.ts";
export * as sequence from "./text/skipgrams.ts";
