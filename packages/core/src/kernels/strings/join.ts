import { type ByteStrings, ByteStringsBuilder } from "../byte-strings.ts";
import { lengthsToSplits } from "../splits.ts";
import { allocateInts } from "../storage.ts";
import { appendString } from "./text.ts";

/** Joins the parts cell by cell. Expects each to have `size` strings, or one that goes with every cell. */
export function joinAcross(parts: readonly ByteStrings[], size: number, separator: Uint8Array): ByteStrings {
  const builder = new ByteStringsBuilder();
  for (let cell = 0; cell < size; cell++) {
    for (let at = 0; at < parts.length; at++) {
      if (at > 0) builder.append(separator);
      appendString(builder, parts[at], parts[at].length === size ? cell : 0);
    }
    builder.end();
  }
  return builder.finish();
}

/** The cells of each group in their own order, by a counting sort. Row `i` of `splits` spans group `i`. */
function cellsByGroup(groupOf: Int32Array, groups: number): { cells: Int32Array; splits: Int32Array } {
  const sizes = allocateInts(groups);
  for (const group of groupOf) sizes[group]++;
  const splits = lengthsToSplits(sizes);
  const next = splits.slice();
  const cells = allocateInts(groupOf.length);
  for (let cell = 0; cell < groupOf.length; cell++) cells[next[groupOf[cell]]++] = cell;
  return { cells, splits };
}

/** One string for each group. With `skipLeading`, empty strings at the start of a group get no separator. */
export function joinGroups(
  strings: ByteStrings,
  groupOf: Int32Array,
  groups: number,
  separator: Uint8Array,
  skipLeading: boolean,
): ByteStrings {
  const { offsets } = strings;
  const { cells, splits } = cellsByGroup(groupOf, groups);
  const builder = new ByteStringsBuilder();
  for (let group = 0; group < groups; group++) {
    let started = false;
    for (let at = splits[group]; at < splits[group + 1]; at++) {
      const cell = cells[at];
      if (started) builder.append(separator);
      appendString(builder, strings, cell);
      started ||= !skipLeading || offsets[cell + 1] > offsets[cell];
    }
    builder.end();
  }
  return builder.finish();
}
