import { type ByteStrings, ByteStringsBuilder } from "../buffers/byte-strings.ts";
import { splitsToLengths } from "../rows/splits.ts";

/** What positions and lengths count. A character is a byte together with the UTF-8 continuation bytes after it. */
export type Unit = "BYTE" | "UTF8_CHAR";

const continues = (byte: number): boolean => (byte & 0xc0) === 0x80;

export function lengthsOf({ bytes, offsets, length }: ByteStrings, unit: Unit): Int32Array {
  const lengths = splitsToLengths(offsets);
  if (unit === "BYTE") return lengths;
  for (let i = 0; i < length; i++) {
    let continuations = 0;
    for (let at = offsets[i], end = offsets[i + 1]; at < end; at++) if (continues(bytes[at])) continuations++;
    lengths[i] -= continuations;
  }
  return lengths;
}

/** The position `steps` characters after `from`, or -1 if `end` comes first. */
function forward(bytes: Uint8Array, from: number, end: number, steps: number): number {
  let at = from;
  for (let step = 0; step < steps; step++) {
    if (at >= end) return -1;
    do at++;
    while (at < end && continues(bytes[at]));
  }
  return at;
}

/** The position `steps` characters before `end`, or -1 if `start` comes first. */
function backward(bytes: Uint8Array, start: number, end: number, steps: number): number {
  let at = end;
  for (let step = 0; step < steps; step++) {
    if (at <= start) return -1;
    do at--;
    while (at > start && continues(bytes[at]));
  }
  return at;
}

/** The part that result cell `i` takes: from string `sources[i]`, by entry `bounds[i]` of the positions and lengths. */
export interface Cuts {
  readonly sources: Int32Array;
  readonly bounds: Int32Array;
  readonly positions: ArrayLike<number>;
  readonly lengths: ArrayLike<number>;
}

/** The parts, or the first result cell whose position lies outside its string. */
export function substrings({ bytes, offsets }: ByteStrings, cuts: Cuts, unit: Unit): ByteStrings | number {
  const builder = new ByteStringsBuilder();
  for (let i = 0; i < cuts.sources.length; i++) {
    const start = offsets[cuts.sources[i]];
    const end = offsets[cuts.sources[i] + 1];
    const position = cuts.positions[cuts.bounds[i]];
    const length = cuts.lengths[cuts.bounds[i]];
    if (unit === "BYTE") {
      const from = position < 0 ? end + position : start + position;
      if (from < start || from > end) return i;
      builder.append(bytes, from, length < 0 ? end : Math.min(end, from + length));
    } else {
      const from = position < 0 ? backward(bytes, start, end, -position) : forward(bytes, start, end, position);
      if (from === -1 || (position < 0 && length < 0)) return i;
      const to = forward(bytes, from, end, length);
      builder.append(bytes, from, to === -1 ? end : to);
    }
    builder.end();
  }
  return builder.finish();
}
