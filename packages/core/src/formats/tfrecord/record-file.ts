import { unpackLimit } from "../limits.ts";
import { detectCompression } from "../streams/detect.ts";
import { newCheckpoints } from "../streams/inflater.ts";
import { ByteReader, type CompressionType } from "../streams/reader.ts";
import { SeekIndex } from "../streams/seek-index.ts";
import type { ByteSource } from "../streams/source.ts";
import { RecordCursor, type RecordEntry } from "./cursor.ts";

/** Long work in short slices. Each pause offers a way to ask how far it has come, which costs nothing unless called. */
export type Sliced<Progress, Result> = Generator<() => Progress, Result, void>;

export function finish<Result>(work: Sliced<unknown, Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** How far a walk through a file has come. */
export interface FileProgress {
  /** Of the file as stored. */
  readonly bytesRead: number;
  /** The index of the next record. */
  readonly index: number;
}

const SLICE_BYTES = 2 ** 17;

/** A TFRecord file with a sparse index, which grows as the file is read. Any number of walks may be under way at once. */
export class RecordFile {
  readonly source: ByteSource;
  readonly compression: CompressionType;
  readonly #checkpoints = newCheckpoints();
  readonly #starts = new SeekIndex<{ index: number; offset: number }>(2 ** 16, 2 ** 13);

  constructor(source: ByteSource) {
    this.source = source;
    this.compression = detectCompression(source);
  }

  /** Shows `visit` each entry from the index `start` on, until it returns false. */
  *walk(start: number, visit: (entry: RecordEntry) => boolean): Sliced<FileProgress, { unpackedBytes: number }> {
    const { index, offset } = this.#starts.last((mark) => mark.index <= start) ?? { index: 0, offset: 0 };
    const options = { offset, checkpoints: this.#checkpoints, maxUnpackedBytes: unpackLimit(this.source.size) };
    const reader = new ByteReader(this.source, this.compression, options);
    const cursor = new RecordCursor(reader, this.compression !== "", index);
    const progress = (): FileProgress => ({ bytesRead: reader.fileOffset, index: cursor.index });
    let pauseAt = offset + SLICE_BYTES;
    for (let entry = cursor.next(); entry !== null; entry = cursor.next()) {
      if (entry.offset >= this.#starts.due)
        this.#starts.add(entry.offset, { index: entry.index, offset: entry.offset });
      if (entry.index >= start && !visit(entry)) break;
      if (reader.offset < pauseAt) continue;
      pauseAt = reader.offset + SLICE_BYTES;
      yield progress;
    }
    return { unpackedBytes: reader.offset + reader.available };
  }

  /** Copies of up to `count` entries from the index `start` on. There are fewer only at the end of the file. */
  *read(start: number, count: number): Sliced<FileProgress, RecordEntry[]> {
    const entries: RecordEntry[] = [];
    const keep = (entry: RecordEntry): boolean =>
      entries.push("bytes" in entry ? { ...entry, bytes: new Uint8Array(entry.bytes) } : entry) < count;
    if (count > 0) yield* this.walk(start, keep);
    return entries;
  }
}
