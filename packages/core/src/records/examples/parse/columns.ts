// Reads the wanted keys of many records straight from their bytes into one column each.
import { checkSize } from "../../../errors/limits.ts";
import { EntryCursor, ListCursor } from "../../../formats/protobuf/cursors.ts";
import { copyFloats, copyInt64s, copyStrings } from "../../../formats/protobuf/scan.ts";
import { FieldCursor } from "../../../formats/protobuf/wire.ts";
import { ByteStringsBuilder } from "../../../kernels/buffers/byte-strings.ts";
import type { Storage } from "../../../kernels/buffers/storage.ts";
import { Level } from "../../../kernels/rows/level.ts";
import { type Batch, malformed, oddLayout, type Place, wrongDtype } from "./faults.ts";
import { readPlainColumns } from "./plain.ts";
import type { Plan, Wanted } from "./plan.ts";

const KIND_OF_DTYPE = { string: "bytes", float32: "float", int64: "int64" } as const;

/** All that the records store under one key. */
export interface Column {
  readonly wanted: Wanted;
  /** 1 for each record that has the key. */
  readonly present: Uint8Array;
  /** The steps of each record; null outside feature lists. */
  readonly steps: Level | null;
  /** The values of each record, or of each step. */
  readonly rows: Level;
  readonly storage: Storage;
}

function grown(array: Int32Array, size: number): Int32Array {
  if (size <= array.length) return array;
  const larger = new Int32Array(Math.max(size, 2 * array.length));
  larger.set(array);
  return larger;
}

// A parse never starts inside another, so all share these.
const entries = new EntryCursor();
const list = new ListCursor();
const step = new FieldCursor();

class ColumnReader {
  readonly wanted: Wanted;
  readonly inFeatureLists: boolean;
  /** Where the current record has the key's value; `start` is -1 if it has none. */
  start = -1;
  end = -1;
  readonly #batch: Batch;
  readonly #plan: Plan;
  readonly #kind: string;
  readonly #present: Uint8Array;
  readonly #stepSplits: Int32Array | null;
  readonly #strings: ByteStringsBuilder | null;
  #splits: Int32Array;
  #words: Int32Array = new Int32Array(0);
  #rows = 0;
  #size = 0;

  constructor(batch: Batch, plan: Plan, wanted: Wanted) {
    const { length } = batch.records;
    this.wanted = wanted;
    this.inFeatureLists = plan.section === "featureLists";
    this.#batch = batch;
    this.#plan = plan;
    this.#kind = KIND_OF_DTYPE[wanted.dtype];
    this.#present = new Uint8Array(length);
    this.#splits = new Int32Array(length + 1);
    this.#stepSplits = this.inFeatureLists ? new Int32Array(length + 1) : null;
    this.#strings = wanted.dtype === "string" ? new ByteStringsBuilder() : null;
  }

  hasKeyOfEntry(bytes: Uint8Array): boolean {
    const key = this.wanted.bytes;
    if (entries.inFeatureLists !== this.inFeatureLists) return false;
    // Keys that share a prefix are common, so the end tells them apart soonest.
    for (let at = key.length - 1; at >= 0; at--) if (key[at] !== bytes[entries.keyStart + at]) return false;
    return true;
  }

