import { type FeatureKind, readInt64s, type ScannedFeature, type StoredList } from "../../protobuf/scan.ts";
import { FieldCursor } from "../../protobuf/wire.ts";
import { isSideKey } from "../conventions.ts";
import { KindTally, LengthTally } from "./lengths.ts";
import { NumberTally } from "./numbers.ts";
import { previewList } from "./preview.ts";
import { StringTally } from "./strings.ts";
import { mostTextsFor } from "./text-counts.ts";
import type { KeySummary, ListPreview } from "./types.ts";

export const SAMPLES = 3;
/** A key whose values never differ must not be previewed in every record. */
const SAMPLE_TRIES = 32;

type HeldList = { -readonly [Field in keyof StoredList]: StoredList[Field] };

/** The first few that differ. */
export function distinct<Sample>(samples: readonly Sample[]): Sample[] {
  return [...new Map(samples.map((sample) => [JSON.stringify(sample), sample])).values()].slice(0, SAMPLES);
}

const value = new FieldCursor();
const MOST_AXES = 8;

function productOf(bytes: Uint8Array, list: StoredList): number {
  if (list.kind !== "int64" || list.count === 0 || list.count > MOST_AXES) return Number.NaN;
  return readInt64s(bytes, list).reduce((product, size) => product * Number(size), 1);
}

/** What is known of one key. A record's lists are held back until the whole record proves to be an example. */
export class KeyTally {
  readonly key: string;
  readonly #keyBytes: Uint8Array;
  readonly inFeatureList: boolean;
  readonly #isSide: boolean;
  /** The index of the record whose lists are held. */
  heldFor = -1;
  /** In the last record: the bytes of each of its strings, or how many numbers it has. NaN if there is no one answer. */
  amount = 0;
  /** In the last record: the product of its integers, if it is named as a size is. */
  product = Number.NaN;
  readonly #held: HeldList[] = [];
  #heldCount = 0;
  #records = 0;
  #firstMissing = -1;
  readonly #kinds = new KindTally<FeatureKind>();
  readonly #lengths = new LengthTally();
  readonly #steps = new LengthTally();
  #numbers: NumberTally | null = null;
  #strings: StringTally | null = null;
  #samples: ListPreview[] = [];
  #tries = 0;

  constructor(key: string, keyBytes: Uint8Array, inFeatureList: boolean) {
    this.key = key;
    this.#isSide = isSideKey(key);
    this.#keyBytes = keyBytes;
    this.inFeatureList = inFeatureList;
  }

  matches(bytes: Uint8Array, { keyStart, keyEnd, inFeatureList }: ScannedFeature): boolean {
    const key = this.#keyBytes;
    if (inFeatureList !== this.inFeatureList || keyEnd - keyStart !== key.length) return false;
    for (let at = 0; at < key.length; at++) if (key[at] !== bytes[keyStart + at]) return false;
    return true;
  }

  /** A key that comes twice in a record replaces itself, as in TensorFlow. */
  hold({ kind, count, listStart, listEnd, step, steps }: ScannedFeature): void {
    this.#heldCount = steps;
    this.#held[step] ??= { kind, count, listStart, listEnd };
    const list = this.#held[step];
    list.kind = kind;
    list.count = count;
    list.listStart = listStart;
    list.listEnd = listEnd;
  }

  commit(bytes: Uint8Array, index: number): void {
    this.#records++;
    this.amount = 0;
    if (this.inFeatureList) this.#steps.add(this.#heldCount, index);
    for (let step = 0; step < this.#heldCount; step++) this.#addList(bytes, this.#held[step], index);
  }

  missingFrom(index: number): void {
    this.#firstMissing = index;
  }

  #addList(bytes: Uint8Array, list: StoredList, index: number): void {
    this.#kinds.add(list.kind, index);
    this.#lengths.add(list.count, index);
    if (this.#isSide) this.product = productOf(bytes, list);
    if (list.count === 0) return;
    if (list.kind === "bytes") this.#addStrings(bytes, list, index);
    else {
      this.#numbers ??= new NumberTally(this.key, list.kind);
      this.#numbers.addList(bytes, list);
      this.#addAmount(list.count);
    }
    if (this.#tries === SAMPLE_TRIES) return;
    this.#samples = distinct([...this.#samples, previewList(bytes, list)]);
    this.#tries = this.#samples.length === SAMPLES ? SAMPLE_TRIES : this.#tries + 1;
  }

  #addStrings(bytes: Uint8Array, { listStart, listEnd }: StoredList, index: number): void {
    this.#strings ??= new StringTally(mostTextsFor(this.key));
    for (value.open(bytes, listStart, listEnd); value.next(); ) {
      this.#strings.add(bytes, value.start, value.end, index);
      this.#addAmount(value.end - value.start);
    }
  }

  #addAmount(amount: number): void {
    this.amount = this.amount === 0 || this.amount === amount ? amount : Number.NaN;
  }

  snapshot(): Omit<KeySummary, "fits"> {
    return {
      key: this.key,
      inFeatureList: this.inFeatureList,
      records: this.#records,
      firstMissing: this.#firstMissing === -1 ? null : { file: 0, index: this.#firstMissing },
      kinds: this.#kinds.snapshot(),
      lengths: this.#lengths.snapshot(),
      steps: this.#steps.snapshot(),
      numbers: this.#numbers?.snapshot() ?? null,
      strings: this.#strings?.snapshot() ?? null,
      samples: this.#samples,
    };
  }
}
