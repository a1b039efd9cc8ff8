import type { ByteStringsBuilder } from "../../kernels/buffers/byte-strings.ts";
import { wordsOf } from "../../kernels/buffers/storage.ts";
import { lossyText, textOrNull } from "../../kernels/strings/decode-text.ts";
import { EntryCursor, type FeatureKind, ListCursor, type StoredList } from "./cursors.ts";
import { FieldCursor, readFloatBits, readVarints } from "./wire.ts";

export type { FeatureKind, StoredList };
export type RecordKind = "example" | "sequence-example" | "other";

/** One feature of a record. Positions count from the start of the array that was scanned. */
export interface ScannedFeature extends StoredList {
  readonly keyStart: number;
  readonly keyEnd: number;
  /** Whether it is one step of a feature list. If not, it is a feature of an `Example` or of a sequence's context. */
  readonly inFeatureList: boolean;
  /** Which step of its feature list it is, and how many there are. Outside a feature list, 0 of 1. */
  readonly step: number;
  readonly steps: number;
}

class ScannedList extends ListCursor implements ScannedFeature {
  keyStart = 0;
  keyEnd = 0;
  inFeatureList = false;
  step = 0;
  steps = 1;
}

/** Text that people would choose as a key. In a record of another type, a whole message sits in the key's place. */
function isPlausibleKey(bytes: Uint8Array, { keyStart, keyEnd, hasValue }: EntryCursor): boolean {
  let bits = 0;
  for (let at = keyStart; at < keyEnd; at++) {
    if (bytes[at] < 0x20 && !hasValue) return false;
    bits |= bytes[at];
  }
  return bits < 0x80 || textOrNull(bytes.subarray(keyStart, keyEnd)) !== null;
}

/** Walks records without allocating. A visitor that scans another record needs a scanner of its own. */
export class RecordScanner {
  readonly #entries = new EntryCursor();
  readonly #steps = new FieldCursor();
  readonly #feature = new ScannedList();

  /**
   * Calls `visit` for each feature in stored order, always with the same object: copy what you keep. A feature list
   * is visited once for each step, or once with `steps` 0 if it has none. A key can come twice, and then the last counts.
   * The walk stops with "other" at the first thing that neither message has, so `visit` may have been called by then.
   */
  scan(bytes: Uint8Array, visit: (feature: ScannedFeature) => void, start = 0, end = bytes.length): RecordKind {
    const entries = this.#entries.open(bytes, start, end, true);
    const feature = this.#feature;
    while (entries.next()) {
      if (entries.foreign || !isPlausibleKey(bytes, entries)) return "other";
      feature.keyStart = entries.keyStart;
      feature.keyEnd = entries.keyEnd;
      feature.inFeatureList = entries.inFeatureLists;
      feature.step = 0;
      feature.steps = 1;
      const whole = entries.inFeatureLists
        ? this.#visitSteps(bytes, visit)
        : this.#visitFeature(bytes, entries.valueStart, entries.valueEnd, visit);
      if (!whole) return "other";
    }
    if (entries.foreign || entries.damagedAt !== -1) return "other";
    return entries.sawFeatureLists ? "sequence-example" : "example";
  }

  #visitFeature(bytes: Uint8Array, start: number, end: number, visit: (feature: ScannedFeature) => void): boolean {
    if (!this.#feature.open(bytes, start, end) || this.#feature.foreign) return false;
    visit(this.#feature);
    return true;
  }

  #visitSteps(bytes: Uint8Array, visit: (feature: ScannedFeature) => void): boolean {
    const { valueStart, valueEnd } = this.#entries;
    const feature = this.#feature;
    const step = this.#steps.open(bytes, valueStart, valueEnd);
    for (feature.steps = 0; step.next(); feature.steps++) if (!step.is(1)) return false;
    if (step.damaged) return false;
    if (feature.steps === 0) return this.#visitFeature(bytes, valueStart, valueStart, visit);
    for (step.open(bytes, valueStart, valueEnd); step.next(); feature.step++) {
      if (!this.#visitFeature(bytes, step.start, step.end, visit)) return false;
    }
    return true;
  }
}

const kindScanner = new RecordScanner();
const ignore = (): void => {};

/**
 * Which message the bytes are, strictly: every field must belong to it. A `SequenceExample` with only a context has
 * the same bytes as an `Example`, and no bytes at all are an empty `Example`.
 */
export function recordKind(bytes: Uint8Array): RecordKind {
  return kindScanner.scan(bytes, ignore);
}

export function readKey(bytes: Uint8Array, { keyStart, keyEnd }: Pick<ScannedFeature, "keyStart" | "keyEnd">): string {
  return lossyText(bytes.subarray(keyStart, keyEnd));
}

// The readers expect a list of their own kind, from a scan of the same bytes.
const chunk = new FieldCursor();

/** Writes int64s as low and high words, from value `at` on. */
export function copyInt64s(bytes: Uint8Array, list: StoredList, words: Int32Array, at: number): void {
  chunk.open(bytes, list.listStart, list.listEnd);
  for (let next = at; chunk.next(); ) next = readVarints(bytes, chunk.start, chunk.end, words, next);
}

/** Writes floats as their bits, from value `at` on. */
export function copyFloats(bytes: Uint8Array, list: StoredList, bits: Int32Array, at: number): void {
  chunk.open(bytes, list.listStart, list.listEnd);
  for (let next = at; chunk.next(); ) next = readFloatBits(bytes, chunk.start, chunk.end, bits, next);
}

export function copyStrings(bytes: Uint8Array, list: StoredList, strings: ByteStringsBuilder): void {
  chunk.open(bytes, list.listStart, list.listEnd);
  while (chunk.next()) {
    strings.append(bytes, chunk.start, chunk.end);
    strings.end();
  }
}

export function readInt64s(bytes: Uint8Array, list: StoredList): BigInt64Array {
  const values = new BigInt64Array(list.count);
  copyInt64s(bytes, list, wordsOf(values), 0);
  return values;
}

export function readFloats(bytes: Uint8Array, list: StoredList): Float32Array {
  const values = new Float32Array(list.count);
  copyFloats(bytes, list, new Int32Array(values.buffer), 0);
  return values;
}

/** Views into `bytes`, not copies, of the first `limit` values. */
export function readByteViews(bytes: Uint8Array, list: StoredList, limit = list.count): Uint8Array[] {
  const views: Uint8Array[] = [];
  chunk.open(bytes, list.listStart, list.listEnd);
  while (views.length < limit && chunk.next()) views.push(bytes.subarray(chunk.start, chunk.end));
  return views;
}
