import { Dataset } from "../../../datasets/dataset.ts";
import { checkCompression } from "../../../formats/streams/compression-type.ts";
import { findingError } from "../../../formats/streams/faults.ts";
import { ByteReader } from "../../../formats/streams/reader.ts";
import { RecordCursor } from "../../../formats/tfrecord/cursor.ts";
import { frameOf } from "../../../formats/tfrecord/frame.ts";
import { dispatch } from "../../../values/dispatch.ts";
import type { Tensor } from "../../../values/tensor.ts";
import type { Span } from "../clean-copy.ts";
import { declareFileDataset, type FileDatasetOptions, type Filenames } from "../file-dataset.ts";

/** The records of TFRecord files, each a scalar string. Checksums are verified, and a file need not fit in memory. */
export class TFRecordDataset extends Dataset<Tensor> {
  /** @example new tf.data.TFRecordDataset("reviews.tfrecord.gz", { compressionType: "GZIP" }).batch(32) */
  constructor(filenames: Filenames, options?: FileDatasetOptions);
  constructor(...args: unknown[]) {
    const made = dispatch(op, args) as TFRecordDataset;
    super(made.spec, made.placeholder ?? made.contents);
    // biome-ignore lint/correctness/noConstructorReturn: a trace and a recorded step know the result by its identity.
    return made;
  }
}

/** Damage gives no span, so a copy never holds any. */
function* spans(reader: ByteReader): Iterable<Span> {
  const cursor = new RecordCursor(reader, false);
  for (let entry = cursor.next(); entry !== null; entry = cursor.next())
    if ("bytes" in entry) yield [entry.index, frameOf(entry.bytes)];
}

const reading = { spans, goesOnAfterFault: "in-check" } as const;

const op = declareFileDataset("TFRecordDataset", TFRecordDataset, reading, (source, compression, label) => {
  checkCompression(source, compression, label);
  const cursor = new RecordCursor(new ByteReader(source, compression), compression !== "");
  return () => {
    const entry = cursor.next();
    if (entry === null || "bytes" in entry) return entry?.bytes ?? null;
    throw findingError(entry, label, entry.index);
  };
});
