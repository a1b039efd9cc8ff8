import { type ByteStrings, ByteStringsBuilder } from "../buffers/byte-strings.ts";
import { allocateInts } from "../buffers/storage.ts";
import { type Grouping, groupSizes } from "../math/groups.ts";
import { allCells } from "../rows/cell-map.ts";
import { lengthsToSplits } from "../rows/splits.ts";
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
function cellsByGroup(grouping: Grouping): { cells: Int32Array; splits: Int32Array } {
  const targets = allCells(grouping.targets);
  const splits = lengthsToSplits(groupSizes(grouping));
  const next = splits.slice();
  const cells = allocateInts(targets.length);
  for (let cell = 0; cell < targets.length; cell++) cells[next[targets[cell]]++] = cell;
  return { cells, splits };
}

/**
 * One string for each group. With `skipLeading`, empty strings at the start of a group get no separator.
 * Expects no value to be left out.
 */
export function joinGroups(
  strings: ByteStrings,
  grouping: Grouping,
  separator: Uint8Array,
  skipLeading: boolean,
): ByteStrings {
  const { offsets } = strings;
  const { cells, splits } = cellsByGroup(grouping);
  const builder = new ByteStringsBuilder();
  for (let group = 0; group + 1 < splits.length; group++) {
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
