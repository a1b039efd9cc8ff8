// pako's zlib calls are used because they stop when the output is full, keep what came before a fault, verify the
// stream's checksum, and have a state that can be copied. fflate's streams do none of the four.
import {
  Z_BUF_ERROR,
  Z_NO_FLUSH,
  Z_OK,
  Z_STREAM_END,
  ZStream,
  zlibInflate,
  zlibInflateInit2,
  zlibInflateReset,
} from "pako";
import { SeekIndex } from "./seek-index.ts";
import type { ByteSource } from "./source.ts";

const INPUT_BYTES = 2 ** 18;
/** TensorFlow takes an empty gzip member for the end, unless more than its buffer holds is still to come. */
const TENSORFLOW_BUFFER = 2 ** 18;
const NO_BYTES = new Uint8Array(0);
export const WINDOW_BITS = { GZIP: 31, ZLIB: 15, DEFLATE: -15 } as const;

/** Why unpacking stopped before the end. `at` is a position in the packed file. */
export type PackingFault =
  | { readonly kind: "cut-short" | "trailing-bytes" | "empty-member" | "joined-streams"; readonly at: number }
  | { readonly kind: "corrupt"; readonly at: number; readonly reason: string }
  | { readonly kind: "too-large"; readonly at: number; readonly limit: number };

interface Checkpoint {
  readonly stream: ZStream;
  readonly packed: number;
  readonly unpacked: number;
}

export type Checkpoints = SeekIndex<Checkpoint>;

/** A checkpoint takes about 40 kB, so these stay near 10 MB. */
export function newCheckpoints(): Checkpoints {
  return new SeekIndex(2 ** 20, 256);
}

/** zlib's `inflateCopy`, which pako lacks. The copy has no input. */
function copyStream(stream: ZStream): ZStream {
  const copy = Object.assign(new ZStream(), stream, { input: NO_BYTES, output: NO_BYTES, next_in: 0, avail_in: 0 });
  const state = Object.assign(new stream.state.constructor(), stream.state, { strm: copy });
  // Two fields may share one table, and must go on sharing it.
  const tables = new Map<unknown, unknown>();
  for (const [field, value] of Object.entries(state)) {
    if (!ArrayBuffer.isView(value)) continue;
    if (!tables.has(value)) tables.set(value, (value as Uint8Array).slice());
    state[field] = tables.get(value);
  }
  copy.state = state;
  return copy;
}

/** Unpacks gzip, of any number of members, or zlib, from any position, as far as TensorFlow would. */
export class Inflater {
  fault: PackingFault | null = null;
  readonly #source: ByteSource;
  readonly #checkpoints: Checkpoints;
  readonly #limit: number;
  #stream = new ZStream();
  #fetched = 0;
  #unpacked = 0;
  #ended = false;
  #betweenMembers = false;
  /** Where TensorFlow stops. It is a fault only if data follows. */
  #silentEnd: PackingFault | null = null;
  readonly #isGzip: boolean;

  constructor(source: ByteSource, format: keyof typeof WINDOW_BITS, checkpoints: Checkpoints, limit: number) {
    this.#source = source;
    this.#checkpoints = checkpoints;
    this.#limit = limit;
    this.#isGzip = format === "GZIP";
    this.#ended = source.size === 0;
    zlibInflateInit2(this.#stream, WINDOW_BITS[format]);
  }

  /** How much of the packed file lies behind. */
  get packed(): number {
    return this.#fetched - this.#stream.avail_in;
  }

  /** Fills `target` from `offset` in the unpacked data, and returns how much there was. Offsets never go back. */
  readInto(target: Uint8Array<ArrayBuffer>, offset: number): number {
    if (offset > this.#unpacked) this.#skipTo(offset);
    return this.#inflate(target);
  }

  #skipTo(offset: number): void {
    const nearest = this.#checkpoints.last(({ unpacked }) => unpacked <= offset);
    if (nearest !== undefined && nearest.unpacked > this.#unpacked) {
      this.#stream = copyStream(nearest.stream);
      this.#fetched = nearest.packed;
      this.#unpacked = nearest.unpacked;
      this.#betweenMembers = false;
    }
    const scratch = new Uint8Array(INPUT_BYTES);
    while (this.#unpacked < offset && !this.#ended) this.#inflate(scratch.subarray(0, offset - this.#unpacked));
  }

  #inflate(target: Uint8Array<ArrayBuffer>): number {
    const stream = this.#stream;
    if (this.#unpacked >= this.#checkpoints.due && !this.#ended && !this.#betweenMembers) {
      const checkpoint = { stream: copyStream(stream), packed: this.packed, unpacked: this.#unpacked };
      this.#checkpoints.add(this.#unpacked, checkpoint);
    }
    stream.output = target;
    stream.next_out = 0;
    stream.avail_out = target.length;
    while (stream.avail_out > 0 && !this.#ended) this.#advance(stream);
    this.#unpacked += stream.next_out;
    if (this.#unpacked > this.#limit && !this.#ended)
      this.#stop({ kind: "too-large", at: this.packed, limit: this.#limit });
    return stream.next_out;
  }

  #advance(stream: ZStream): void {
    if (stream.avail_in === 0 && this.#fetched < this.#source.size) {
      stream.input = this.#source.read(this.#fetched, Math.min(INPUT_BYTES, this.#source.size - this.#fetched));
      stream.next_in = 0;
      stream.avail_in = stream.input.length;
      this.#fetched += stream.input.length;
    }
    const [before, written] = [this.packed, stream.next_out];
    const status = zlibInflate(stream, Z_NO_FLUSH);
    if (stream.next_out > written) this.#betweenMembers = false;
    if (stream.next_out > written && this.#silentEnd !== null) {
      stream.next_out = written;
      this.#stop(this.#silentEnd);
    } else if (status === Z_STREAM_END) {
      const isLost = stream.total_out === 0 && this.#source.size - this.packed <= TENSORFLOW_BUFFER;
      if (!this.#isGzip || isLost)
        this.#silentEnd ??= { kind: this.#isGzip ? "empty-member" : "joined-streams", at: this.packed };
      this.#ended = this.packed === this.#source.size;
      this.#betweenMembers = true;
      zlibInflateReset(stream);
    } else if (status === Z_BUF_ERROR) this.#stop({ kind: "cut-short", at: this.packed });
    else if (status !== Z_OK) {
      const reason = stream.msg || "it needs a preset dictionary";
      this.#stop(
        this.#betweenMembers ? { kind: "trailing-bytes", at: before } : { kind: "corrupt", at: this.packed, reason },
      );
    }
  }

  #stop(fault: PackingFault): void {
    this.fault = fault;
    this.#ended = true;
  }
}
