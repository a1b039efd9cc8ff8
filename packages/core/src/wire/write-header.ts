// A packed tree as bytes. They are a subset of version 2 of Python's `marshal`, so that any CPython reads and writes
// them in C, with a tuple `(tag, *payload)` for what is tagged. A large buffer stays outside, as `("buffer", index)`.
import { type Packed, tagged } from "./packed.ts";

export const [NONE, TRUE, FALSE, INT, LONG, FLOAT, BYTES, TEXT, LIST, TUPLE] = Array.from("NTFilgsu[(", (code) =>
  code.charCodeAt(0),
);

const LONGEST_INLINE = 1024;
const USUAL_BYTES = 2 ** 16;

let bytes = new Uint8Array(USUAL_BYTES);
let view = new DataView(bytes.buffer);
let end = 0;

function resize(size: number): void {
  const written = bytes.subarray(0, end);
  bytes = new Uint8Array(size);
  bytes.set(written);
  view = new DataView(bytes.buffer);
}

/** Starts an item, with room for `size` bytes after its code and its count. */
function begin(code: number, size: number, count?: number): void {
  if (end + 5 + size > bytes.length) resize(Math.max(2 * bytes.length, end + 5 + size));
  bytes[end++] = code;
  if (count === undefined) return;
  view.setInt32(end, count, true);
  end += 4;
}

/** In digits of 15 bits, the lowest first. Their count carries the sign. */
function writeLong(value: bigint): void {
  const octal = value === 0n ? "" : (value < 0 ? -value : value).toString(8);
  const digits = Math.ceil(octal.length / 5);
  begin(LONG, 2 * digits, value < 0 ? -digits : digits);
  for (let stop = octal.length; stop > 0; stop -= 5, end += 2)
    view.setUint16(end, Number.parseInt(octal.slice(Math.max(0, stop - 5), stop), 8), true);
}

function writeNumber(value: number): void {
  if (!Number.isSafeInteger(value) || Object.is(value, -0)) {
    begin(FLOAT, 8);
    view.setFloat64(end, value, true);
    end += 8;
  } else if ((value | 0) === value) begin(INT, 0, value);
  else writeLong(BigInt(value));
}

/** As UTF-8 that keeps a lone surrogate, which both languages allow in a string and `TextEncoder` would replace. */
function writeText(text: string): void {
  begin(TEXT, 3 * text.length, 0);
  const start = end;
  for (let at = 0; at < text.length; at++) {
    const point = text.codePointAt(at) as number;
    if (point < 0x80) {
      bytes[end++] = point;
      continue;
    }
    let following = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
    if (following === 3) at++;
    bytes[end++] = (0xff80 >> following) | (point >> (6 * following));
    while (following > 0) bytes[end++] = 0x80 | ((point >> (6 * --following)) & 0x3f);
  }
  view.setInt32(start - 4, end - start, true);
}

function write(packed: Packed, buffers: Uint8Array[]): void {
  if (typeof packed === "number") writeNumber(packed);
  else if (typeof packed === "string") writeText(packed);
  else if (typeof packed === "bigint") writeLong(packed);
  else if (typeof packed === "boolean") begin(packed ? TRUE : FALSE, 0);
  else if (packed === null || packed === undefined) begin(NONE, 0);
  else if (Array.isArray(packed)) {
    begin(LIST, 0, packed.length);
    for (const item of packed) write(item, buffers);
  } else if (!(packed instanceof Uint8Array)) {
    begin(TUPLE, 0, packed.payload.length + 1);
    writeText(packed.tag);
    for (const item of packed.payload) write(item, buffers);
  } else if (packed.length > LONGEST_INLINE) write(tagged("buffer", buffers.push(packed) - 1), buffers);
  else {
    begin(BYTES, packed.length, packed.length);
    bytes.set(packed, end);
    end += packed.length;
  }
}

/** Adds the large buffers to `buffers`. The next call overwrites the result. */
export function writeHeader(packed: Packed, buffers: Uint8Array[]): Uint8Array {
  end = 0;
  write(packed, buffers);
  const header = bytes.subarray(0, end);
  end = 0;
  if (bytes.length > USUAL_BYTES) resize(USUAL_BYTES);
  return header;
}
