import { countVarints, DELIMITED, FIXED32, FieldCursor, solePayload, VARINT } from "./wire.ts";

/** Which list a `Feature` holds; `none` if it holds no list at all. */
export type FeatureKind = "none" | "bytes" | "float" | "int64";
/** By field number in `Feature`. */
export const FEATURE_KINDS = ["none", "bytes", "float", "int64"] as const;

const KEY_TAG = (1 << 3) | DELIMITED;

/** Steps through the keyed entries of an `Example` or a `SequenceExample`, without looking into their values. */
export class EntryCursor {
  /** Whether the entry is a feature list. If not, it is a feature of an `Example` or of a sequence's context. */
  inFeatureLists = false;
  keyStart = 0;
  keyEnd = 0;
  /** The `Feature` or `FeatureList`. */
  valueStart = 0;
  valueEnd = 0;
  hasValue = false;
  /** Where `next` met bytes that are no protobuf field, or -1. */
  damagedAt = -1;
  /** Whether a field was passed over that neither message has. */
  foreign = false;
  /** Where the last entry with more than one key and one value starts, or -1. */
  crowdedAt = -1;
  sawFeatureLists = false;
  #bytes: Uint8Array = new Uint8Array(0);
  #withFeatureLists = true;
  readonly #record = new FieldCursor();
  readonly #map = new FieldCursor();
  readonly #entry = new FieldCursor();

  open(bytes: Uint8Array, start: number, end: number, withFeatureLists: boolean): this {
    this.#bytes = bytes;
    this.#withFeatureLists = withFeatureLists;
    this.#record.open(bytes, start, end);
    this.#map.open(bytes, start, start);
    this.damagedAt = this.crowdedAt = -1;
    this.foreign = false;
    this.sawFeatureLists = false;
    return this;
  }

  next(): boolean {
    const map = this.#map;
    do {
      while (map.next()) {
        if (map.is(1)) return this.#readPlainEntry(map.start, map.end) || this.#readEntry(map.start, map.end);
        this.foreign = true;
      }
    } while (this.#ended(map) && this.#nextMap());
    return false;
  }

  #nextMap(): boolean {
    const record = this.#record;
    while (record.next()) {
      this.inFeatureLists = this.#withFeatureLists && record.is(2);
      this.sawFeatureLists ||= this.inFeatureLists;
      if (this.inFeatureLists || record.is(1)) {
        this.#map.open(this.#bytes, record.start, record.end);
        return true;
      }
      this.foreign = true;
    }
    this.#ended(record);
    return false;
  }

  /** A short key, then its value, and nothing else. */
  #readPlainEntry(start: number, end: number): boolean {
    const bytes = this.#bytes;
    if (end - start < 4 || bytes[start] !== KEY_TAG || bytes[start + 1] >= 0x80) return false;
    this.keyStart = start + 2;
    this.keyEnd = start + 2 + bytes[start + 1];
    this.valueStart = solePayload(bytes, this.keyEnd, end, 2);
    this.valueEnd = end;
    this.hasValue = true;
    return this.valueStart !== -1;
  }

  #readEntry(start: number, end: number): boolean {
    const entry = this.#entry.open(this.#bytes, start, end);
    let hasKey = false;
    this.hasValue = false;
    this.keyStart = this.keyEnd = this.valueStart = this.valueEnd = start;
    for (let fields = 1; entry.next(); fields++) {
      if (fields > 2) this.crowdedAt = start;
      if (entry.is(1)) {
        this.foreign ||= hasKey;
        hasKey = true;
        this.keyStart = entry.start;
        this.keyEnd = entry.end;
      } else if (entry.is(2)) {
        this.foreign ||= this.hasValue;
        this.hasValue = true;
        this.valueStart = entry.start;
        this.valueEnd = entry.end;
      } else this.foreign = true;
    }
    return this.#ended(entry);
  }

  /** Whether a cursor that has stopped reached its end. */
  #ended(cursor: FieldCursor): boolean {
    if (cursor.damaged) this.damagedAt = cursor.tagStart;
    return !cursor.damaged;
  }
}

/** Where the values of one `Feature` are. */
export interface StoredList {
  readonly kind: FeatureKind;
  readonly count: number;
  /** The body of its `BytesList`, `FloatList` or `Int64List`. */
  readonly listStart: number;
  readonly listEnd: number;
}

/** Finds and counts the list of one `Feature` after another. Of several lists it takes the first, as the parse ops do. */
export class ListCursor implements StoredList {
  kind: FeatureKind = "none";
  count = 0;
  listStart = 0;
  listEnd = 0;
  /** Whether the feature has a field besides its list. */
  foreign = false;
  /** Whether its numbers are a packed run and more, which protobuf joins and the parse ops do not. */
  split = false;
  readonly #field = new FieldCursor();

  /** Returns false if the bytes are no `Feature`. */
  open(bytes: Uint8Array, start: number, end: number): boolean {
    const field = this.#field.open(bytes, start, end);
    this.kind = "none";
    this.count = 0;
    this.listStart = this.listEnd = start;
    this.foreign = this.split = false;
    if (!field.next()) return !field.damaged;
    if (field.wireType !== DELIMITED || field.number >= FEATURE_KINDS.length) return false;
    this.kind = FEATURE_KINDS[field.number];
    this.listStart = field.start;
    this.listEnd = field.end;
    this.foreign = field.end !== end;
    field.open(bytes, field.start, field.end);
    while (field.next()) {
      const count = field.number === 1 ? this.#valuesInField(bytes) : -1;
      if (count === -1) return false;
      this.count += count;
      const isWhole = field.tagStart === this.listStart && field.end === this.listEnd;
      this.split ||= this.kind !== "bytes" && field.wireType === DELIMITED && !isWhole;
    }
    return !field.damaged;
  }

  #valuesInField(bytes: Uint8Array): number {
    const { wireType, start, end } = this.#field;
    if (this.kind === "bytes") return wireType === DELIMITED ? 1 : -1;
    if (this.kind === "int64")
      return wireType === DELIMITED || wireType === VARINT ? countVarints(bytes, start, end) : -1;
    return (wireType === DELIMITED || wireType === FIXED32) && (end - start) % 4 === 0 ? (end - start) / 4 : -1;
  }
}
