// The members of `tf.data.experimental`.
export { fromList } from "./datasets/sources/list.ts";
export { assertCardinality, padToCardinality } from "./datasets/transforms/length.ts";
export { groupByReducer, type Reducer } from "./datasets/transforms/reducer.ts";
export { CsvDataset, type CsvDatasetOptions } from "./records/files/csv/dataset.ts";
export { type MakeCsvDatasetOptions, makeCsvDataset } from "./records/files/csv/make-dataset.ts";
export { makeBatchedFeaturesDataset } from "./records/files/tfrecord/batched-features.ts";
