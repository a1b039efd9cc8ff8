import { checkSize, MAX_ELEMENTS, MAX_STRING_BYTES } from "../../errors/limits.ts";
import { textOrNull } from "../strings/decode-text.ts";

const encoder = new TextEncoder();

export function allocateBytes(size: number): Uint8Array {
  return new Uint8Array(checkSize(size, "bytes of text", MAX_STRING_BYTES));
}

/** The start of an array that was made with room to spare. It is copied only if a view would keep much of that alive. */
export function fitted<T extends Int32Array | Uint8Array>(array: T, size: number): T {
  // A view of a tiny array is slow to make, since the array must first move off the engine's heap.
  return (2 * size < array.length || array.byteLength <= 64 ? array.slice(0, size) : array.subarray(0, size)) as T;
}

/** Strings as bytes in one buffer. String `i` spans `offsets[i]` to `offsets[i + 1]`; `offsets[0]` need not be 0. */
export class ByteStrings {
  readonly bytes: Uint8Array;
  readonly offsets: Int32Array;

  constructor(bytes: Uint8Array, offsets: Int32Array) {
    this.bytes = bytes;
    this.offsets = offsets;
  }

  static from(items: readonly (string | Uint8Array)[]): ByteStrings {
    const builder = new ByteStringsBuilder();
    for (const item of items) builder.add(item);
    return builder.finish();
  }

  get length(): number {
    return this.offsets.length - 1;
  }

  get byteLength(): number {
    return this.offsets[this.length] - this.offsets[0];
  }

  /** Whether string `index` is the same as string `at` of `other`. */
  equalsAt(index: number, other: ByteStrings, at: number): boolean {
    const start = this.offsets[index];
    const shift = other.offsets[at] - start;
    const end = this.offsets[index + 1];
    if (other.offsets[at + 1] !== end + shift) return false;
    for (let i = start; i < end; i++) if (this.bytes[i] !== other.bytes[i + shift]) return false;
    return true;
  }

  /** Orders strings `a` and `b` by their bytes, for `sort`. */
  compare(a: number, b: number): number {
    const { bytes, offsets } = this;
    const [lengthA, lengthB] = [offsets[a + 1] - offsets[a], offsets[b + 1] - offsets[b]];
    for (let at = 0; at < Math.min(lengthA, lengthB); at++) {
      const difference = bytes[offsets[a] + at] - bytes[offsets[b] + at];
      if (difference !== 0) return difference;
    }
    return lengthA - lengthB;
  }

  /** A view of string `index`, not a copy. */
  bytesAt(index: number): Uint8Array {
    return this.bytes.subarray(this.offsets[index], this.offsets[index + 1]);
  }

  /** Text where the bytes are UTF-8, and otherwise a copy of them. */
  read(index: number): string | Uint8Array {
    return textOrNull(this.bytesAt(index)) ?? this.bytesAt(index).slice();
  }

  subarray(start: number, end: number): ByteStrings {
    return new ByteStrings(this.bytes, this.offsets.subarray(start, end + 1));
  }
}

/** Builds strings whose total size is not known beforehand. `append` extends the open string and `end` closes it. */
export class ByteStringsBuilder {
  #bytes: Uint8Array;
  #offsets = new Int32Array(16);
  #size = 0;
  #count = 0;

  /** `capacity` is a guess at their total size, which saves copying as they grow. */
  constructor(capacity = 64) {
    this.#bytes = allocateBytes(capacity);
  }

  get length(): number {
    return this.#count;
  }

  append(source: Uint8Array, start = 0, end = source.length): void {
    this.#reserve(end - start);
    const bytes = this.#bytes;
    if (end - start > 32) bytes.set(source.subarray(start, end), this.#size);
    else for (let from = start, to = this.#size; from < end; from++) bytes[to++] = source[from];
    this.#size += end - start;
  }

  end(): void {
    if (++this.#count === this.#offsets.length) {
      const grown = new Int32Array(Math.min(checkSize(this.#count) * 2, MAX_ELEMENTS + 1));
      grown.set(this.#offsets);
      this.#offsets = grown;
    }
    this.#offsets[this.#count] = this.#size;
  }

  add(item: string | Uint8Array): void {
    if (typeof item === "string") {
      // A UTF-16 unit takes at most three bytes.
      this.#reserve(item.length * 3);
      if (!this.#appendAscii(item)) this.#size += encoder.encodeInto(item, this.#bytes.subarray(this.#size)).written;
    } else this.append(item);
    this.end();
  }

  finish(): ByteStrings {
    return new ByteStrings(fitted(this.#bytes, this.#size), fitted(this.#offsets, this.#count + 1));
  }

  /** For short ASCII text, a loop takes a fraction of the encoder's time. Returns false for any other. Expects room. */
  #appendAscii(text: string): boolean {
    if (text.length > 32) return false;
    for (let at = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      if (unit >= 0x80) return false;
      this.#bytes[this.#size + at] = unit;
    }
    this.#size += text.length;
    return true;
  }

  #reserve(extra: number): void {
    const needed = this.#size + extra;
    if (needed <= this.#bytes.length) return;
    const grown = allocateBytes(Math.max(needed, Math.min(needed * 2, MAX_STRING_BYTES)));
    grown.set(this.#bytes.subarray(0, this.#size));
    this.#bytes = grown;
  }
}
