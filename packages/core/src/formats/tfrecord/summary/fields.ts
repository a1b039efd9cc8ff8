import { count } from "../../../errors/words.ts";
// The fields of messages whose type is unknown. Without a schema the nesting is a guess.
import { shortestFloat } from "../../../values/to-list.ts";
import { viewOf } from "../../bytes.ts";
import { recordKind } from "../../protobuf/scan.ts";
import { varintsIn } from "../../protobuf/tensor-proto.ts";
import { DELIMITED, FIXED32, FieldCursor, VARINT } from "../../protobuf/wire.ts";
import { addCounts } from "./lengths.ts";
import { previewBytes, previewRecord } from "./preview.ts";
import { isMessage, isText, recognise } from "./recognise.ts";
import type { FieldSummary, Fields, ListPreview } from "./types.ts";

/** Guessing is slow, so only the first records of a file are looked into. */
const RECORDS_READ = 200;
const MOST_FIELDS = 200;
const DEEPEST = 6;

type Seen = { -readonly [Name in keyof FieldSummary]: FieldSummary[Name] };

function holdsOf(wireType: number, payload: Uint8Array): string {
  if (wireType !== DELIMITED) return wireType === VARINT ? "varint" : wireType === FIXED32 ? "4 bytes" : "8 bytes";
  if (payload.length === 0) return "empty";
  const known = recognise(payload);
  if (known !== null) return known.form;
  // A message often starts with the byte of a line feed, and text hardly ever.
  if (payload[0] >= 0x20 && isText(payload, 0, payload.length)) return "text";
  if (!isMessage(payload)) return "bytes";
  const hasValues = recordKind(payload) === "example" && previewRecord(payload).features.some(({ count }) => count > 0);
  return hasValues ? "tf.train.Example" : "message";
}

function sampleOf(wireType: number, payload: Uint8Array): ListPreview {
  if (wireType === DELIMITED) return { kind: "bytes", count: 1, values: [previewBytes(payload)] };
  const view = viewOf(payload);
  const float = () =>
    wireType === FIXED32 ? shortestFloat(view.getFloat32(0, true), "float32") : view.getFloat64(0, true);
  const text = String(wireType === VARINT ? varintsIn(payload)?.[0] : float());
  return { kind: wireType === VARINT ? "int64" : "float", count: 1, values: [{ type: "number", text }] };
}

const identity = ({ path, holds }: Pick<FieldSummary, "path" | "holds">): string => JSON.stringify([path, holds]);

function byPath(a: FieldSummary, b: FieldSummary): number {
  const at = a.path.findIndex((step, depth) => step !== b.path[depth]);
  const [x, y] = [a.path[at], b.path[at]];
  if (at === -1 || y === undefined) return a.path.length - b.path.length;
  return (typeof x === typeof y ? x < y : typeof x === "number") ? -1 : 1;
}

export class FieldTally {
  readonly #seen = new Map<string, Seen>();
  #records = 0;
  #omitted = false;

  add(bytes: Uint8Array): void {
    if (this.#records === RECORDS_READ) return;
    this.#records++;
    this.#addMessage(bytes, []);
  }

  #addMessage(bytes: Uint8Array, parent: readonly number[]): void {
    for (const cursor = new FieldCursor().open(bytes, 0, bytes.length); cursor.next(); ) {
      const [path, payload] = [[...parent, cursor.number], bytes.subarray(cursor.start, cursor.end)];
      const holds = holdsOf(cursor.wireType, payload);
      const isLeaf = holds !== "message" && holds !== "tf.train.Example";
      if (!this.#count(path, holds, () => (isLeaf ? sampleOf(cursor.wireType, payload) : null)) || isLeaf) continue;
      if (holds !== "message")
        for (const { key, kind, count, values } of previewRecord(payload).features)
          this.#count([...path, key], `${kind}_list`, () => ({ kind, count, values }));
      else if (path.length < DEEPEST) this.#addMessage(payload, path);
      else this.#omitted = true;
    }
  }

  /** Says whether there was room. */
  #count(path: FieldSummary["path"], holds: string, sample: () => ListPreview | null): boolean {
    const name = identity({ path, holds });
    const known = this.#seen.get(name);
    if (known) known.count++;
    else if (this.#seen.size < MOST_FIELDS) this.#seen.set(name, { path, holds, count: 1, sample: sample() });
    else this.#omitted = true;
    return this.#seen.has(name);
  }

  snapshot(): Fields {
    const list = Array.from(this.#seen.values(), (field) => ({ ...field })).sort(byPath);
    return { records: this.#records, list, omitted: this.#omitted };
  }
}

export function mergeFields(a: Fields | null, b: Fields | null): Fields | null {
  if (a === null || b === null) return a ?? b;
  const list = addCounts([...a.list, ...b.list], identity);
  const omitted = a.omitted || b.omitted || list.length > MOST_FIELDS;
  return { records: a.records + b.records, list: list.slice(0, MOST_FIELDS).sort(byPath), omitted };
}

/** Says how far the list of fields can be trusted, and names the type where its layout is well known. */
export function messageNote({ records, list, omitted }: Fields): string {
  const top = list.filter(({ path, holds }) => path.length === 1 && holds !== "empty");
  const isRanking =
    top[0]?.path[0] === 1 && top.every(({ path, holds }) => holds === "tf.train.Example" && Number(path[0]) <= 2);
  return [
    `These are the fields of ${count(records, "record")}, by number. Without their schema, the nesting is a guess.`,
    isRanking &&
      "The layout is that of TF-Ranking's `ExampleListWithContext`: field 1 holds the examples, and field 2 their context.",
    omitted && "Some fields are left out: they are too many, or too deep.",
  ]
    .filter(Boolean)
    .join(" ");
}
