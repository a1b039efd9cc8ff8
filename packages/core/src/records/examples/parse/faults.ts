// What the parse ops say about a record that does not fit its spec.
import type { Diagnosis, Exhibits } from "../../../errors/diagnosis.ts";
import { type ErrorClass, InvalidArgumentError } from "../../../errors/errors.ts";
import { count, grouped, quote, series } from "../../../errors/words.ts";
import { EntryCursor, type StoredList } from "../../../formats/protobuf/cursors.ts";
import { readKey, recordKind } from "../../../formats/protobuf/scan.ts";
import { recogniseTensor } from "../../../formats/protobuf/tensor-proto.ts";
import type { ByteStrings } from "../../../kernels/buffers/byte-strings.ts";
import { textAt } from "../../../kernels/strings/text.ts";
import { productOf, shapeText } from "../../../values/tensor-shape.ts";
import { nearestKey } from "./nearest.ts";
import type { Section, Wanted } from "./plan.ts";

const MOST_KEYS_LISTED = 8;
const MOST_KEYS_COMPARED = 2000;
const DTYPE_OF_KIND = { bytes: "string", float: "float32", int64: "int64" } as const;

/** The records of one call. */
export interface Batch {
  readonly records: ByteStrings;
  readonly names: ByteStrings | null;
  /** Whether `serialized` is a scalar, so that the results have no batch axis. */
  readonly single: boolean;
}

/** A feature of one record, or one step of its feature list. */
export interface Place {
  readonly record: number;
  readonly key?: string;
  readonly step?: number;
}

/** `problem` goes on from the record's name. */
export function recordFault(
  { names, single }: Batch,
  { record, key, step }: Place,
  problem: string,
  diagnosis: Diagnosis,
  { Refusal = InvalidArgumentError, evidence }: { Refusal?: ErrorClass } & Pick<Exhibits, "evidence"> = {},
): Error {
  const name = names === null ? "" : ` (${quote(textAt(names, record))})`;
  const path = [key, step].filter((part) => part !== undefined);
  return new Refusal(
    `${single ? "The record" : `Record ${grouped(record)}`}${name} ${problem}`,
    { ...diagnosis, path, ...(!single && { axis: 0, row: record }) },
    { marks: [{ param: "serialized", index: single ? [] : [record] }], evidence },
  );
}

export function placeText({ key = "", step }: Place): string {
  return `under ${quote(key)}${step === undefined ? "" : ` at step ${step}`}`;
}

export function malformed(batch: Batch, place: Place, offset: number, message: string): Error {
  const bytes = batch.records.bytesAt(place.record);
  const at = offset - batch.records.offsets[place.record];
  const what = place.key === undefined ? `the field at byte ${at}` : `the feature ${placeText(place)}, at byte ${at},`;
  return recordFault(
    batch,
    place,
    `is no \`${message}\`: of its ${count(bytes.length, "byte")}, ${what} is cut short or malformed.`,
    {
      code: "record-malformed",
      expected: message,
      fix:
        recogniseTensor(bytes) === null
          ? "Pass whole records, as `tf.data.TFRecordDataset` yields them, and check that the file holds this type."
          : "It is a serialized tensor: read it with `tf.io.parseTensor`.",
    },
  );
}

/** For valid protobuf in a layout that TensorFlow's parser refuses, or reads only a part of. */
export function oddLayout(batch: Batch, place: Place): Error {
  const problem =
    place.key === undefined
      ? "has an entry with a field besides its key and its feature"
      : `stores the numbers ${placeText(place)} in several runs`;
  return recordFault(batch, place, `${problem}, which TensorFlow's parse ops cannot read whole.`, {
    code: "record-malformed",
    fix: "Read it as a `tf.train.Example`, and write that again.",
  });
}

