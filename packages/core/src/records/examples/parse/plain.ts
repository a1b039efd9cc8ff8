// Reads Examples that are laid out as writers lay them out: one map, each short key before its value, and numbers packed.
// One walk finds the wanted lists, and each column is then read at its exact size, well ahead of the cursors.
// Anything else, every fault included, gives null, and is left to the cursors.
import { MAX_ELEMENTS, MAX_STRING_BYTES } from "../../../errors/limits.ts";
import { viewOf } from "../../../formats/bytes.ts";
import {
  DELIMITED,
  fieldEnd,
  payloadStart,
  readFloatBits,
  readVarints,
  solePayload,
} from "../../../formats/protobuf/wire.ts";
import { type ByteStrings, ByteStringsBuilder } from "../../../kernels/buffers/byte-strings.ts";
import { sizeOfRuns } from "../../../kernels/buffers/copy.ts";
import { type Storage, wordsOf } from "../../../kernels/buffers/storage.ts";
import type { Wanted } from "./plan.ts";

/** The field of `Feature` that holds each dtype's list. */
const FIELD_OF_DTYPE = { string: 1, float32: 2, int64: 3 } as const;

const FIRST_FIELD = (1 << 3) | DELIMITED;

/** Where each record has the body of one key's list. */
interface Spans {
  readonly key: Uint8Array;
  readonly field: number;
  readonly present: Uint8Array;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
}

export interface PlainColumn {
  readonly present: Uint8Array;
  readonly splits: Int32Array;
  readonly storage: Storage;
}

function spansOfKey(candidates: readonly Spans[], bytes: Uint8Array, start: number): Spans | null {
  for (let candidate = 0; candidate < candidates.length; candidate++) {
    const { key } = candidates[candidate];
    let at = key.length - 1;
    while (at >= 0 && key[at] === bytes[start + at]) at--;
    if (at < 0) return candidates[candidate];
  }
  return null;
}

function locate(
  bytes: Uint8Array,
  start: number,
  end: number,
  record: number,
  byKeyLength: readonly Spans[][],
): boolean {
  let at = start === end ? end : solePayload(bytes, start, end, 1);
  while (at !== -1 && at < end) {
    if (end - at < 6 || bytes[at] !== FIRST_FIELD) return false;
    // Most entries are short, and calls would cost more than all the rest.
    const short = bytes[at + 1] < 0x80;
    const entryEnd = short ? at + 2 + bytes[at + 1] : fieldEnd(bytes, at, end, 1);
    if (entryEnd === -1 || entryEnd > end) return false;
    const key = (short ? at + 2 : payloadStart(bytes, at)) + 2;
    if (bytes[key - 2] !== FIRST_FIELD || bytes[key - 1] >= 0x80) return false;
    const keyEnd = key + bytes[key - 1];
    const feature = solePayload(bytes, keyEnd, entryEnd, 2);
    if (feature === -1) return false;
    const spans = keyEnd - key < byKeyLength.length ? spansOfKey(byKeyLength[keyEnd - key], bytes, key) : null;
    at = entryEnd;
    if (spans === null) continue;
    // A key without a list counts as missing.
    const list = feature === at ? at : solePayload(bytes, feature, at, spans.field);
    if (list === -1) return false;
    spans.present[record] = feature === at ? 0 : 1;
    spans.starts[record] = list;
    spans.ends[record] = at;
  }
  return at !== -1;
}

function locateAll(bytes: Uint8Array, offsets: Int32Array, byKeyLength: readonly Spans[][]): boolean {
  for (let record = 0; record + 1 < offsets.length; record++) {
    if (!locate(bytes, offsets[record], offsets[record + 1], record, byKeyLength)) return false;
  }
  return true;
}

/** How many bytes end a varint. It takes four at a time: the product adds up their top bits. */
function countEnds(view: DataView, start: number, end: number): number {
  let going = 0;
  let at = start;
  for (; end - at >= 4; at += 4) going += Math.imul((view.getInt32(at, true) >> 7) & 0x01010101, 0x01010101) >> 24;
  for (; at < end; at++) going += view.getUint8(at) >> 7;
  return end - start - going;
}

/** Moves each start to its packed numbers, and counts them into `splits`. */
function countNumbers(bytes: Uint8Array, { starts, ends }: Spans, ints: boolean, splits: Int32Array): boolean {
  const view = viewOf(bytes);
  for (let record = 0; record < starts.length; record++) {
    const end = ends[record];
    const start = starts[record] === end ? end : solePayload(bytes, starts[record], end, 1);
    if (start === -1) return false;
    starts[record] = start;
    splits[record + 1] = splits[record] + (ints ? countEnds(view, start, end) : (end - start) >> 2);
  }
  return true;
}

function readNumbers(bytes: Uint8Array, spans: Spans, splits: Int32Array): Storage | null {
  const { field, starts, ends } = spans;
  const ints = field === FIELD_OF_DTYPE.int64;
  if (!countNumbers(bytes, spans, ints, splits)) return null;
  const size = splits[starts.length];
  if (size > MAX_ELEMENTS) return null;
  const values = ints ? new BigInt64Array(size) : new Float32Array(size);
  const words = values instanceof BigInt64Array ? wordsOf(values) : new Int32Array(values.buffer);
  return readAll(ints ? readVarints : readFloatBits, bytes, starts, ends, words) ? values : null;
}

function readAll(
  read: typeof readVarints,
  bytes: Uint8Array,
  starts: Int32Array,
  ends: Int32Array,
  words: Int32Array,
): boolean {
  let at = 0;
  for (let record = 0; record < starts.length && at !== -1; record++)
    at = read(bytes, starts[record], ends[record], words, at);
  return at !== -1;
}

function readStrings(bytes: Uint8Array, { starts, ends }: Spans, splits: Int32Array): Storage | null {
  const strings = new ByteStringsBuilder(sizeOfRuns({ starts, ends }, MAX_STRING_BYTES));
  for (let record = 0; record < starts.length; record++) {
    for (let at = starts[record]; at < ends[record]; ) {
      const end = fieldEnd(bytes, at, ends[record], 1);
      if (end === -1) return null;
      strings.append(bytes, payloadStart(bytes, at), end);
      strings.end();
      at = end;
    }
    splits[record + 1] = strings.length;
  }
  return strings.finish();
}

/** One column for each of `wanted`, or null. */
export function readPlainColumns(
  { bytes, offsets, length }: ByteStrings,
  wanted: readonly Wanted[],
): PlainColumn[] | null {
  const byKeyLength: Spans[][] = [];
  const all = wanted.map(({ bytes: key, dtype }) => {
    const spans = {
      key,
      field: FIELD_OF_DTYPE[dtype],
      present: new Uint8Array(length),
      starts: new Int32Array(length),
      ends: new Int32Array(length),
    };
    while (byKeyLength.length <= key.length) byKeyLength.push([]);
    byKeyLength[key.length].push(spans);
    return spans;
  });
  if (!locateAll(bytes, offsets, byKeyLength)) return null;
  const columns: PlainColumn[] = [];
  for (const spans of all) {
    const splits = new Int32Array(length + 1);
    const storage = (spans.field === FIELD_OF_DTYPE.string ? readStrings : readNumbers)(bytes, spans, splits);
    if (storage === null) return null;
    columns.push({ present: spans.present, splits, storage });
  }
  return columns;
}
