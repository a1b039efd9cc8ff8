import type { FeatureKind, ScannedFeature, StoredList } from "../../protobuf/scan.ts";
import { FieldCursor } from "../../protobuf/wire.ts";
import { KindTally, LengthTally } from "./lengths.ts";
import { previewList } from "./preview.ts";
import { mayBeRecognised, recognise } from "./recognise.ts";
import type { KeySummary, ListPreview } from "./types.ts";

export const SAMPLES = 3;
/** A key whose values never differ must not be previewed in every record. */
const SAMPLE_TRIES = 32;

type HeldList = { -readonly [Field in keyof StoredList]: StoredList[Field] };

/** The first few that differ. */
export function distinct<Sample>(samples: readonly Sample[]): Sample[] {
  return [...new Map(samples.map((sample) => [JSON.stringify(sample), sample])).values()].slice(0, SAMPLES);
}

const firstValue = new FieldCursor();

/** What is known of one key. A record's lists are held back until the whole record proves to be an example. */
export class KeyTally {
  readonly #key: string;
  readonly #keyBytes: Uint8Array;
  readonly #inFeatureList: boolean;
  /** The index of the record whose lists are held. */
  heldFor = -1;
  readonly #held: HeldList[] = [];
  #heldCount = 0;
  #records = 0;
  #firstMissing = -1;
  readonly #kinds = new KindTally<FeatureKind>();
  readonly #lengths = new LengthTally();
  readonly #steps = new LengthTally();
  readonly #recognised = { jpeg: 0, png: 0, tensor: 0 };
  #samples: ListPreview[] = [];
  #tries = 0;

  constructor(key: string, keyBytes: Uint8Array, inFeatureList: boolean) {
    this.#key = key;
    this.#keyBytes = keyBytes;
    this.#inFeatureList = inFeatureList;
  }

  matches(bytes: Uint8Array, { keyStart, keyEnd, inFeatureList }: ScannedFeature): boolean {
    const key = this.#keyBytes;
    if (inFeatureList !== this.#inFeatureList || keyEnd - keyStart !== key.length) return false;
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
    if (this.#inFeatureList) this.#steps.add(this.#heldCount, index);
    for (let step = 0; step < this.#heldCount; step++) this.#addList(bytes, this.#held[step], index);
  }

  missingFrom(index: number): void {
    this.#firstMissing = index;
  }

  #addList(bytes: Uint8Array, list: StoredList, index: number): void {
    this.#kinds.add(list.kind, index);
    this.#lengths.add(list.count, index);
    if (list.count === 0) return;
    if (
      list.kind === "bytes" &&
      firstValue.open(bytes, list.listStart, list.listEnd).next() &&
      mayBeRecognised(bytes[firstValue.start])
    ) {
      const type = recognise(bytes.subarray(firstValue.start, firstValue.end));
      if (type !== null) this.#recognised[type]++;
    }
    if (this.#tries === SAMPLE_TRIES) return;
    this.#samples = distinct([...this.#samples, previewList(bytes, list)]);
    this.#tries = this.#samples.length === SAMPLES ? SAMPLE_TRIES : this.#tries + 1;
  }

  snapshot(): KeySummary {
    return {
      key: this.#key,
      inFeatureList: this.#inFeatureList,
      records: this.#records,
      firstMissing: this.#firstMissing === -1 ? null : { file: 0, index: this.#firstMissing },
      kinds: this.#kinds.snapshot(),
      lengths: this.#lengths.snapshot(),
      steps: this.#steps.snapshot(),
      recognised: { ...this.#recognised },
      samples: this.#samples,
    };
  }
}
