import { deflate } from "pako";
import { FailedPreconditionError } from "../../../errors/errors.ts";
import { checkSize } from "../../../errors/limits.ts";
import { MAX_RECORD_BYTES } from "../../../formats/limits.ts";
import { asCompressionType } from "../../../formats/streams/compression-type.ts";
import { WINDOW_BITS } from "../../../formats/streams/inflater.ts";
import type { CompressionType } from "../../../formats/streams/reader.ts";
import { frameOf } from "../../../formats/tfrecord/frame.ts";
import { ByteStringsBuilder } from "../../../kernels/buffers/byte-strings.ts";
import { bytesOf } from "../../../kernels/strings/text.ts";
import { checkOptions, isPlainObject } from "../../../values/options.ts";
import { wrongKind } from "../../../values/params.ts";
import { FileWriter } from "../disk/file-writer.ts";

export interface TFRecordWriterOptions {
  readonly compressionType?: CompressionType | null;
  /** From 0, which only stores, to 9, which packs best. */
  readonly compressionLevel?: number;
}

/**
 * Writes records to a TFRecord file in memory, which is complete only after `flush` or `close`. With a path, readers
 * find it there, and the notebook offers it for download.
 * @example
 * const writer = new tf.io.TFRecordWriter("notes.tfrecord.gz", { compressionType: "GZIP" });
 * writer.write(new tf.TfExampleBuilder().addIntsFeature("ids", [3, 1]).example.serialize());
 * const bytes = writer.close();
 */
export class TFRecordWriter {
  readonly #file: FileWriter | null;
  readonly #compression: CompressionType;
  readonly #level: number;
  readonly #frames = new ByteStringsBuilder();
  #closedAs: Uint8Array | null = null;

  constructor(options?: TFRecordWriterOptions);
  constructor(path: string | null, options?: TFRecordWriterOptions);
  constructor(first: string | null | TFRecordWriterOptions = null, second?: TFRecordWriterOptions) {
    const unnamed = isPlainObject(first) && second === undefined;
    const [path, options = {}] = unnamed ? [null, first] : [first, second];
    if (path !== null && typeof path !== "string") throw wrongKind("path", "a file's name", path);
    checkOptions("TFRecordWriter", options, ["compressionType", "compressionLevel"]);
    const { compressionType, compressionLevel: level = 6 } = options as TFRecordWriterOptions;
    if (!Number.isInteger(level) || level < -1 || level > 9)
      throw wrongKind("compressionLevel", "a whole number from 0 to 9", level);
    this.#compression = asCompressionType(compressionType);
    this.#level = level;
    this.#file = path === null ? null : new FileWriter(path);
  }

  /** Adds one record. A string is written as UTF-8. */
  write(record: Uint8Array | string): void {
    this.#checkOpen("write");
    if (typeof record !== "string" && !(record instanceof Uint8Array)) {
      throw wrongKind(
        "record",
        "bytes or a string",
        record,
        "Pass a message's `serialize()`, or a string tensor's `toList()`.",
      );
    }
    const data = bytesOf(record);
    checkSize(data.length, "bytes in one record", MAX_RECORD_BYTES);
    const frame = frameOf(data);
    if (this.#file !== null && this.#compression === "") this.#file.write(frame);
    else this.#frames.append(frame);
  }

  /** Makes the records so far readable under the file's name. */
  flush(): void {
    this.#checkOpen("flush");
    if (this.#compression === "") this.#file?.flush();
    else this.#publish();
  }

  /** Finishes the file and returns its bytes. */
  close(): Uint8Array {
    this.#closedAs ??= this.#publish();
    return this.#closedAs;
  }

  get [Symbol.toStringTag](): string {
    return "TFRecordWriter";
  }

  #publish(): Uint8Array {
    const { bytes } = this.#frames.finish();
    const type = this.#compression;
    if (type === "") return this.#file?.contents() ?? bytes;
    const packed = deflate(bytes, { windowBits: WINDOW_BITS[type], level: this.#level });
    this.#file?.replace(packed);
    return packed;
  }

  #checkOpen(method: string): void {
    if (this.#closedAs === null) return;
    throw new FailedPreconditionError(`Cannot \`${method}\`: this writer is closed.`, {
      code: "writer-closed",
      fix: "Call `close()` after the last record.",
    });
  }
}
