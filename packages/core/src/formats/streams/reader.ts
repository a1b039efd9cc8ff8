import { type Checkpoints, Inflater, newCheckpoints, type PackingFault } from "./inflater.ts";
import type { ByteSource } from "./source.ts";

/** How a file is compressed, in TensorFlow's spelling. The empty string means that it is not. */
export type CompressionType = "" | "GZIP" | "ZLIB";

export interface ReaderOptions {
  /** Where to start, in the unpacked data. */
  readonly offset?: number;
  /** Shared by the readers of one file, so that each can skip what another has unpacked. */
  readonly checkpoints?: Checkpoints;
  readonly maxUnpackedBytes?: number;
}

const FIRST_CHUNK = 2 ** 14;
const LARGEST_CHUNK = 2 ** 20;

/** Moves forward through a file's unpacked bytes. A chunk is never reused, so views of `bytes` stay valid. */
export class ByteReader {
  bytes: Uint8Array = new Uint8Array(0);
  /** The next unread byte of `bytes`. It may be moved past their end, to skip. */
  at = 0;
  readonly #source: ByteSource;
  readonly #inflater: Inflater | null;
  #base: number;
  #chunk = FIRST_CHUNK;
  #exhausted = false;

  /** `DEFLATE` is the bare stream, as a zip holds it. */
  constructor(source: ByteSource, compression: CompressionType | "DEFLATE", options: ReaderOptions = {}) {
    const { offset = 0, checkpoints = newCheckpoints(), maxUnpackedBytes = Infinity } = options;
    this.#source = source;
    this.#base = offset;
    this.#inflater = compression === "" ? null : new Inflater(source, compression, checkpoints, maxUnpackedBytes);
  }

  /** The position in the unpacked data. */
  get offset(): number {
    return this.#base + this.at;
  }

  /** The position in the file itself, for progress. */
  get fileOffset(): number {
    return this.#inflater?.packed ?? this.offset;
  }

  get available(): number {
    return Math.max(0, this.bytes.length - this.at);
  }

  /** Why the data ends early. It matters only once `has` fails. */
  get fault(): PackingFault | null {
    return this.#inflater?.fault ?? null;
  }

  /** Brings the next `length` bytes into `bytes`, or as many as there are. */
  has(length: number): boolean {
    if (this.at + length <= this.bytes.length) return true;
    if (this.#exhausted) return false;
    const { offset } = this;
    const wanted = length + this.#chunk;
    if (this.#inflater === null) {
      const size = Math.min(wanted, this.#source.size - offset);
      this.bytes = size > 0 ? this.#source.read(offset, size) : new Uint8Array(0);
    } else {
      const kept = this.bytes.subarray(this.at);
      const grown = new Uint8Array(wanted);
      grown.set(kept);
      this.bytes = grown.subarray(
        0,
        kept.length + this.#inflater.readInto(grown.subarray(kept.length), offset + kept.length),
      );
    }
    this.#base = offset;
    this.at = 0;
    this.#exhausted = this.bytes.length < wanted;
    this.#chunk = Math.min(this.#chunk * 2, LARGEST_CHUNK);
    return length <= this.bytes.length;
  }
}
