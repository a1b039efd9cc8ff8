// The members of `tf.io` that are about files.
export type { FileInput } from "./bytes/input.ts";
export type { CompressionType } from "./bytes/reader.ts";
export { decodeCsv } from "./csv/decode-csv.ts";
export * as gfile from "./disk/gfile.ts";
export { matchingFiles, readFile, writeFile } from "./disk/ops.ts";
export type { JsonNest } from "./text/json-columns.ts";
export { readJson, readLines } from "./text/read.ts";
export { TFRecordWriter, type TFRecordWriterOptions } from "./tfrecord/writer.ts";
