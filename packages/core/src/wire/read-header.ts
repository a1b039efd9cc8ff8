import { MAX_DEPTH } from "../errors/limits.ts";
import { asCount, asText, malformed, type Packed } from "./packed.ts";
import { BYTES, FALSE, FLOAT, INT, LIST, LONG, NONE, TEXT, TRUE, TUPLE } from "./write-header.ts";

/** A level of a nest takes up to two tags and a list, and a tensor takes a few more. */
const DEEPEST = 3 * MAX_DEPTH + 32;
const LONGEST_PAYLOAD = 8;
/** So many code points can be the arguments of one call. */
const CHUNK = 4096;

/** Tags and the names of ops come again and again, and a string that is used again keeps its hash. All are ASCII. */
const recentNames = new Array<string>(251).fill("");
const LONGEST_NAME = 32;

const DOUBLE = new Float64Array(1);
const DOUBLE_BYTES = new Uint8Array(DOUBLE.buffer);

class HeaderReader {
  readonly #bytes: Uint8Array;
  readonly #bufferAt: (index: number) => Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array, bufferAt: (index: number) => Uint8Array) {
    this.#bytes = bytes;
    this.#bufferAt = bufferAt;
  }

  /** Moves past `size` bytes, and gives their start. */
  #skip(size: number): number {
    const start = this.#at;
    this.#at += size;
    if (size >= 0 && this.#at <= this.#bytes.length) return start;
    throw malformed("its header is cut short");
  }

  #int(): number {
    const bytes = this.#bytes;
    const at = this.#skip(4);
    return bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
  }

  #float(): number {
    const start = this.#skip(8);
    for (let at = 0; at < 8; at++) DOUBLE_BYTES[at] = this.#bytes[start + at];
    return DOUBLE[0];
  }

  #long(): number | bigint {
    const digits = this.#int();
    const start = this.#skip(2 * Math.abs(digits));
    let octal = "0o0";
    for (let at = this.#at - 2; at >= start; at -= 2)
      octal += (this.#bytes[at] | ((this.#bytes[at + 1] & 0x7f) << 8)).toString(8).padStart(5, "0");
    const value = digits < 0 ? -BigInt(octal) : BigInt(octal);
    return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  }

  #text(): string {
    const bytes = this.#bytes;
    const size = this.#int();
    const start = this.#skip(size);
    if (size === 0 || size > LONGEST_NAME) return this.#textFrom(start);
    const slot = (31 * size + 7 * bytes[start + (size >> 1)] + bytes[start + size - 1]) % recentNames.length;
    const recent = recentNames[slot];
    let isSame = recent.length === size;
    for (let at = 0; isSame && at < size; at++) isSame = recent.charCodeAt(at) === bytes[start + at];
    if (isSame) return recent;
    const text = this.#textFrom(start);
    if (text.length === size) recentNames[slot] = text;
    return text;
  }

  #textFrom(start: number): string {
    const bytes = this.#bytes;
    let text = "";
    let points: number[] = [];
    for (let at = start; at < this.#at; ) {
      let point = bytes[at++];
      if (point >= 0x80) {
        let following = Math.clz32(~(point << 24)) - 1;
        point &= 0x3f >> following;
        if (following < 1 || following > 3 || at + following > this.#at) throw malformed("a string is not UTF-8");
        for (; following > 0; following--) point = (point << 6) | (bytes[at++] & 0x3f);
        if (point > 0x10ffff) throw malformed("a string is not UTF-8");
      }
      if (points.push(point) < CHUNK) continue;
      text += String.fromCodePoint(...points);
      points = [];
    }
    return text + String.fromCodePoint(...points);
  }

  #items(count: number, depth: number): Packed[] {
    if (depth > DEEPEST) throw malformed(`it is nested more than ${MAX_DEPTH} levels deep`);
    const items: Packed[] = [];
    while (items.length < count) items.push(this.item(depth + 1));
    return items;
  }

  #tagged(depth: number): Packed {
    const count = this.#int() - 1;
    if (count < 0 || count > LONGEST_PAYLOAD) throw malformed(`a tuple has ${count + 1} items`);
    const tag = asText(this.#bytes[this.#skip(1)] === TEXT ? this.#text() : null);
    const payload = this.#items(count, depth);
    return tag === "buffer" ? this.#bufferAt(asCount(payload[0])) : { tag, payload };
  }

  item(depth: number): Packed {
    const code = this.#bytes[this.#skip(1)];
    if (code === INT) return this.#int();
    if (code === TEXT) return this.#text();
    if (code === TUPLE) return this.#tagged(depth);
    if (code === LIST) return this.#items(asCount(this.#int()), depth);
    if (code === FLOAT) return this.#float();
    if (code === BYTES) return this.#bytes.slice(this.#skip(this.#int()), this.#at);
    if (code === TRUE || code === FALSE) return code === TRUE;
    if (code === NONE) return null;
    if (code === LONG) return this.#long();
    throw malformed(`its header has the unknown code ${code}`);
  }
}

/** Trusts nothing in `header`, and shares nothing with it. An integer is a bigint only beyond 2^53. */
export function readHeader(header: Uint8Array, bufferAt: (index: number) => Uint8Array): Packed {
  return new HeaderReader(header, bufferAt).item(0);
}
