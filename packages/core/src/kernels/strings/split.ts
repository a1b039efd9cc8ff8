import { checkSize, MAX_ELEMENTS } from "../../errors/limits.ts";
import { allocateBytes, ByteStrings, fitted } from "../buffers/byte-strings.ts";
import { allocateInts, type Storage } from "../buffers/storage.ts";
import { multiplesOf } from "../rows/splits.ts";
import { isSpace } from "./ascii.ts";

const SPACES = Uint8Array.from({ length: 256 }, (_, byte) => Number(isSpace(byte)));

/** What each of some strings was taken apart into: row `i` of `splits` holds the pieces of string `i`. */
export interface Pieces<S extends Storage = Storage> {
  readonly storage: S;
  readonly splits: Int32Array;
}

/** Cuts the string from `start` to `end`, after the `before` pieces of earlier ones. Returns how many there are then. */
type Cut = (
  bytes: Uint8Array,
  start: number,
  end: number,
  kept: Uint8Array,
  ends: Int32Array,
  before: number,
) => number;

function splitEach({ bytes, offsets, length, byteLength }: ByteStrings, bytesPerCut: number, cut: Cut): Pieces {
  // Room for the most pieces that there can be, so that one pass is enough. Pages that are never written cost nothing.
  const ends = allocateInts(Math.min(Math.ceil(byteLength / bytesPerCut) + 2 * length, MAX_ELEMENTS) + 1);
  const [kept, splits] = [allocateBytes(byteLength), allocateInts(length + 1)];
  // Past the limit, writes fall off the end of `ends`.
  for (let i = 0; i < length; i++)
    splits[i + 1] = checkSize(cut(bytes, offsets[i], offsets[i + 1], kept, ends, splits[i]));
  const pieces = splits[length];
  return { storage: new ByteStrings(kept.subarray(0, ends[pieces]), fitted(ends, pieces + 1)), splits };
}

/** After `maxCuts` pieces, what is left is one more piece, even if empty. A negative `maxCuts` sets no limit. */
export function splitOnSpaces(strings: ByteStrings, maxCuts: number): Pieces {
  return splitEach(strings, 2, (bytes, start, end, kept, ends, before) => {
    const spaces = SPACES;
    const last = maxCuts < 0 ? -1 : before + maxCuts;
    let size = ends[before];
    let pieces = before;
    let at = start;
    if (maxCuts !== 0) while (at < end && spaces[bytes[at]] === 1) at++;
    while (at < end && pieces !== last) {
      for (; at < end; at++) {
        const byte = bytes[at];
        if (byte <= 32 && spaces[byte] === 1) break;
        kept[size++] = byte;
      }
      ends[++pieces] = size;
      do at++;
      while (at < end && spaces[bytes[at]] === 1);
    }
    if (pieces !== last) return pieces;
    while (at < end) kept[size++] = bytes[at++];
    ends[pieces + 1] = size;
    return pieces + 1;
  });
}

function continuesAt(bytes: Uint8Array, at: number, separator: Uint8Array): boolean {
  for (let i = 1; i < separator.length; i++) if (bytes[at + i] !== separator[i]) return false;
  return true;
}

/** Expects a separator of at least one byte. A negative `maxCuts` sets no limit. */
export function splitOnSeparator(strings: ByteStrings, separator: Uint8Array, maxCuts: number): Pieces {
  return splitEach(strings, separator.length, (bytes, start, end, kept, ends, before) => {
    const first = separator[0];
    const lastStart = end - separator.length;
    let size = ends[before];
    let pieces = before;
    for (let at = start; at < end; ) {
      const byte = bytes[at];
      if (byte === first && at <= lastStart && pieces - before !== maxCuts && continuesAt(bytes, at, separator)) {
        ends[++pieces] = size;
        at += separator.length;
      } else {
        kept[size++] = byte;
        at++;
      }
    }
    ends[pieces + 1] = size;
    return pieces + 1;
  });
}

export function splitIntoBytes({ bytes, offsets, length }: ByteStrings): Pieces {
  const own = bytes.subarray(offsets[0], offsets[length]);
  return {
    storage: new ByteStrings(own, multiplesOf(1, own.length + 1)),
    splits: offsets.map((offset) => offset - offsets[0]),
  };
}
