import type { DType, IndexDType } from "../dtypes/dtype.ts";
import { listText } from "../errors/words.ts";
import type { Level } from "../kernels/rows/level.ts";
import { type AnySpec, specLike } from "./any-tensor.ts";
import { denseSpec } from "./tensor.ts";
import { asShape, type ShapeLike, type TensorShape } from "./tensor-shape.ts";
import { type SpecPart, TypeSpec } from "./type-spec.ts";
import { type Placeholder, Value } from "./value.ts";

export type DynamicShapeKind = "DynamicRaggedShape" | "RaggedTensorDynamicShape";

/** Describes the dynamic shapes of tensors that have one static shape. */
export class DynamicShapeSpec extends TypeSpec {
  readonly kind: DynamicShapeKind;
  readonly shape: TensorShape;
  readonly numRowPartitions: number;
  readonly dtype: IndexDType;

  /** @internal */
  constructor(kind: DynamicShapeKind, shape: ShapeLike, numRowPartitions: number, dtype: IndexDType) {
    super();
    this.kind = kind;
    this.shape = asShape(shape);
    this.numRowPartitions = numRowPartitions;
    this.dtype = dtype;
    Object.freeze(this);
  }

  /** @internal The spec of a tensor of this shape. */
  tensorSpec(dtype: DType): AnySpec {
    return specLike(denseSpec(this.shape.dims, dtype), { raggedRank: this.numRowPartitions, splitsDtype: this.dtype });
  }

  override toString(): string {
    return `${this.kind}Spec(shape=${this.shape}, numRowPartitions=${this.numRowPartitions}, dtype=${this.dtype})`;
  }

  /** @internal */
  parts(): SpecPart[] {
    return [this.kind, this.shape, this.numRowPartitions, this.dtype];
  }

  /** @internal */
  withParts(parts: readonly SpecPart[]): DynamicShapeSpec {
    return new DynamicShapeSpec(...(parts as [DynamicShapeKind, TensorShape, number, IndexDType]));
  }

  /** @internal */
  symbolic(placeholder: Placeholder): DynamicShape {
    return makeValue(this, placeholder);
  }

  get [Symbol.toStringTag](): string {
    return `${this.kind}Spec`;
  }
}

/** A shape that holds the length of every row. TensorFlow has two classes for it, with different members. */
export abstract class DynamicShape extends Value<DynamicShapeSpec, readonly Level[]> {
  /** The number of axes, or null while a trace does not know it. */
  get rank(): number | null {
    return this.spec.shape.rank;
  }

  override toString(): string {
    const sizes =
      this.placeholder === null ? this.levels.map((level) => level.length ?? listText(level.lengths())) : null;
    return `${this.spec.kind}(${sizes === null ? "<symbolic>" : `[${sizes.join(", ")}]`})`;
  }

  /** @internal One level for each axis. */
  get levels(): readonly Level[] {
    return this.contents;
  }
}

/** The shape of a dense or ragged tensor, with the length of every row. `tf.shape` of a ragged tensor gives one. */
export class DynamicRaggedShape extends DynamicShape {
  get dtype(): IndexDType {
    return this.spec.dtype;
  }

  /** How many axes after axis 0 are row partitions. */
  get numRowPartitions(): number {
    return this.spec.numRowPartitions;
  }

  /** The rank of the flat values. */
  get innerRank(): number | null {
    return this.rank === null ? null : this.rank - this.numRowPartitions;
  }

  get [Symbol.toStringTag](): string {
    return "DynamicRaggedShape";
  }
}

/** The forerunner of `DynamicRaggedShape`: partitioned sizes up to the last ragged axis, then uniform inner sizes. */
export class RaggedTensorDynamicShape extends DynamicShape {
  get dimSizeDtype(): IndexDType {
    return this.spec.dtype;
  }

  /** The number of axes up to and including the last ragged one. */
  get numPartitionedDimensions(): number {
    return this.spec.numRowPartitions === 0 ? 0 : this.spec.numRowPartitions + 1;
  }

  /** The number of axes after the last ragged one. */
  get numInnerDimensions(): number | null {
    return this.rank === null ? null : this.rank - this.numPartitionedDimensions;
  }

  get [Symbol.toStringTag](): string {
    return "RaggedTensorDynamicShape";
  }
}

function makeValue(spec: DynamicShapeSpec, contents: readonly Level[] | Placeholder): DynamicShape {
  return new (spec.kind === "DynamicRaggedShape" ? DynamicRaggedShape : RaggedTensorDynamicShape)(spec, contents);
}

/** The shape that these levels have, of the kind, dtype and number of partitions that `spec` gives. */
export function makeDynamicShape(spec: DynamicShapeSpec, levels: readonly Level[]): DynamicShape {
  const dims = levels.map((level) => level.length);
  return makeValue(new DynamicShapeSpec(spec.kind, dims, spec.numRowPartitions, spec.dtype), levels);
}
