// A parse spec in no language's syntax.
import type { WireDType } from "../../protobuf/tensor-proto.ts";
import type { CompressionType } from "../../streams/reader.ts";

export type Dims = readonly (number | null)[];

export type SuggestedFeature = { readonly dtype: "string" | "float32" | "int64" } & (
  | { readonly type: "FixedLenFeature"; readonly shape: readonly number[]; readonly defaultValue?: number | "" | "NaN" }
  | { readonly type: "FixedLenSequenceFeature"; readonly shape: readonly number[]; readonly allowMissing: boolean }
  | { readonly type: "RaggedFeature" }
);

/** One op on the way from a parsed feature to what it stands for. */
export type DecodeStep =
  | { readonly op: "image"; readonly channels?: number; readonly dtype: WireDType }
  | { readonly op: "wav" | "inflate" | "addAxis" }
  | { readonly op: "tensor" | "raw" | "cast" | "bitcast"; readonly dtype: WireDType }
  /** A string in a shape is the key that holds that size. A lone string is the key that holds the whole shape. */
  | { readonly op: "reshape"; readonly shape: readonly (number | string)[] | string }
  | { readonly op: "ensureShape"; readonly shape: Dims }
  /** The steps for each item along axis 0, which give `dtype`. `empty` is the result's shape if there is no item. */
  | {
      readonly op: "each";
      readonly steps: readonly DecodeStep[];
      readonly dtype: WireDType;
      readonly empty?: readonly number[];
    }
  /** A tuple, with steps of its own for each item along axis 0. It comes last. */
  | { readonly op: "parts"; readonly parts: readonly (readonly DecodeStep[])[] }
  /** A ragged tensor, from the keys that hold its row lengths. */
  | { readonly op: "rows"; readonly keys: readonly string[] };

export interface Decoding {
  readonly steps: readonly DecodeStep[];
  /** What the values are, such as "JPEG, uint8 [64, 64, 3]". */
  readonly holds: string;
  /** What is guessed, or why it is not decoded. It continues a sentence that starts with the key. */
  readonly doubt?: string;
}

export interface Suggestion {
  readonly key: string;
  readonly inFeatureList: boolean;
  /** Null when no spec can read the key from every record. */
  readonly feature: SuggestedFeature | null;
  /** A sentence that starts with the key. */
  readonly reason: string;
  /** Whether the reason can go unsaid. */
  readonly obvious: boolean;
  /** Whether too few records were seen to be sure of a length that the feature fixes. */
  readonly guess?: boolean;
  /** A few words for the end of its line. */
  readonly note?: string;
  readonly decoding?: Decoding;
  /** Its place in the result, if that is not its key. Null for a key that only serves to decode another. */
  readonly path?: readonly string[] | null;
}

export interface SuggestedSpec {
  /** A record of the kind `value` has no keys, and is decoded whole. */
  readonly kind: "example" | "sequence-example" | "value";
  /** The files that it is for. */
  readonly files: readonly { readonly name: string; readonly compression: CompressionType }[];
  readonly entries: readonly Suggestion[];
  readonly decoding?: Decoding;
  /** What may still go wrong when the files are parsed. */
  readonly warnings: readonly string[];
}
