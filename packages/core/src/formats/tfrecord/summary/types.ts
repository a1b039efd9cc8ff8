// A summary is plain, bounded data: it survives `postMessage` and JSON.

import type { ImageType } from "../../image.ts";
import type { FeatureKind } from "../../protobuf/scan.ts";
import type { WireDType } from "../../protobuf/tensor-proto.ts";
import type { CompressionType } from "../../streams/reader.ts";
import type { TagSummary } from "../../tensorboard/tags.ts";
import type { Damage } from "../damage.ts";

/** `tensor` is a serialized one, `event` is TensorBoard's, `protobuf` is a message of any other type, and `empty` a record of no bytes. */
export type ContentKind = "example" | "sequence-example" | "tensor" | "event" | "protobuf" | "bytes" | "empty";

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
  /** The count of each length from 64 up, in order. Null if there are over 64 such lengths. */
  readonly long: readonly { readonly length: number; readonly count: number }[] | null;
}

/** The numbers of one key. An int64 beyond 2^53 is rounded. */
export interface Numbers {
  readonly finite: number;
  readonly nan: number;
  readonly infinite: number;
  /** These are of the finite values, and 0 if there are none. */
  readonly min: number;
  readonly max: number;
  readonly sum: number;
  /** Whether they are all integers. */
  readonly whole: boolean;
  /** The width of a bin. */
  readonly step: number;
  /** The bins that are not empty, in order. */
  readonly histogram: readonly { readonly from: number; readonly count: number }[];
}

export type BytesForm = ImageType | "wav" | "tensor" | "text" | "binary" | "empty";

/** The least and the greatest size of each axis, among shapes of one rank. */
export interface ShapeRange {
  readonly min: readonly number[];
  readonly max: readonly number[];
}

export interface TextCount {
  readonly text: string;
  readonly count: number;
}

/** What some byte strings hold. */
export interface Strings {
  readonly count: number;
  /** Commonest first. */
  readonly forms: readonly { readonly kind: BytesForm; readonly count: number; readonly first: RecordPlace }[];
  readonly minSize: number;
  readonly maxSize: number;
  /** Null unless they are a few short texts. */
  readonly texts: readonly TextCount[] | null;
  /** For `likelyDtypes`. */
  readonly rawClues: number;
  /** What the images and the tensors decode to. */
  readonly dtypes: readonly WireDType[];
  readonly shapes: readonly ShapeRange[];
  /** Whether shapes differ within a record, so that they cannot be stacked. */
  readonly uneven: boolean;
  /** The items of string tensors: all together, and those of short ones by position. */
  readonly inner: Strings | null;
  readonly parts: readonly Strings[];
}

/** In `count` records, a key had `unit` bytes or numbers for each cell of the shape that the keys `sides` give. */
export interface Fit {
  readonly sides: readonly string[];
  /** 0 where the shape has no cells. */
  readonly unit: number;
  readonly count: number;
}

export interface ValuePreview {
  readonly type: "number" | Exclude<BytesForm, "empty">;
  /** A number in full, the start of a text, the first bytes in hex, or a tensor's dtype and shape. */
  readonly text: string;
  /** How many bytes a value that is no number has. */
  readonly size?: number;
  /** Whether `text` shows only the start. */
  readonly cut?: boolean;
  /** A tensor's first values. */
  readonly start?: Omit<ListPreview, "kind">;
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
  readonly numbers: Numbers | null;
  readonly strings: Strings | null;
  /** Commonest first. */
  readonly fits: readonly Fit[];
  readonly samples: readonly ListPreview[];
}

export interface FieldSummary {
  /** Field numbers from the outside in, and then the key if it is a feature of an `Example` inside the message. */
  readonly path: readonly (number | string)[];
  /** Such as `varint`, `text` or `message`. */
  readonly holds: string;
  readonly count: number;
  readonly sample: ListPreview | null;
}

export interface Fields {
  /** How many records were looked into. */
  readonly records: number;
  readonly list: readonly FieldSummary[];
  /** Whether some were too many or too deep to list. */
  readonly omitted: boolean;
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
  /** Whether some keys or tags were too many or too long to list. */
  readonly keysOmitted: boolean;
  /** What the records hold, in files of serialized tensors or plain bytes. */
  readonly strings: Strings | null;
  /** In files of another protobuf type. */
  readonly fields: Fields | null;
  /** In TensorBoard's logs. */
  readonly tags: readonly TagSummary[];
  /** The first records that are neither `Example` nor `SequenceExample`. */
  readonly samples: readonly ValuePreview[];
}
