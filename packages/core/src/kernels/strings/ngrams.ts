import { checkSize } from "../../errors/limits.ts";
import { type ByteStrings, ByteStringsBuilder } from "../buffers/byte-strings.ts";
import { Level } from "../rows/level.ts";
import { appendString } from "./text.ts";

export interface NgramShape {
  readonly widths: readonly number[];
  /** The most pads on each side of a row; no n-gram is given so many that it could hold pads alone at one end. */
  readonly padding: number;
  /** Whether a row too short for any n-gram gives one of all its tokens. */
  readonly keepShort: boolean;
}

/** A run of n-grams of one width. The first starts at `start` in its row, which is negative among the left pads. */
interface Sweep {
  readonly start: number;
  readonly width: number;
  readonly count: number;
}

function sweepsOver(length: number, { widths, padding, keepShort }: NgramShape): Sweep[] {
  const sweeps = widths.map((width) => {
    const pads = Math.min(padding, width - 1);
    return { start: -pads, width, count: Math.max(0, length + 2 * pads - width + 1) };
  });
  if (!keepShort || length === 0 || sweeps.some(({ count }) => count > 0)) return sweeps;
  return [{ start: -padding, width: length + 2 * padding, count: 1 }];
}

/** How the n-grams are shared among the rows. With no tokens at all, not even pads make any. */
export function ngramRows(rows: Level, shape: NgramShape): Level {
  const counts = new Float64Array(rows.nrows);
  for (let row = 0; row < rows.nrows && rows.nvals > 0; row++) {
    for (const { count } of sweepsOver(rows.rowLength(row), shape)) counts[row] += count;
  }
  return Level.ofLengths(counts);
}

/** The first token of n-gram `nth` of a row, and the one after its last, counted within the row. */
export function tokensOfNgram(length: number, shape: NgramShape, nth: number): [number, number] {
  let skip = nth;
  for (const { start, width, count } of sweepsOver(length, shape)) {
    if (skip < count) return [Math.max(0, start + skip), Math.min(length, start + skip + width)];
    skip -= count;
  }
  return [0, 0];
}

export interface NgramGlue {
  readonly separator: Uint8Array;
  readonly leftPad: Uint8Array;
  readonly rightPad: Uint8Array;
}

export function joinNgrams(tokens: ByteStrings, rows: Level, shape: NgramShape, glue: NgramGlue): ByteStrings {
  const builder = new ByteStringsBuilder();
  let joined = 0;
  for (let row = 0; row < rows.nrows && rows.nvals > 0; row++) {
    const first = rows.start(row);
    const length = rows.rowLength(row);
    for (const { start, width, count } of sweepsOver(length, shape)) {
      // Empty pads and separators take no room, so the size of the result alone would not bound the work.
      joined = checkSize(joined + width * count, "tokens in n-grams", 2 ** 30);
      for (let from = start; from < start + count; from++) {
        for (let at = from; at < from + width; at++) {
          if (at > from) builder.append(glue.separator);
          if (at >= 0 && at < length) appendString(builder, tokens, first + at);
          else builder.append(at < 0 ? glue.leftPad : glue.rightPad);
        }
        builder.end();
      }
    }
  }
  return builder.finish();
}
