import { MAX_LISTED_DAMAGE } from "../../limits.ts";
import type { Damage } from "../damage.ts";
import type { RecordFile, Sliced } from "../record-file.ts";
import { RecordTally } from "./record-tally.ts";
import type { Summary } from "./types.ts";

/** Reads a whole file once. Its progress is the summary so far. Damage is reported in the summary, never thrown. */
export function* summarize(file: RecordFile, name: string): Sliced<Summary, Summary> {
  const { compression, source } = file;
  const tally = new RecordTally();
  const damage: Damage[] = [];
  let damaged = 0;
  let reached = 0;
  const snapshot = (bytesRead: number, unpackedSize: number): Summary => {
    const held = tally.snapshot();
    const { kind, records } = held;
    const about = {
      name,
      size: source.size,
      bytesRead,
      compression,
      unpackedSize,
      kind,
      records,
      damaged,
      damage: [...damage],
    };
    return { files: [about], damaged, ...held };
  };
  const walk = file.walk(0, (entry) => {
    reached = entry.offset;
    if ("bytes" in entry) tally.add(entry.bytes, entry.index);
    else if (++damaged <= MAX_LISTED_DAMAGE) damage.push(entry);
    return true;
  });
  for (;;) {
    const step = walk.next();
    if (step.done) return snapshot(source.size, step.value.unpackedBytes);
    // The inflater reads ahead, and a file whose every byte is read counts as scanned.
    yield () => snapshot(Math.min(step.value().bytesRead, source.size - 1), reached);
  }
}
