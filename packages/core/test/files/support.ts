import { readFileSync } from "node:fs";
import * as tf from "@rowsplit/core";
import { bytesSource, diskWith, finish, RecordFile, type Summary, setDisk, summarize } from "@rowsplit/core/internal";
import { onTestFinished } from "vitest";

export const fixture = (path: string): Uint8Array => new Uint8Array(readFileSync(new URL(path, import.meta.url)));
export const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);
export const joined = (...parts: Uint8Array[]): Uint8Array => new Uint8Array(Buffer.concat(parts));
export const opened = (bytes: Uint8Array): RecordFile => new RecordFile(bytesSource(bytes));
export const summaryOf = (bytes: Uint8Array, name = "file"): Summary => finish(summarize(opened(bytes), name));
export const example = (): tf.TfExampleBuilder => new tf.TfExampleBuilder();
export const listed = (dataset: Iterable<tf.Tensor>): unknown[] => Array.from(dataset, (item) => item.toList());

export function written(
  records: Iterable<Uint8Array | string | tf.TfExampleBuilder>,
  compressionType: tf.io.CompressionType = "",
): Uint8Array {
  const writer = new tf.io.TFRecordWriter({ compressionType });
  for (const record of records)
    writer.write(record instanceof tf.TfExampleBuilder ? record.example.serialize() : record);
  return writer.close();
}

/** Gives the files their names for the rest of the test. */
export function hostFiles(initial: Record<string, Uint8Array>): void {
  const previous = setDisk(diskWith(Object.entries(initial).map(([name, bytes]) => [name, bytesSource(bytes)])));
  onTestFinished(() => void setDisk(previous));
}

export function refusal(action: () => unknown): tf.errors.RowsplitError {
  try {
    action();
  } catch (error) {
    if (error instanceof tf.errors.RowsplitError) return error;
    throw error;
  }
  throw new Error("Nothing was refused.");
}
