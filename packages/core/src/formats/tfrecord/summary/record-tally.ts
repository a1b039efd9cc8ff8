import { MAX_KEY_BYTES, MAX_KEYS } from "../../limits.ts";
import { RecordScanner, readKey, recordKind, type ScannedFeature } from "../../protobuf/scan.ts";
import { TagTally } from "../../tensorboard/tags.ts";
import { FieldTally } from "./fields.ts";
import { FitTally } from "./fits.ts";
import { KeyTally, SAMPLES } from "./key-tally.ts";
import { KindTally, LengthTally } from "./lengths.ts";
import { byKey, holdsExamples, mainKind } from "./merge.ts";
import { previewBytes } from "./preview.ts";
import { otherKind } from "./recognise.ts";
import { StringTally } from "./strings.ts";
import type { ContentKind, Summary, ValuePreview } from "./types.ts";

/** Gathers what the intact records of one file hold. */
export class RecordTally {
  readonly #scanner = new RecordScanner();
  readonly #kinds = new KindTally<ContentKind>();
  readonly #sizes = new LengthTally();
  readonly #samples: ValuePreview[] = [];
  readonly #strings = new StringTally(0);
  readonly #fields = new FieldTally();
  readonly #tags = new TagTally();
  readonly #fits = new FitTally();
  readonly #keys: KeyTally[] = [];
  /** Keys by a hash of their bytes, which saves decoding each one in each record. */
  readonly #buckets = new Map<number, KeyTally[]>();
  #neverMissing: KeyTally[] = [];
  #keysOmitted = false;
  #records = 0;
  #examples = 0;
  #firstExample = -1;
  // The record being scanned.
  #bytes: Uint8Array = new Uint8Array(0);
  #index = 0;
  #isExample: boolean | null = null;
  readonly #present: KeyTally[] = [];
  #presentCount = 0;
  #current: KeyTally | null = null;

  add(bytes: Uint8Array, index: number): void {
    this.#bytes = bytes;
    this.#index = index;
    this.#isExample = null;
    this.#presentCount = 0;
    this.#records++;
    this.#sizes.add(bytes.length, index);
    const kind = this.#scanner.scan(bytes, this.#visit);
    if (kind === "other") {
      this.#addOther(bytes, index);
      return;
    }
    this.#kinds.add(bytes.length === 0 ? "empty" : kind, index);
    if (this.#examples++ === 0) this.#firstExample = index;
    for (let at = 0; at < this.#presentCount; at++) this.#present[at].commit(bytes, index);
    if (this.#fits.hasSides) for (let at = 0; at < this.#presentCount; at++) this.#fits.add(this.#present[at], index);
    for (const key of this.#neverMissing) {
      if (key.heldFor === index) continue;
      this.#noteMissing(index);
      break;
    }
  }

  #addOther(bytes: Uint8Array, index: number): void {
    const kind = otherKind(bytes);
    this.#kinds.add(kind, index);
    this.#strings.add(bytes, 0, bytes.length, index);
    if (kind === "event") this.#tags.add(bytes, index);
    if (kind === "protobuf") this.#fields.add(bytes);
    if (this.#samples.length < SAMPLES) this.#samples.push(previewBytes(bytes));
  }

  #noteMissing(index: number): void {
    for (const key of this.#neverMissing) if (key.heldFor !== index) key.missingFrom(index);
    this.#neverMissing = this.#neverMissing.filter((key) => key.heldFor === index);
  }

  readonly #visit = (feature: ScannedFeature): void => {
    if (feature.step === 0) this.#current = this.#keyOf(feature);
    const key = this.#current;
    if (key === null) return;
    if (key.heldFor !== this.#index) this.#present[this.#presentCount++] = key;
    key.heldFor = this.#index;
    key.hold(feature);
  };

  #keyOf(feature: ScannedFeature): KeyTally | null {
    const bytes = this.#bytes;
    // Most records have their keys in the same order as the one before.
    const likely = this.#present[this.#presentCount];
    if (likely?.matches(bytes, feature)) return likely;
    let hash = 0;
    for (let at = feature.keyStart; at < feature.keyEnd; at++) hash = (hash * 31 + bytes[at]) & 0x1ffffff;
    for (const key of this.#buckets.get(hash) ?? []) if (key.matches(bytes, feature)) return key;
    return this.#newKey(feature, hash);
  }

  #newKey(feature: ScannedFeature, hash: number): KeyTally | null {
    const bytes = this.#bytes;
    this.#isExample ??= recordKind(bytes) !== "other";
    if (!this.#isExample) return null;
    if (this.#keys.length === MAX_KEYS || feature.keyEnd - feature.keyStart > MAX_KEY_BYTES) {
      this.#keysOmitted = true;
      return null;
    }
    const keyBytes = new Uint8Array(bytes.subarray(feature.keyStart, feature.keyEnd));
    const key = new KeyTally(readKey(bytes, feature), keyBytes, feature.inFeatureList);
    if (this.#examples === 0) this.#neverMissing.push(key);
    else key.missingFrom(this.#firstExample);
    this.#keys.push(key);
    this.#fits.notice(key);
    this.#buckets.set(hash, [...(this.#buckets.get(hash) ?? []), key]);
    return key;
  }

  snapshot(): Omit<Summary, "files" | "damaged"> {
    const kinds = this.#kinds.snapshot();
    const kind = mainKind(kinds);
    // Among records of another type, one that reads as an example does so by chance.
    const described = holdsExamples(kind);
    return {
      kind,
      records: this.#records,
      kinds,
      sizes: this.#sizes.snapshot(),
      examples: described ? this.#examples : 0,
      keys: described
        ? this.#keys.map((key) => ({ ...key.snapshot(), fits: this.#fits.snapshot(key) })).sort(byKey)
        : [],
      keysOmitted: described ? this.#keysOmitted : this.#tags.omitted,
      strings: kind === "tensor" || kind === "bytes" ? this.#strings.snapshot() : null,
      fields: kind === "protobuf" ? this.#fields.snapshot() : null,
      tags: this.#tags.snapshot(),
      samples: [...this.#samples],
    };
  }
}