  readRecord(bytes: Uint8Array, record: number): void {
    const found = this.start !== -1;
    if (this.#stepSplits === null) {
      if (found) this.#readFeature(bytes, this.start, this.end, record);
      else this.#splits[++this.#rows] = this.#size;
      // In an Example, but not in a context, a key without a list counts as missing.
      if (found && (list.kind !== "none" || this.#plan.section === "context")) this.#present[record] = 1;
    } else {
      if (found) this.#readSteps(bytes, record);
      this.#stepSplits[record + 1] = this.#rows;
    }
    this.start = -1;
  }

  finish(): Column {
    const { buffer } = this.#words;
    const numbers = this.wanted.dtype === "int64" ? BigInt64Array : Float32Array;
    return {
      wanted: this.wanted,
      present: this.#present,
      steps: this.#stepSplits && Level.ragged(this.#stepSplits),
      rows: Level.ragged(this.#splits.subarray(0, this.#rows + 1)),
      storage: this.#strings?.finish() ?? new numbers(buffer as ArrayBuffer, 0, this.#size),
    };
  }

  #readSteps(bytes: Uint8Array, record: number): void {
    this.#present[record] = 1;
    step.open(bytes, this.start, this.end);
    while (step.next()) {
      if (!step.is(1)) throw this.#malformed(record, step.tagStart);
      this.#splits = grown(this.#splits, checkSize(this.#rows, "steps") + 2);
      this.#readFeature(bytes, step.start, step.end, record);
    }
    if (step.damaged) throw this.#malformed(record, step.tagStart);
  }

  #readFeature(bytes: Uint8Array, start: number, end: number, record: number): void {
    if (!list.open(bytes, start, end)) throw this.#malformed(record, start);
    if (list.kind !== this.#kind && list.kind !== "none")
      throw wrongDtype(this.#batch, this.#place(record), this.wanted, list);
    if (list.split) throw oddLayout(this.#batch, this.#place(record));
    const size = checkSize(this.#size + list.count);
    if (this.#strings !== null) copyStrings(bytes, list, this.#strings);
    else if (this.#kind === "int64") {
      this.#words = grown(this.#words, 2 * size);
      copyInt64s(bytes, list, this.#words, this.#size);
    } else {
      this.#words = grown(this.#words, size);
      copyFloats(bytes, list, this.#words, this.#size);
    }
    this.#size = size;
    this.#splits[++this.#rows] = size;
  }

  #place(record: number): Place {
    return {
      record,
      key: this.wanted.key,
      step: this.#stepSplits === null ? undefined : this.#rows - this.#stepSplits[record],
    };
  }

  #malformed(record: number, offset: number): Error {
    return malformed(this.#batch, this.#place(record), offset, messageOf(this.#plan));
  }
}

const messageOf = ({ section }: Plan): string => (section === "features" ? "Example" : "SequenceExample");

/** The columns of each plan by key. Of a key that is stored twice, the last counts. */
export function readColumns(batch: Batch, plans: readonly Plan[]): Map<string, Column>[] {
  const [{ section, wanted }] = plans;
  const plain = section === "features" ? readPlainColumns(batch.records, wanted) : null;
  if (plain === null) return readWithCursors(batch, plans);
  const columns = plain.map(({ present, splits, storage }, at) => ({
    wanted: wanted[at],
    present,
    steps: null,
    rows: Level.ragged(splits),
    storage,
  }));
  return [new Map(columns.map((column) => [column.wanted.key, column]))];
}

function readWithCursors(batch: Batch, plans: readonly Plan[]): Map<string, Column>[] {
  const { bytes, offsets, length } = batch.records;
  const byPlan = plans.map((plan) => plan.wanted.map((wanted) => new ColumnReader(batch, plan, wanted)));
  const readers = byPlan.flat();
  const byKeyLength: ColumnReader[][] = [];
  for (const reader of readers)
    byKeyLength[reader.wanted.bytes.length] = [...(byKeyLength[reader.wanted.bytes.length] ?? []), reader];
  const withFeatureLists = plans[0].section !== "features";
  for (let record = 0; record < length; record++) {
    entries.open(bytes, offsets[record], offsets[record + 1], withFeatureLists);
    while (entries.next()) {
      const candidates = byKeyLength[entries.keyEnd - entries.keyStart];
      for (let at = 0; candidates !== undefined && at < candidates.length; at++) {
        if (!candidates[at].hasKeyOfEntry(bytes)) continue;
        candidates[at].start = entries.valueStart;
        candidates[at].end = entries.valueEnd;
        break;
      }
    }
    if (entries.damagedAt !== -1) throw malformed(batch, { record }, entries.damagedAt, messageOf(plans[0]));
    if (entries.crowdedAt !== -1) throw oddLayout(batch, { record });
    for (let at = 0; at < readers.length; at++) readers[at].readRecord(bytes, record);
  }
  return byPlan.map((group) => new Map(group.map((reader) => [reader.wanted.key, reader.finish()])));
}

/** Which record, and which of its steps, row `row` of a column is. */
export function placeOfRow({ wanted: { key }, steps }: Column, row: number): Place {
  if (steps === null) return { record: row, key };
  const record = steps.rowOf(row);
  return { record, key, step: row - steps.start(record) };
}
