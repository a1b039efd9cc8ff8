// `tf.keras.utils`.

export * from "../directories/readers.ts";
export { normalize, padSequences, toCategorical } from "./arrays.ts";
export { setRandomSeed } from "./seed.ts";
export { splitDataset } from "./split-dataset.ts";
export { timeseriesDatasetFromArray } from "./timeseries.ts";
