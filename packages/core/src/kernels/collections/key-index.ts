import { checkSize, MAX_STRING_BYTES } from "../../errors/limits.ts";
import { allocateBytes, ByteStrings } from "../buffers/byte-strings.ts";
import { asBytes } from "../buffers/copy-runs.ts";
import { allocateInts, allocateLike, type Storage, type TypedArray } from "../buffers/storage.ts";
import { multiplesOf } from "../rows/splits.ts";

/** Strings as they are, and integers as their bytes, so that one table serves both. */
function asByteStrings(keys: Storage): ByteStrings {
  if (keys instanceof ByteStrings) return keys;
  const numbers = keys as TypedArray;
  return new ByteStrings(asBytes(numbers), multiplesOf(numbers.BYTES_PER_ELEMENT, numbers.length + 1));
}

/** Chosen anew in each run, so that no set of keys is slow every time. No result depends on it. */
const SALT = (Math.random() * 2 ** 32) | 0;

function hashOf(bytes: Uint8Array, start: number, end: number): number {
  let hash = SALT;
  for (let at = start; at < end; at++) {
    hash = Math.imul(hash ^ bytes[at], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** Numbers distinct strings or integers from 0, in the order in which they first come. Keys are never removed. */
export class KeyIndex {
  #bytes: Uint8Array = new Uint8Array(64);
  #offsets = new Int32Array(16);
  /** One more than a key's number, or 0. At most half are used. */
  #slots = new Int32Array(32);
  #size = 0;

  get size(): number {
    return this.#size;
  }

  /** The number of each key, or -1. */
  find(keys: Storage): Int32Array {
    const { bytes, offsets, length } = asByteStrings(keys);
    const found = allocateInts(length);
    for (let at = 0; at < length; at++) found[at] = this.#slots[this.#slotOf(bytes, offsets[at], offsets[at + 1])] - 1;
    return found;
  }

  /** The number of each key, after adding those that are new. */
  add(keys: Storage): Int32Array {
    const { bytes, offsets, length } = asByteStrings(keys);
    const numbers = allocateInts(length);
    for (let at = 0; at < length; at++) {
      const slot = this.#slotOf(bytes, offsets[at], offsets[at + 1]);
      numbers[at] =
        this.#slots[slot] === 0 ? this.#insert(slot, bytes, offsets[at], offsets[at + 1]) : this.#slots[slot] - 1;
    }
    return numbers;
  }

  /** The keys by number, in storage of the kind of `like`. */
  keys(like: Storage): Storage {
    const bytes = this.#bytes.slice(0, this.#offsets[this.#size]);
    if (like instanceof ByteStrings) return new ByteStrings(bytes, this.#offsets.slice(0, this.#size + 1));
    const keys = allocateLike(like as TypedArray, this.#size);
    asBytes(keys).set(bytes);
    return keys;
  }

  #slotOf(bytes: Uint8Array, start: number, end: number): number {
    const [slots, own, offsets] = [this.#slots, this.#bytes, this.#offsets];
    const mask = slots.length - 1;
    for (let slot = hashOf(bytes, start, end) & mask; ; slot = (slot + 1) & mask) {
      const entry = slots[slot];
      if (entry === 0) return slot;
      const shift = offsets[entry - 1] - start;
      if (offsets[entry] !== end + shift) continue;
      let at = start;
      while (at < end && bytes[at] === own[at + shift]) at++;
      if (at === end) return slot;
    }
  }

  #insert(slot: number, bytes: Uint8Array, start: number, end: number): number {
    const used = this.#offsets[this.#size];
    const needed = used + end - start;
    if (needed > this.#bytes.length) {
      const grown = allocateBytes(Math.max(needed, Math.min(2 * needed, MAX_STRING_BYTES)));
      grown.set(this.#bytes);
      this.#bytes = grown;
    }
    for (let at = start; at < end; at++) this.#bytes[used + at - start] = bytes[at];
    this.#slots[slot] = ++this.#size;
    this.#offsets[this.#size] = needed;
    if (this.#size + 1 === this.#offsets.length) this.#grow();
    return this.#size - 1;
  }

  #grow(): void {
    const offsets = new Int32Array(2 * checkSize(this.#offsets.length, "keys"));
    offsets.set(this.#offsets);
    [this.#offsets, this.#slots] = [offsets, new Int32Array(2 * offsets.length)];
    for (let key = 0; key < this.#size; key++)
      this.#slots[this.#slotOf(this.#bytes, offsets[key], offsets[key + 1])] = key + 1;
  }
}
