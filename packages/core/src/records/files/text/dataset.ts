import { Dataset } from "../../../datasets/dataset.ts";
import { checkCompression } from "../../../formats/streams/compression-type.ts";
import { findingError, packingFinding } from "../../../formats/streams/faults.ts";
import { ByteReader } from "../../../formats/streams/reader.ts";
import { findLineEnd, withoutReturns } from "../../../formats/text/lines.ts";
import { dispatch } from "../../../values/dispatch.ts";
import type { Tensor } from "../../../values/tensor.ts";
import type { Span } from "../clean-copy.ts";
import { declareFileDataset, type FileDatasetOptions, type Filenames } from "../file-dataset.ts";

/**
 * The lines of text files, each a scalar string. As in TensorFlow, carriage returns are dropped, and blank lines and
 * a byte-order mark are kept; `tf.io.readLines` drops the mark.
 */
export class TextLineDataset extends Dataset<Tensor> {
  /** @example new tf.data.TextLineDataset("poem.txt").map((line) => tf.strings.split(line)) */
  constructor(filenames: Filenames, options?: FileDatasetOptions);
  constructor(...args: unknown[]) {
    const made = dispatch(op, args) as TextLineDataset;
    super(made.spec, made.placeholder ?? made.contents);
    // biome-ignore lint/correctness/noConstructorReturn: a trace and a recorded step know the result by its identity.
    return made;
  }
}

function* spans(reader: ByteReader): Iterable<Span> {
  for (let line = 0; ; line++) {
    const end = findLineEnd(reader);
    // Where the data breaks off, the last line is not known to be whole.
    if (end === -1) return reader.fault === null ? yield [line, reader.bytes.subarray(reader.at)] : undefined;
    yield [line, reader.bytes.subarray(reader.at, end + 1)];
    reader.at = end + 1;
  }
}

const reading = { spans, unit: "line" } as const;

const op = declareFileDataset("TextLineDataset", TextLineDataset, reading, (source, compression, label) => {
  checkCompression(source, compression, label);
  const reader = new ByteReader(source, compression);
  let number = 0;
  return () => {
    const end = findLineEnd(reader);
    number++;
    if (end === -1 && reader.fault !== null)
      throw findingError(packingFinding(reader.fault, `line ${number}`), label, number - 1);
    const raw = reader.bytes.subarray(reader.at, end === -1 ? undefined : end);
    reader.at += raw.length + (end === -1 ? 0 : 1);
    const line = withoutReturns(raw);
    return end === -1 && line.length === 0 ? null : line;
  };
});
