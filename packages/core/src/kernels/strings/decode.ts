import { checkSize, MAX_ELEMENTS } from "../../errors/limits.ts";
import type { ByteStrings } from "../buffers/byte-strings.ts";
import { allocateInts } from "../buffers/storage.ts";
import type { Pieces } from "./split.ts";

export const LAST_CODE_POINT = 0x10ffff;
const MALFORMED = LAST_CODE_POINT + 1;

/** What becomes of a character that is not valid. */
export interface ErrorPolicy {
  readonly errors: "strict" | "replace" | "ignore";
  readonly replacementChar: number;
}

/** Reads the character at `at`. Gives its code point times 8 plus its size in bytes, so that nothing is allocated. */
type Reader = (bytes: Uint8Array, at: number, end: number) => number;

export const isSurrogate = (unit: number): boolean => unit >= 0xd800 && unit < 0xe000;
export const isLead = (unit: number): boolean => unit >> 10 === 0xd800 >> 10;
export const isTrail = (unit: number): boolean => unit >> 10 === 0xdc00 >> 10;
export const joinSurrogates = (lead: number, trail: number): number =>
  0x10000 + ((lead & 0x3ff) << 10) + (trail & 0x3ff);

/** The longest start of a valid sequence counts as one malformed character, as Unicode recommends. */
function readUtf8(bytes: Uint8Array, at: number, end: number): number {
  const first = bytes[at];
  if (first < 0x80) return first * 8 + 1;
  if (first < 0xc2 || first > 0xf4) return MALFORMED * 8 + 1;
  const size = first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
  // The bounds on the second byte rule out overlong forms, surrogates and anything past the last code point.
  let low = first === 0xe0 ? 0xa0 : first === 0xf0 ? 0x90 : 0x80;
  let high = first === 0xed ? 0x9f : first === 0xf4 ? 0x8f : 0xbf;
  let point = first & (0x7f >> size);
  for (let read = 1; read < size; read++) {
    const byte = at + read < end ? bytes[at + read] : 0;
    if (byte < low || byte > high) return MALFORMED * 8 + read;
    point = (point << 6) | (byte & 0x3f);
    low = 0x80;
    high = 0xbf;
  }
  return point * 8 + size;
}

function unitAt(bytes: Uint8Array, at: number, size: number, bigEndian: boolean): number {
  let unit = 0;
  for (let i = 0; i < size; i++) unit = unit * 256 + bytes[at + (bigEndian ? i : size - 1 - i)];
  return unit;
}

function utf16Reader(bigEndian: boolean): Reader {
  return (bytes, at, end) => {
    if (end - at < 2) return MALFORMED * 8 + 1;
    const unit = unitAt(bytes, at, 2, bigEndian);
    if (!isLead(unit)) return (isTrail(unit) ? MALFORMED : unit) * 8 + 2;
    if (end - at < 4) return MALFORMED * 8 + (end - at);
    const next = unitAt(bytes, at + 2, 2, bigEndian);
    return isTrail(next) ? joinSurrogates(unit, next) * 8 + 4 : MALFORMED * 8 + 2;
  };
}

function utf32Reader(bigEndian: boolean): Reader {
  return (bytes, at, end) => {
    if (end - at < 4) return MALFORMED * 8 + (end - at);
    const unit = unitAt(bytes, at, 4, bigEndian);
    return (unit > LAST_CODE_POINT || isSurrogate(unit) ? MALFORMED : unit) * 8 + 4;
  };
}

const READERS = {
  "UTF-8": readUtf8,
  "UTF-16-BE": utf16Reader(true),
  "UTF-16-LE": utf16Reader(false),
  "UTF-32-BE": utf32Reader(true),
  "UTF-32-LE": utf32Reader(false),
  "ISO-8859-1": (bytes, at) => bytes[at] * 8 + 1,
  "US-ASCII": (bytes, at) => (bytes[at] < 0x80 ? bytes[at] : MALFORMED) * 8 + 1,
} satisfies Record<string, Reader>;

export type InputEncoding = keyof typeof READERS;
export const INPUT_ENCODINGS = Object.keys(READERS) as InputEncoding[];

/** Where strict decoding stopped: in which string, and at which of its bytes. */
export interface Malformed {
  readonly cell: number;
  readonly byte: number;
}

/**
 * With `replaceControls`, characters below the space are replaced or left out too, but are never an error.
 * `starts` collects the byte of its string at which each character starts.
 */
export function decode(
  { bytes, offsets, length }: ByteStrings,
  encoding: InputEncoding,
  { errors, replacementChar }: ErrorPolicy,
  replaceControls = false,
  starts: number[] | null = null,
): Pieces<Int32Array> | Malformed {
  const read: Reader = READERS[encoding];
  const points = allocateInts(Math.min(offsets[length] - offsets[0], MAX_ELEMENTS));
  const splits = allocateInts(length + 1);
  let size = 0;
  for (let cell = 0; cell < length; cell++) {
    for (let at = offsets[cell], end = offsets[cell + 1]; at < end; ) {
      const character = read(bytes, at, end);
      const point = character >> 3;
      if (point === MALFORMED && errors === "strict") return { cell, byte: at - offsets[cell] };
      if (point !== MALFORMED && !(replaceControls && point < 0x20)) points[size++] = point;
      else if (errors !== "ignore") points[size++] = replacementChar;
      if (starts !== null && starts.length < size) starts.push(at - offsets[cell]);
      at += character & 7;
    }
    splits[cell + 1] = size;
  }
  return { storage: points.slice(0, checkSize(size)), splits };
}
