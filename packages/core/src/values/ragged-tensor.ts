import { asDType, type DType, type IndexDType, isHalf } from "../dtypes/dtype.ts";
import { ValueError, WrongTypeError } from "../errors/errors.ts";
import { checkDepth } from "../errors/limits.ts";
import { count, kindOf } from "../errors/words.ts";
import { roundedToHalf } from "../kernels/buffers/half.ts";
import type { Tree } from "../kernels/rows/tree.ts";
import { checkOptions } from "./options.ts";
import { denseSpec, type TensorSpec, toPrimitive } from "./tensor.ts";
import { asShape, type Dim, type ShapeLike, shapeText, type TensorShape } from "./tensor-shape.ts";
import { type NestedList, treeToList, treeToText } from "./to-list.ts";
import { batchedShape, CompositeSpec, type SpecPart, type TypeSpec, unbatchedShape } from "./type-spec.ts";
import { type Placeholder, Value } from "./value.ts";

export function asIndexDType(value: unknown, name: string): IndexDType {
  const dtype = asDType(value, name);
  if (dtype === "int32" || dtype === "int64") return dtype;
  throw new ValueError(`\`${name}\` cannot be ${dtype}.`, {
    code: "bad-index-dtype",
    path: [name],
    actual: dtype,
    fix: "Use int32 or int64.",
  });
}

function resolveRaggedRank(raggedRank: unknown, { rank, dims }: TensorShape): number {
  if (raggedRank === undefined || raggedRank === null) {
    if (rank !== null) return rank - 1;
    throw new ValueError("A `RaggedTensorSpec` of unknown rank cannot tell how many of its axes are ragged.", {
      code: "ragged-rank-unknown",
      fix: "Give a `shape` or a `raggedRank`.",
    });
  }
  if (typeof raggedRank !== "number" || !Number.isInteger(raggedRank)) {
    throw new WrongTypeError(`\`raggedRank\` must be a whole number, but it is ${kindOf(raggedRank)}.`, {
      code: "not-an-integer",
      path: ["raggedRank"],
    });
  }
  checkDepth(raggedRank);
  if (rank === null || raggedRank < rank) return raggedRank;
  throw new ValueError(`\`raggedRank\` is ${raggedRank}, but ${shapeText(dims)} has ${count(rank, "axis", "axes")}.`, {
    code: "ragged-rank-too-high",
    expected: `less than ${rank}`,
    actual: raggedRank,
    fix: "Axis 0 is never ragged, so keep `raggedRank` below the rank.",
  });
}

/** Describes ragged tensors. With a `raggedRank` of 0 it describes the dense rows of one. */
export class RaggedTensorSpec extends CompositeSpec {
  readonly shape: TensorShape;
  readonly dtype: DType;
  /** How many axes after axis 0 are stored as row partitions. */
  readonly raggedRank: number;
  readonly rowSplitsDtype: IndexDType;

  /**
   * Unless given, the dtype is float32 and every axis after axis 0 is ragged.
   * @example new tf.RaggedTensorSpec({ shape: [null, null], dtype: "string" })
   */
  constructor(options: { shape?: ShapeLike; dtype?: DType; raggedRank?: number; rowSplitsDtype?: IndexDType } = {}) {
    super();
    checkOptions("RaggedTensorSpec", options, ["shape", "dtype", "raggedRank", "rowSplitsDtype"]);
    this.shape = asShape(options.shape ?? null);
    this.dtype = asDType(options.dtype ?? "float32");
    this.raggedRank = resolveRaggedRank(options.raggedRank, this.shape);
    this.rowSplitsDtype = asIndexDType(options.rowSplitsDtype ?? "int64", "rowSplitsDtype");
    Object.freeze(this);
  }

  /** The spec of `batchSize` such values stacked, which has one more ragged axis. */
  batch(batchSize: Dim): RaggedTensorSpec {
    return this.withParts([batchedShape(this.shape, batchSize), this.dtype, this.raggedRank + 1, this.rowSplitsDtype]);
  }

