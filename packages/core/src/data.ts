// The members of `tf.data`.

export * as experimental from "./data-experimental.ts";
export { Dataset, DatasetSpec } from "./datasets/dataset.ts";
export { AUTOTUNE } from "./datasets/declare.ts";
export { INFINITE_CARDINALITY, UNKNOWN_CARDINALITY } from "./datasets/stage.ts";
/** Nests as a dataset sees them: tuples and objects are structure, and an array is one leaf. */
export * as nest from "./nest/api/data-nest.ts";
export type { FileDatasetOptions, Filenames } from "./records/files/file-dataset.ts";
export { FixedLengthRecordDataset } from "./records/files/fixed-length.ts";
export { TextLineDataset } from "./records/files/text/dataset.ts";
export { TFRecordDataset } from "./records/files/tfrecord/dataset.ts";
