import { asDType, type DType, type IndexDType } from "../../../dtypes/dtype.ts";
import { ValueError } from "../../../errors/errors.ts";
import * as p from "../../../ops/params.ts";
import type { TensorLike } from "../../../values/literal.ts";
import { checkOptions } from "../../../values/options.ts";
import { asIndexDType } from "../../../values/ragged-tensor.ts";
import type { TensorShape } from "../../../values/tensor-shape.ts";
import { Partition, RowLengths, RowLimits, RowSplits, RowStarts, UniformRowLength, ValueRowIds } from "./partitions.ts";

/** The dtypes that a record can store. */
export type FeatureDType = "int64" | "float32" | "string";
/** Every size must be known. */
type FixedShape = readonly number[] | TensorShape;

/** Each spec keeps what it was given; the parse ops judge it, as in TensorFlow. */
abstract class FeatureSpec {
  readonly dtype: DType;

  constructor(dtype: DType) {
    this.dtype = asDType(dtype);
  }
}

/** A feature with the same number of values in every record, parsed as a dense tensor of `shape`. */
export class FixedLenFeature extends FeatureSpec {
  readonly shape: FixedShape;
  /** Stands in where a record lacks the key. Without it, such a record is refused. */
  readonly defaultValue: TensorLike | null;

  /** @example new tf.io.FixedLenFeature([], "float32", { defaultValue: 0 }) */
  constructor(shape: FixedShape, dtype: FeatureDType, options: { defaultValue?: TensorLike | null } = {}) {
    super(dtype);
    checkOptions("FixedLenFeature", options, ["defaultValue"]);
    this.shape = shape;
    this.defaultValue = options.defaultValue ?? null;
  }

  get [Symbol.toStringTag](): "FixedLenFeature" {
    return "FixedLenFeature";
  }
}

/** Any number of items of one `shape`, parsed as a dense tensor that is padded to the longest record. */
export class FixedLenSequenceFeature extends FeatureSpec {
  readonly shape: FixedShape;
  /** Whether a record may lack the key. Outside a feature list it must be true. */
  readonly allowMissing: boolean;
  /** The one value to pad with, outside a feature list. */
  readonly defaultValue: TensorLike | null;

  /** @example new tf.io.FixedLenSequenceFeature([2], "int64", { allowMissing: true }) */
  constructor(
    shape: FixedShape,
    dtype: FeatureDType,
    options: { allowMissing?: boolean; defaultValue?: TensorLike | null } = {},
  ) {
    super(dtype);
    checkOptions("FixedLenSequenceFeature", options, ["allowMissing", "defaultValue"]);
    this.shape = shape;
    this.allowMissing = p.flag.convert(options.allowMissing, "allowMissing", {});
    this.defaultValue = options.defaultValue ?? null;
  }

  get [Symbol.toStringTag](): "FixedLenSequenceFeature" {
    return "FixedLenSequenceFeature";
  }
}

/**
 * Any number of values, parsed as a `SparseTensor`.
 * @example new tf.io.VarLenFeature("string")
 */
export class VarLenFeature extends FeatureSpec {
  get [Symbol.toStringTag](): "VarLenFeature" {
    return "VarLenFeature";
  }
}

/** A `SparseTensor` whose values are stored under one key, and its indices under one more for each axis. */
export class SparseFeature extends FeatureSpec {
  readonly indexKey: readonly string[];
  readonly valueKey: string;
  readonly size: readonly number[];
  /** Whether to trust the stored order, and not sort by index. */
  readonly alreadySorted: boolean;

  /** @example new tf.io.SparseFeature("word_ids", "counts", "int64", 1000) */
  constructor(
    indexKey: string | readonly string[],
    valueKey: string,
    dtype: FeatureDType,
    size: number | readonly number[],
    options: { alreadySorted?: boolean } = {},
  ) {
    super(dtype);
    checkOptions("SparseFeature", options, ["alreadySorted"]);
    this.indexKey = p.listOf(p.text).convert([indexKey].flat(), "indexKey", {});
    this.valueKey = p.text.convert(valueKey, "valueKey", {});
    this.size = p.listOf(p.int).convert([size].flat(), "size", {});
    this.alreadySorted = p.flag.convert(options.alreadySorted, "alreadySorted", {});
  }

  get [Symbol.toStringTag](): "SparseFeature" {
    return "SparseFeature";
  }
}

export interface RaggedFeatureOptions {
  /** The key that holds the values, if it is not the key of this spec. */
  valueKey?: string | null;
  /** How each record's values are cut into rows, from the outermost axis in. */
  partitions?: readonly Partition[];
  /** int32 unless given. */
  rowSplitsDtype?: IndexDType;
  /** Rowsplit checks the partitions either way. */
  validate?: boolean;
}

const partitionList = p.listOf(
  p.checked<Partition>(
    "a list of partitions, such as `RaggedFeature.RowLengths`",
    (value) => value instanceof Partition,
  ),
);

/** Any number of values, parsed as a `RaggedTensor`; from one record with no partitions, as a vector. */
export class RaggedFeature extends FeatureSpec {
  static readonly RowSplits = RowSplits;
  static readonly RowLengths = RowLengths;
  static readonly RowStarts = RowStarts;
  static readonly RowLimits = RowLimits;
  static readonly ValueRowIds = ValueRowIds;
  static readonly UniformRowLength = UniformRowLength;

  readonly valueKey: string | null;
  readonly partitions: readonly Partition[];
  readonly rowSplitsDtype: IndexDType;
  readonly validate: boolean;

  /** @example new tf.io.RaggedFeature("int64", { partitions: [new tf.io.RaggedFeature.RowLengths("sentence_lengths")] }) */
  constructor(dtype: FeatureDType, options: RaggedFeatureOptions = {}) {
    super(dtype);
    checkOptions("RaggedFeature", options, ["valueKey", "partitions", "rowSplitsDtype", "validate"]);
    if (!isStorable(this.dtype)) throw new ValueError(...unstorable(this.dtype, "A `RaggedFeature`"));
    if (options.valueKey === "") {
      throw new ValueError("`valueKey` is empty.", {
        code: "empty-key",
        path: ["valueKey"],
        fix: "Name a key, or leave it out.",
      });
    }
    this.valueKey = p.optional(p.text).convert(options.valueKey, "valueKey", {});
    this.partitions = partitionList.convert(options.partitions ?? [], "partitions", {});
    this.rowSplitsDtype = asIndexDType(options.rowSplitsDtype ?? "int32", "rowSplitsDtype");
    this.validate = p.flag.convert(options.validate, "validate", {});
  }

  get [Symbol.toStringTag](): "RaggedFeature" {
    return "RaggedFeature";
  }
}

export type AnyFeature = FixedLenFeature | FixedLenSequenceFeature | VarLenFeature | SparseFeature | RaggedFeature;

export function isStorable(dtype: DType): dtype is FeatureDType {
  return dtype === "int64" || dtype === "float32" || dtype === "string";
}

/** The arguments of an error, whose class depends on the kind of spec. */
export function unstorable(dtype: DType, subject: string): ConstructorParameters<typeof ValueError> {
  const nearest = dtype === "float64" ? "float32" : "int64";
  return [
    `${subject} asks for ${dtype}, but a record stores only int64, float32 and string.`,
    {
      code: "dtype-not-storable",
      expected: "int64, float32 or string",
      actual: dtype,
      fix: `Parse it as ${nearest}, then convert it with \`tf.cast\`.`,
    },
  ];
}
