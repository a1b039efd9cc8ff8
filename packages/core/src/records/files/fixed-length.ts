import { Dataset } from "../../datasets/dataset.ts";
import { atLeast, optionalCount } from "../../datasets/declare.ts";
import { DataLossError, InternalError, InvalidArgumentError } from "../../errors/errors.ts";
import { checkSize } from "../../errors/limits.ts";
import { count, grouped } from "../../errors/words.ts";
import { MAX_RECORD_BYTES } from "../../formats/limits.ts";
import { checkCompression } from "../../formats/streams/compression-type.ts";
import { detectCompression } from "../../formats/streams/detect.ts";
import { findingError, packingFinding } from "../../formats/streams/faults.ts";
import { ByteReader } from "../../formats/streams/reader.ts";
import type { ByteSource } from "../../formats/streams/source.ts";
import * as p from "../../ops/params.ts";
import { dispatch } from "../../values/dispatch.ts";
import type { Tensor } from "../../values/tensor.ts";
import type { Span } from "./clean-copy.ts";
import {
  declareReader,
  type FileDatasetOptions,
  type Filenames,
  filenames,
  fileOptions,
  itemReader,
  STRINGS,
} from "./file-dataset.ts";

/** The pieces of equal length in binary files, each a scalar string for `tf.io.decodeRaw`. */
export class FixedLengthRecordDataset extends Dataset<Tensor> {
  /** @example new tf.data.FixedLengthRecordDataset("images.idx", 28 * 28, { headerBytes: 16 }) */
  constructor(
    filenames: Filenames,
    recordBytes: number,
    options?: FileDatasetOptions & { headerBytes?: number | null; footerBytes?: number | null },
  );
  constructor(...args: unknown[]) {
    const made = dispatch(op, args) as FixedLengthRecordDataset;
    super(made.spec, made.placeholder ?? made.contents);
    // biome-ignore lint/correctness/noConstructorReturn: a trace and a recorded step know the result by its identity.
    return made;
  }
}

interface Sizes {
  readonly record: number;
  readonly header: number;
  readonly footer: number;
}

/** For a file of `size` unpacked bytes that is no header, whole records and a footer. */
function unevenError(size: number, { record, header, footer }: Sizes, label: string, isPacked: boolean): Error {
  const body = size - header - footer;
  const [has, code] = [`Cannot read ${label}: it has ${count(size, "byte")}`, "uneven-records"];
  if (body < 0) {
    const Refusal = size < header ? InternalError : InvalidArgumentError;
    const fix = "Check `headerBytes` and `footerBytes`, and that the file is complete.";
    return new Refusal(`${has}, which is less than its header and footer.`, { code, fix });
  }
  const [whole, over] = [Math.floor(body / record), body % record];
  const framing = header + footer > 0 ? "its header and footer, " : "";
  const longer = [1, 2].find((more) => body % (record + more) === 0);
  const fix = longer
    ? `Records of ${grouped(record + longer)} bytes would fit, as when each has a label too. Check \`recordBytes\` and \`headerBytes\`.`
    : `If those are a header, set \`headerBytes\` to ${grouped(header + over)}. Otherwise check \`recordBytes\`.`;
  return new (isPacked ? DataLossError : InvalidArgumentError)(
    `${has}: ${framing}${count(whole, "record")} of ${count(record, "byte")}, and ${count(over, "byte")} over.`,
    { code, record: whole, fix },
  );
}

function checkPlain(source: ByteSource, sizes: Sizes, label: string): void {
  const body = source.size - sizes.header - sizes.footer;
  if (body >= 0 && body % sizes.record === 0) return;
  // Any bytes can be a record, so a file counts as compressed only once its length is wrong too.
  if (detectCompression(source) === "GZIP") checkCompression(source, "", label, InvalidArgumentError);
  throw unevenError(source.size, sizes, label, false);
}

function sizesIn(args: { recordBytes: Tensor; headerBytes: Tensor | null; footerBytes: Tensor | null }): Sizes {
  return {
    record: atLeast(1, args.recordBytes, "recordBytes"),
    header: atLeast(0, args.headerBytes ?? 0, "headerBytes"),
    footer: atLeast(0, args.footerBytes ?? 0, "footerBytes"),
  };
}

function* spans(reader: ByteReader, { record, header, footer }: Sizes): Iterable<Span> {
  function take(length: number): Uint8Array {
    reader.at += length;
    return reader.bytes.subarray(reader.at - length, reader.at);
  }
  if (reader.has(header)) yield [null, take(header)];
  for (let index = 0; reader.has(record + footer); index++) yield [index, take(record)];
  // What is left of a record that was cut short stands before the footer.
  reader.at += Math.max(0, reader.available - footer);
  yield [null, take(reader.available)];
}

const { compressionType, bufferSize, ...others } = fileOptions;

const op = declareReader(FixedLengthRecordDataset, {
  name: "FixedLengthRecordDataset",
  params: { filenames, recordBytes: p.intScalar },
  options: { headerBytes: optionalCount, footerBytes: optionalCount, bufferSize, compressionType, ...others },
  structure: () => STRINGS,
  spans: (reader, args) => spans(reader, sizesIn(args)),
  reader(args) {
    const { record, header, footer } = sizesIn(args);
    atLeast(0, args.bufferSize ?? 0, "bufferSize");
    checkSize(record + footer, "bytes in one record and the footer", MAX_RECORD_BYTES);
    const open = itemReader(args.compressionType, (source, compression, label) => {
      if (compression === "") checkPlain(source, { record, header, footer }, label);
      else checkCompression(source, compression, label);
      // Starting in the header's last byte shows whether there is a whole header.
      const reader = new ByteReader(source, compression, { offset: Math.max(0, header - 1) });
      const hasHeader = header === 0 || reader.has(1);
      if (header > 0) reader.at++;
      let index = 0;
      return () => {
        if (hasHeader && reader.has(record + footer)) {
          index++;
          reader.at += record;
          return reader.bytes.subarray(reader.at - record, reader.at);
        }
        if (reader.fault !== null) throw findingError(packingFinding(reader.fault, `record ${index}`), label, index);
        if (hasHeader && reader.available === footer) return null;
        if (hasHeader) throw unevenError(reader.offset + reader.available, { record, header, footer }, label, true);
        const fix = "Check `headerBytes`, and that the file is complete.";
        throw new InternalError(`Cannot read ${label}: it ends inside its header.`, { code: "uneven-records", fix });
      };
    });
    const layout = { start: header, size: record };
    return (file, label) => Object.assign(open(file, label), { layout });
  },
});
