// A summary is plain, bounded data: it survives `postMessage` and JSON.
import type { FeatureKind } from "../../protobuf/scan.ts";
import type { CompressionType } from "../../streams/reader.ts";
import type { Damage } from "../damage.ts";

/** `protobuf` is a message of any other type, and `empty` a record of no bytes. */
export type ContentKind = "example" | "sequence-example" | "protobuf" | "bytes" | "empty";

/** A record, by its file's position in `Summary.files` and its index in that file. */
export interface RecordPlace {
  readonly file: number;
  readonly index: number;
}

export interface Lengths {
  readonly min: number;
  readonly max: number;
  readonly total: number;
  /** The first record that has `min`, and the first that has `max`. */
  readonly shortest: RecordPlace;
  readonly longest: RecordPlace;
  /** The bins that are not empty, in order, with both ends included. Below 64, each length has its own. */
  readonly histogram: readonly { readonly from: number; readonly to: number; readonly count: number }[];
}

export type RecognisedType = "jpeg" | "png" | "tensor";

export interface ValuePreview {
  readonly type: "number" | "text" | "binary" | RecognisedType;
  /** A number in full, the start of a text, the first bytes in hex, or a tensor's dtype and shape. */
  readonly text: string;
  /** How many bytes a value that is no number has. */
  readonly size?: number;
  /** Whether `text` shows only the start. */
  readonly cut?: boolean;
}

/** The first values of a list of `count`. */
export interface ListPreview {
  readonly kind: FeatureKind;
  readonly count: number;
  readonly values: readonly ValuePreview[];
}

export interface KeySummary {
  readonly key: string;
  /** Whether it names a feature list of a `SequenceExample`. */
  readonly inFeatureList: boolean;
  /** How many records have it, out of `Summary.examples`. */
  readonly records: number;
  readonly firstMissing: RecordPlace | null;
  /** How many lists are of each kind, commonest first. A feature list has one list for each step. */
  readonly kinds: readonly { readonly kind: FeatureKind; readonly count: number; readonly first: RecordPlace }[];
  /** Values in each list. Null for a feature list that never has a step. */
  readonly lengths: Lengths | null;
  /** Steps in each record, for a feature list. */
  readonly steps: Lengths | null;
  /** How many lists start with a picture or a serialized tensor. */
  readonly recognised: Readonly<Record<RecognisedType, number>>;
  readonly samples: readonly ListPreview[];
}

export interface FileSummary {
  readonly name: string;
  readonly size: number;
  /** Equals `size` once the scan has ended. */
  readonly bytesRead: number;
  readonly compression: CompressionType;
  /** As far as the file was read. */
  readonly unpackedSize: number;
  /** What most of its records are; null if it has none. */
  readonly kind: ContentKind | null;
  /** Intact records. Indexes run up to `records + damaged`. */
  readonly records: number;
  readonly damaged: number;
  /** The first 100 damaged places. */
  readonly damage: readonly Damage[];
}

/** What one TFRecord file holds, or several shards together. */
export interface Summary {
  readonly files: readonly FileSummary[];
  /** What most of the records are; null if there are none. */
  readonly kind: ContentKind | null;
  readonly records: number;
  readonly damaged: number;
  /** How many records are of each kind, commonest first. */
  readonly kinds: readonly { readonly kind: ContentKind; readonly count: number; readonly first: RecordPlace }[];
  /** Bytes in each record. */
  readonly sizes: Lengths | null;
  /** How many records `keys` describes. A file that mostly holds something else adds none. */
  readonly examples: number;
  /** Sorted by key, with feature lists last. */
  readonly keys: readonly KeySummary[];
  /** Whether some keys were too many or too long to list. */
  readonly keysOmitted: boolean;
  /** The first records that are neither `Example` nor `SequenceExample`. */
  readonly samples: readonly ValuePreview[];
}
