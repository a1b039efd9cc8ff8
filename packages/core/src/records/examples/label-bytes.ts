import type { PathStep } from "../../errors/diagnosis.ts";
import { viewOf } from "../../formats/bytes.ts";
import { type RecordKind, readKey, recordKind } from "../../formats/protobuf/scan.ts";
import { varintsIn } from "../../formats/protobuf/tensor-proto.ts";
import { DELIMITED, FIXED32, FieldCursor, VARINT, varintEnd } from "../../formats/protobuf/wire.ts";
import { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import { shortestFloat } from "../../values/to-list.ts";
import { EXAMPLE, type Field, type MessageType, type ScalarType, SEQUENCE_EXAMPLE } from "./messages/schema.ts";

/** Bytes of an unknown type could be read as messages inside messages without end. */
const DEEPEST_GUESS = 12;
const LONGEST_TEXT = 200;

/** A run of a record's bytes with one meaning. */
export interface ByteSpan {
  readonly start: number;
  readonly end: number;
  /** `rest` stands for bytes that a limit left unlabelled. */
  readonly role: "tag" | "length" | "key" | "value" | "rest";
  /** The field's name in the text form, `entry` or `packed`; `field 3` where the type is unknown. */
  readonly field: string;
  /**
   * Into the parsed message, as in `["features", "feature", "ids", "int64List", "value", 1]`.
   * Where the type is unknown, each field adds its number and then which occurrence it is.
   */
  readonly path: readonly PathStep[];
  /** The key of the feature that the bytes belong to, if they belong to one. */
  readonly key: string | null;
  /** How a key or a value is written. */
  readonly encoding: "varint" | "float32" | "float64" | "utf-8" | "bytes" | null;
  /** The decoded length, key or value; long text is cut short, and bytes that are no text give "". */
  readonly text: string;
}

export interface LabelledBytes {
  /** `message` is protobuf of some other type, whose nesting is a guess; `bytes` is no protobuf at all. */
  readonly kind: Exclude<RecordKind, "other"> | "message" | "bytes";
  /** In order, covering every byte once. */
  readonly spans: ByteSpan[];
}

type Place = Pick<ByteSpan, "field" | "path" | "key">;

function isMessage(bytes: Uint8Array, start: number, end: number): boolean {
  const cursor = new FieldCursor().open(bytes, start, end);
  while (cursor.next());
  return end > start && !cursor.damaged;
}

/** Null for bytes that are not UTF-8, or that hold a control character other than white space after the first. */
function readableText(bytes: Uint8Array): string | null {
  // A message often starts with the byte of a line feed, and text hardly ever.
  if (bytes[0] < 0x20 || bytes.some((byte) => byte < 0x09 || (byte > 0x0d && byte < 0x20))) return null;
  const text = new ByteStrings(bytes, Int32Array.of(0, bytes.length)).read(0);
  return typeof text === "string" ? text : null;
}

class Labeller {
  readonly spans: ByteSpan[] = [];
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #mostSpans: number;
  readonly #mostItems: number;

  constructor(bytes: Uint8Array, mostSpans: number, mostItems: number) {
    this.#bytes = bytes;
    this.#view = viewOf(bytes);
    this.#mostSpans = mostSpans;
    this.#mostItems = mostItems;
  }

  string(start: number, end: number, place: Place, role: "key" | "value" = "value"): void {
    const text = role === "key" ? place.key : readableText(this.#bytes.subarray(start, end));
    const shown = text !== null && text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
    this.#add(start, end, role, place, shown ?? "", text === null ? "bytes" : "utf-8");
  }

  /** Expects bytes that `recordKind` found to be of this type. */
  known(type: MessageType, start: number, end: number, parent: Place): void {
    let item = 0;
    for (const cursor of this.#fields(start, end, parent)) {
      const field = type.fields.find(({ number }) => number === cursor.number) as Field;
      const place = { field: field.protoName, path: [...parent.path, field.name], key: parent.key };
      if (field.holds === "map") this.#entry(cursor, field.type, place);
      else if (item >= this.#mostItems) {
        this.#add(cursor.tagStart, end, "rest", place);
        return;
      } else if (field.holds === "scalars") item = this.#scalars(cursor, field.type, place, item);
      else {
        const own = field.holds === "message" ? place : { ...place, path: [...place.path, item++] };
        this.#header(cursor, own);
        this.known(field.type, cursor.start, cursor.end, own);
      }
    }
  }

  /** Expects bytes for which `isMessage` holds. */
  guessed(start: number, end: number, parent: Place): void {
    const seen = new Map<number, number>();
    for (const cursor of this.#fields(start, end, parent)) {
      const { number, wireType, start: from, end: to } = cursor;
      const occurrence = seen.get(number) ?? 0;
      seen.set(number, occurrence + 1);
      const place = { field: `field ${number}`, path: [...parent.path, number, occurrence], key: null };
      this.#header(cursor, place);
      const mayNest =
        wireType === DELIMITED && place.path.length < 2 * DEEPEST_GUESS && isMessage(this.#bytes, from, to);
      if (mayNest && readableText(this.#bytes.subarray(from, to)) === null) this.guessed(from, to, place);
      else if (wireType === DELIMITED) this.string(from, to, place);
      else this.#number(from, to, place, wireType === VARINT ? "varint" : wireType === FIXED32 ? "float32" : "float64");
    }
  }

  *#fields(start: number, end: number, parent: Place): Iterable<FieldCursor> {
    const cursor = new FieldCursor().open(this.#bytes, start, end);
    while (cursor.next()) {
      if (this.spans.length >= this.#mostSpans) return this.#add(cursor.tagStart, end, "rest", parent);
      yield cursor;
    }
  }

  #entry(entry: FieldCursor, type: MessageType, map: Place): void {
    const cursor = new FieldCursor().open(this.#bytes, entry.start, entry.end);
    let key = "";
    while (cursor.next()) if (cursor.is(1)) key = readKey(this.#bytes, { keyStart: cursor.start, keyEnd: cursor.end });
    const place = { field: "entry", path: [...map.path, key], key };
    this.#header(entry, place);
    for (const part of this.#fields(entry.start, entry.end, place)) {
      const own = { ...place, field: part.is(1) ? "key" : "value" };
      this.#header(part, own);
      if (part.is(1)) this.string(part.start, part.end, own, "key");
      else this.known(type, part.start, part.end, own);
    }
  }

  /** Labels the values of one field, which are items `first` and on of their list. Returns the next item. */
  #scalars(cursor: FieldCursor, type: ScalarType, list: Place, first: number): number {
    const placeOf = (item: number): Place => ({ ...list, path: [...list.path, item] });
    const isPacked = type !== "bytes" && cursor.wireType === DELIMITED;
    this.#header(cursor, isPacked ? { ...list, field: "packed" } : placeOf(first));
    if (type === "bytes") {
      this.string(cursor.start, cursor.end, placeOf(first));
      return first + 1;
    }
    let [at, item] = [cursor.start, first];
    for (; at < cursor.end && item < this.#mostItems; item++) {
      const end = type === "float" ? at + 4 : varintEnd(this.#bytes, at, cursor.end);
      this.#number(at, end, placeOf(item), type === "float" ? "float32" : "varint");
      at = end;
    }
    this.#add(at, cursor.end, "rest", list);
    return item;
  }

  #number(start: number, end: number, place: Place, encoding: "varint" | "float32" | "float64"): void {
    const read = {
      varint: () => varintsIn(this.#bytes.subarray(start, end))?.[0],
      float32: () => shortestFloat(this.#view.getFloat32(start, true), "float32"),
      float64: () => this.#view.getFloat64(start, true),
    };
    this.#add(start, end, "value", place, String(read[encoding]()), encoding);
  }

  #header({ tagStart, tagEnd, start, end }: FieldCursor, place: Place): void {
    this.#add(tagStart, tagEnd, "tag", place);
    this.#add(tagEnd, start, "length", place, String(end - start));
  }

  #add(
    start: number,
    end: number,
    role: ByteSpan["role"],
    place: Place,
    text = "",
    encoding: ByteSpan["encoding"] = null,
  ): void {
    if (end > start) this.spans.push({ start, end, role, ...place, encoding, text });
  }
}

/** Splits any record into labelled spans: about `mostSpans` at most, and `mostItems` values or steps for each list. */
export function labelBytes(bytes: Uint8Array, { mostSpans = 4000, mostItems = 200 } = {}): LabelledBytes {
  const labeller = new Labeller(bytes, mostSpans, mostItems);
  const { spans } = labeller;
  const root: Place = { field: "", path: [], key: null };
  const kind = recordKind(bytes);
  if (kind !== "other") {
    labeller.known(kind === "example" ? EXAMPLE : SEQUENCE_EXAMPLE, 0, bytes.length, root);
    return { kind, spans };
  }
  const isProtobuf = isMessage(bytes, 0, bytes.length) && readableText(bytes) === null;
  if (isProtobuf) labeller.guessed(0, bytes.length, root);
  else labeller.string(0, bytes.length, root);
  return { kind: isProtobuf ? "message" : "bytes", spans };
}
