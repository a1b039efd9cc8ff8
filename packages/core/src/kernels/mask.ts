import { ByteStrings } from "./byte-strings.ts";
import { Level } from "./level.ts";
import { numbersOf, type Storage } from "./storage.ts";

/** Where the values are not 0, `false` or the empty string. */
export function nonzeroPositions(storage: Storage): Int32Array {
  const { length } = storage;
  const values =
    storage instanceof ByteStrings
      ? storage.offsets.subarray(1).map((end, at) => end - storage.offsets[at])
      : numbersOf(storage);
  const positions = new Int32Array(length);
  let found = 0;
  for (let at = 0; at < length; at++) if (values[at] !== 0) positions[found++] = at;
  return positions.subarray(0, found);
}

/** `level` with only the items whose flag is 1. */
export function keptPerRow(level: Level, flags: Uint8Array): Level {
  const splits = new Int32Array(level.nrows + 1);
  for (let row = 0, at = 0, kept = 0; row < level.nrows; row++) {
    for (const end = level.start(row + 1); at < end; at++) kept += flags[at];
    splits[row + 1] = kept;
  }
  return Level.ragged(splits);
}