export function wrongDtype(batch: Batch, place: Place, { dtype }: Wanted, stored: StoredList): Error {
  const actual = DTYPE_OF_KIND[stored.kind as keyof typeof DTYPE_OF_KIND];
  const problem = `stores ${count(stored.count, `${actual} value`)} ${placeText(place)}, but the spec asks for ${dtype}.`;
  const convert =
    actual === "string" ? "decode it" : dtype === "string" ? "use `tf.strings.asString`" : "convert it with `tf.cast`";
  return recordFault(batch, place, problem, {
    code: "feature-dtype-mismatch",
    expected: dtype,
    actual,
    fix: `Parse it as ${actual} and then ${convert}, or mend the writer if only some records differ.`,
  });
}

/** `repeats` says that any multiple of the shape's size would do. */
export function wrongLength(
  batch: Batch,
  place: Place,
  { dtype }: Wanted,
  actual: number,
  dims: readonly number[],
  repeats = false,
): Error {
  const size = productOf(dims);
  const expected = repeats ? `a multiple of ${size}` : size;
  const stored = `stores ${count(actual, `${dtype} value`)} ${placeText(place)}`;
  const noDefault =
    actual === 0 && place.step === undefined ? " An empty list is not a missing key, so no default applies." : "";
  return recordFault(
    batch,
    place,
    `${stored}, but the spec's shape ${shapeText(dims)} asks for ${expected}.${noDefault}`,
    {
      code: "feature-length-mismatch",
      expected,
      actual,
      fix:
        dtype === "string" && actual === 1 && size > 1
          ? "One string has the shape `[]`, whatever it holds. Unpack it afterwards, with `tf.io.decodeRaw` or `tf.io.parseTensor`."
          : `Use the shape [${actual}] if every ${place.step === undefined ? "record" : "step"} has that many, or \`tf.io.RaggedFeature\` if the number varies.`,
    },
  );
}

function storedKeys(bytes: Uint8Array, inFeatureLists: boolean): string[] {
  const keys = new Set<string>();
  const entries = new EntryCursor().open(bytes, 0, bytes.length, true);
  while (keys.size < MOST_KEYS_COMPARED && entries.next()) {
    if (entries.inFeatureLists === inFeatureLists) keys.add(readKey(bytes, entries));
  }
  return [...keys];
}

function keysText(keys: readonly string[]): string {
  const more = keys.length > MOST_KEYS_LISTED ? [`${keys.length - MOST_KEYS_LISTED} more`] : [];
  return keys.length === 0 ? "none" : series([...keys.slice(0, MOST_KEYS_LISTED).map(quote), ...more]);
}

/** `asked` holds the keys that the spec reads, which were surely not meant. */
export function missingKey(
  batch: Batch,
  record: number,
  key: string,
  section: Section,
  asked: readonly string[],
): Error {
  const bytes = batch.records.bytesAt(record);
  const inLists = section === "featureLists";
  const keys = storedKeys(bytes, inLists);
  const optional = inLists ? "set `allowMissing`" : "give the spec a `defaultValue`";
  const nearest = nearestKey(
    key,
    keys.filter((stored) => !asked.includes(stored)),
  );
  let found = `Its ${inLists ? "feature lists" : "keys"} are: ${keysText(keys)}.`;
  let fix =
    nearest === null
      ? `If it is optional, ${optional}.`
      : `Use the nearest stored key, ${quote(nearest)}, or ${optional} if it is optional.`;
  if (keys.includes(key)) {
    found = "The key is there, but holds no list.";
  } else if (storedKeys(bytes, !inLists).includes(key)) {
    found = `It has that key ${inLists ? "in its context" : "among the feature lists of a `SequenceExample`"}.`;
    fix = `Name it in the \`${inLists ? "contextFeatures" : "sequenceFeatures"}\` of \`tf.io.parseSequenceExample\`.`;
  } else if (recordKind(bytes) === "other") {
    found = "Its bytes are some other type of message.";
    fix = "Check what the file holds.";
  }
  return recordFault(
    batch,
    { record, key },
    `has no ${inLists ? "feature list" : "feature"} ${quote(key)}, which the spec requires. ${found}`,
    {
      code: "feature-missing",
      expected: key,
      actual: nearest ?? keysText(keys),
      fix,
    },
  );
}
