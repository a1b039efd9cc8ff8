import { checkOptions } from "../../../values/options.ts";
import { wrongKind } from "../../../values/params.ts";
import {
  type FeatureKind,
  RecordScanner,
  readByteViews,
  readFloats,
  readInt64s,
  type ScannedFeature,
} from "../../examples/scan.ts";
import type { FileProgress, RecordFile, Sliced } from "../tfrecord/record-file.ts";

/** A record matches when one of its features meets every condition given. */
export interface RecordQuery {
  readonly key?: string;
  /** Finds the records that have no such feature instead. */
  readonly missing?: boolean;
  readonly kind?: FeatureKind;
  /** As typed: a number that a list holds, or text that one of its byte strings contains. */
  readonly value?: string;
  /** Bounds on a feature's values or a feature list's steps. In a record of another type, on its bytes. */
  readonly minLength?: number;
  readonly maxLength?: number;
}

const FIELD_TYPES = {
  key: "string",
  missing: "boolean",
  kind: "string",
  value: "string",
  minLength: "number",
  maxLength: "number",
};

function checkQuery(query: RecordQuery): void {
  checkOptions("search", query, Object.keys(FIELD_TYPES));
  for (const [name, value] of Object.entries(query)) {
    const type = FIELD_TYPES[name as keyof RecordQuery];
    if (value !== undefined && typeof value !== type) throw wrongKind(name, `a ${type}`, value);
  }
}

function isAt(bytes: Uint8Array, at: number, part: Uint8Array): boolean {
  for (let i = 0; i < part.length; i++) if (bytes[at + i] !== part[i]) return false;
  return true;
}

function contains(bytes: Uint8Array, part: Uint8Array): boolean {
  if (part.length === 0) return true;
  for (let at = bytes.indexOf(part[0]); at !== -1; at = bytes.indexOf(part[0], at + 1))
    if (isAt(bytes, at, part)) return true;
  return false;
}

function floatOf(text: string): number | null {
  if (/^nan$/i.test(text)) return Number.NaN;
  const number = Number(text.replace(/inf(inity)?$/i, "Infinity"));
  return text === "" || Number.isNaN(number) ? null : Math.fround(number);
}

function valueTest(value: string): (bytes: Uint8Array, feature: ScannedFeature) => boolean {
  const text = new TextEncoder().encode(value);
  const integer = /^[-+]?\d+$/.test(value.trim()) ? BigInt(value) : null;
  const float = floatOf(value.trim());
  return (bytes, feature) => {
    if (feature.kind === "int64") return integer !== null && readInt64s(bytes, feature).includes(integer);
    if (feature.kind === "float") return float !== null && readFloats(bytes, feature).includes(float);
    return feature.kind === "bytes" && readByteViews(bytes, feature).some((view) => contains(view, text));
  };
}

function recordTest(query: RecordQuery): (bytes: Uint8Array) => boolean {
  checkQuery(query);
  const { missing = false, kind, value, minLength = 0, maxLength = Infinity } = query;
  const key = query.key === undefined ? null : new TextEncoder().encode(query.key);
  const text = new TextEncoder().encode(value ?? "");
  const holdsValue = value === undefined ? null : valueTest(value);
  const inRange = (length: number): boolean => length >= minLength && length <= maxLength;
  const matches = (bytes: Uint8Array, feature: ScannedFeature): boolean =>
    (key === null || (feature.keyEnd - feature.keyStart === key.length && isAt(bytes, feature.keyStart, key))) &&
    (kind === undefined || feature.kind === kind) &&
    inRange(feature.inFeatureList ? feature.steps : feature.count) &&
    (holdsValue === null || holdsValue(bytes, feature));
  const scanner = new RecordScanner();
  return (bytes) => {
    let found = false;
    const scanned = scanner.scan(bytes, (feature) => {
      found ||= matches(bytes, feature);
    });
    if (scanned === "other")
      found = key === null && kind === undefined && inRange(bytes.length) && contains(bytes, text);
    return found !== missing;
  };
}

export interface Matches {
  readonly indexes: readonly number[];
  /** The `start` that continues the search, or null at the end of the file. */
  readonly next: number | null;
}

/** The indexes of up to `limit` intact records that match, from the index `start` on. */
export function* search(
  file: RecordFile,
  query: RecordQuery,
  start: number,
  limit: number,
): Sliced<FileProgress, Matches> {
  const test = recordTest(query);
  const indexes: number[] = [];
  if (limit === 0) return { indexes, next: start };
  yield* file.walk(start, (entry) => !("bytes" in entry && test(entry.bytes)) || indexes.push(entry.index) < limit);
  return { indexes, next: indexes.length === limit ? indexes[limit - 1] + 1 : null };
}
