// The members of `tf.io` that are about files.

export type { TensorNest as JsonNest } from "../../formats/format.ts";
export type { CompressionType } from "../../formats/streams/reader.ts";
export { decodeCsv } from "./csv/decode-csv.ts";
export * as gfile from "./disk/gfile.ts";
export { matchingFiles, readFile, writeFile } from "./disk/ops.ts";
export type { FileInput } from "./input.ts";
export { readJson, readLines, readTensors } from "./text/read.ts";
export { TFRecordWriter, type TFRecordWriterOptions } from "./tfrecord/writer.ts";
