import { checkSize } from "../../errors/limits.ts";
import { type ByteStrings, ByteStringsBuilder } from "../buffers/byte-strings.ts";
import { allocate, allocateInts } from "../buffers/storage.ts";
import { combineFingerprints } from "../strings/hashes.ts";
import { appendString } from "../strings/text.ts";
import { Level } from "./level.ts";

export interface Combinations {
  readonly rows: Level;
  /** For each column, which of its values each combination takes. */
  readonly picks: readonly Int32Array[];
}

/** Every way to take one value from each column's row, with the last column changing fastest. Expects equal `nrows`. */
export function combinationsOf(columns: readonly Level[]): Combinations {
  const lengths = Array.from({ length: columns[0]?.nrows ?? 0 }, (_, row) =>
    checkSize(columns.reduce((product, column) => product * column.rowLength(row), 1)),
  );
  const rows = Level.ofLengths(lengths);
  checkSize(rows.nvals * columns.length);
  const picks = columns.map(() => allocateInts(rows.nvals));
  for (let row = 0; row < rows.nrows; row++) {
    const first = rows.start(row);
    for (let column = columns.length - 1, repeats = 1; column >= 0; column--) {
      const [start, length] = [columns[column].start(row), columns[column].rowLength(row)];
      for (let at = 0; at < lengths[row]; at++) picks[column][first + at] = start + (Math.floor(at / repeats) % length);
      repeats *= length;
    }
  }
  return { rows, picks };
}

export function joinCombinations(
  { rows, picks }: Combinations,
  texts: readonly ByteStrings[],
  separator: Uint8Array,
): ByteStrings {
  const joined = new ByteStringsBuilder();
  for (let at = 0; at < rows.nvals; at++) {
    for (let column = 0; column < texts.length; column++) {
      if (column > 0) joined.append(separator);
      appendString(joined, texts[column], picks[column][at]);
    }
    joined.end();
  }
  return joined.finish();
}

export function hashCombinations(
  { rows, picks }: Combinations,
  fingerprints: readonly BigUint64Array[],
  key: bigint,
  buckets: bigint,
): BigInt64Array {
  const ids = allocate("int64", rows.nvals) as BigInt64Array;
  for (let at = 0; at < ids.length; at++) {
    let hash = BigInt.asUintN(64, key);
    for (let column = 0; column < picks.length; column++)
      hash = combineFingerprints(hash, fingerprints[column][picks[column][at]]);
    ids[at] = hash % (buckets > 0n ? buckets : 2n ** 63n - 1n);
  }
  return ids;
}
