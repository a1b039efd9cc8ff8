import { bytesOf } from "../../../kernels/strings/text.ts";
import { checkOptions } from "../../../values/options.ts";
import { wrongKind } from "../../../values/params.ts";
import {
  type FeatureKind,
  RecordScanner,
  readByteViews,
  readFloats,
  readInt64s,
  type ScannedFeature,
} from "../../protobuf/scan.ts";
import type { FileProgress, RecordFile, Sliced } from "../record-file.ts";
import { isAt, readTypedValue, type TypedValue } from "./typed-value.ts";
import { imageProblem } from "./undecodable.ts";

/** A record matches when one of its features meets every condition given. */
export interface RecordQuery {
  readonly key?: string;
  /** Finds the records that have no such feature instead. */
  readonly missing?: boolean;
  readonly kind?: FeatureKind;
  /** As typed: a number, a comparison such as `<0` or a range such as `2..5`, or text within a byte string. `""` is the empty one. */
  readonly value?: string;
  /** Bounds on a feature's values or a feature list's steps. In a record of another type, on its bytes. */
  readonly minLength?: number;
  readonly maxLength?: number;
  /** Finds byte strings that `tf.io.decodeImage` refuses. Give the `key` that should hold images. */
  readonly undecodable?: boolean;
}

const FIELD_TYPES = {
  key: "string",
  missing: "boolean",
  kind: "string",
  value: "string",
  minLength: "number",
  maxLength: "number",
  undecodable: "boolean",
};

function checkQuery(query: RecordQuery): void {
  checkOptions("search", query, Object.keys(FIELD_TYPES));
  for (const [name, value] of Object.entries(query)) {
    const type = FIELD_TYPES[name as keyof RecordQuery];
    if (value !== undefined && typeof value !== type) throw wrongKind(name, `a ${type}`, value);
  }
}

function holds({ integer, float, bytes: text }: TypedValue, bytes: Uint8Array, feature: ScannedFeature): boolean {
  if (feature.kind === "int64") return integer !== undefined && readInt64s(bytes, feature).some(integer);
  if (feature.kind === "float") return float !== undefined && readFloats(bytes, feature).some(float);
  return feature.kind === "bytes" && readByteViews(bytes, feature).some(text);
}

/** The test adds to `problems` why a record that it finds does not decode. */
function recordTest(query: RecordQuery, problems: string[]): (bytes: Uint8Array) => boolean {
  checkQuery(query);
  const { missing = false, undecodable = false, kind, value, minLength = 0, maxLength = Infinity } = query;
  const key = query.key === undefined ? null : bytesOf(query.key);
  const typed = value === undefined ? null : readTypedValue(value);
  const inRange = (length: number): boolean => length >= minLength && length <= maxLength;
  let problem: string | null = null;
  const isRefused = (value: Uint8Array): boolean => {
    problem = imageProblem(value);
    return problem !== null;
  };
  const matches = (bytes: Uint8Array, feature: ScannedFeature): boolean =>
    (key === null || (feature.keyEnd - feature.keyStart === key.length && isAt(bytes, feature.keyStart, key))) &&
    (kind === undefined || feature.kind === kind) &&
    inRange(feature.inFeatureList ? feature.steps : feature.count) &&
    (typed === null || holds(typed, bytes, feature)) &&
    (!undecodable || (feature.kind === "bytes" && readByteViews(bytes, feature).some(isRefused)));
  const scanner = new RecordScanner();
  return (bytes) => {
    let found = false;
    const scanned = scanner.scan(bytes, (feature) => {
      found ||= matches(bytes, feature);
    });
    if (scanned === "other")
      found =
        key === null &&
        kind === undefined &&
        inRange(bytes.length) &&
        (typed === null || typed.bytes(bytes)) &&
        (!undecodable || isRefused(bytes));
    if (found && !missing && problem !== null) problems.push(problem);
    return found !== missing;
  };
}

export interface Matches {
  readonly indexes: readonly number[];
  /** For `undecodable`, what is wrong with each. */
  readonly problems?: readonly string[];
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
  const problems: string[] = [];
  const test = recordTest(query, problems);
  const indexes: number[] = [];
  if (limit === 0) return { indexes, next: start };
  yield* file.walk(start, (entry) => !("bytes" in entry && test(entry.bytes)) || indexes.push(entry.index) < limit);
  const next = indexes.length === limit ? indexes[limit - 1] + 1 : null;
  return query.undecodable ? { indexes, problems, next } : { indexes, next };
}