  /** The spec of one row. It stays a `RaggedTensorSpec` even when no ragged axis is left. */
  unbatch(): RaggedTensorSpec {
    return this.withParts([unbatchedShape(this.shape), this.dtype, this.raggedRank - 1, this.rowSplitsDtype]);
  }

  /** The flat values, then the row splits from the outermost axis in. */
  get componentSpecs(): TensorSpec[] {
    const { shape, dtype, raggedRank } = this;
    if (raggedRank <= 0) return [denseSpec(shape.dims, dtype)];
    const nrows = shape.get(0);
    const splits = Array.from({ length: raggedRank }, (_, at) =>
      denseSpec([at === 0 && nrows !== null ? nrows + 1 : null], this.rowSplitsDtype),
    );
    return [denseSpec(shape.dims && [null, ...shape.dims.slice(raggedRank + 1)], dtype), ...splits];
  }

  override isCompatibleWith(specOrValue: TypeSpec | Value): boolean {
    const asDense = this.raggedRank === 0 && this.componentSpecs[0].isCompatibleWith(specOrValue);
    return asDense || super.isCompatibleWith(specOrValue);
  }

  override toString(): string {
    return `RaggedTensorSpec(shape=${this.shape}, dtype=${this.dtype}, raggedRank=${this.raggedRank})`;
  }

  /** @internal */
  parts(): SpecPart[] {
    return [this.shape, this.dtype, this.raggedRank, this.rowSplitsDtype];
  }

  /** @internal */
  withParts(parts: readonly SpecPart[]): RaggedTensorSpec {
    const [shape, dtype, raggedRank, rowSplitsDtype] = parts as [TensorShape, DType, number, IndexDType];
    return new RaggedTensorSpec({ shape, dtype, raggedRank, rowSplitsDtype });
  }

  /** @internal */
  symbolic(placeholder: Placeholder): Value {
    return this.raggedRank <= 0 ? this.componentSpecs[0].symbolic(placeholder) : new RaggedTensor(this, placeholder);
  }

  get [Symbol.toStringTag](): string {
    return "RaggedTensorSpec";
  }
}

/**
 * A tensor whose rows may differ in length: flat values, and one row partition for each ragged axis.
 * Make one with `tf.ragged.constant` or a factory such as `tf.RaggedTensor.fromRowSplits`.
 */
export class RaggedTensor extends Value<RaggedTensorSpec, Tree> {
  /** @internal It rounds 16-bit floats, as a dense tensor does. */
  constructor(spec: RaggedTensorSpec, contents: Tree | Placeholder) {
    const { levels, storage } = (contents ?? {}) as Partial<Tree>;
    const rounds = levels !== undefined && storage instanceof Float32Array && isHalf(spec.dtype);
    super(spec, rounds ? { levels, storage: roundedToHalf(storage, spec.dtype) } : contents);
  }

  get dtype(): DType {
    return this.spec.dtype;
  }

  /** The static shape, with null for each ragged axis. */
  get shape(): TensorShape {
    return this.spec.shape;
  }

  /** How many axes are stored as row partitions. The axes after them belong to the flat values. */
  get raggedRank(): number {
    return this.spec.raggedRank;
  }

  /** The rows as nested arrays. */
  toList(): NestedList[] {
    return treeToList(this.tree, this.dtype) as NestedList[];
  }

  override toString(): string {
    const values = this.placeholder === null ? treeToText(this.tree, this.dtype) : "<symbolic>";
    return `RaggedTensor(${values}, shape=${this.shape}, dtype=${this.dtype})`;
  }

  /** @internal */
  [Symbol.toPrimitive](hint: string): string {
    return toPrimitive(this, hint);
  }

  /** @internal One level for each axis. Levels 1 to `raggedRank` are the row partitions. */
  get tree(): Tree {
    return this.contents;
  }

  get [Symbol.toStringTag](): string {
    return "RaggedTensor";
  }
}
