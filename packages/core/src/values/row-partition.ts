import type { IndexDType } from "../dtypes/dtype.ts";
import { listText } from "../errors/words.ts";
import type { Level } from "../kernels/rows/level.ts";
import { denseSpec, type TensorSpec } from "./tensor.ts";
import { type Dim, TensorShape } from "./tensor-shape.ts";
import { CompositeSpec, type SpecPart } from "./type-spec.ts";
import { type Placeholder, Value } from "./value.ts";

/** Describes row partitions. Each number is null where it is not known. */
export class RowPartitionSpec extends CompositeSpec {
  readonly nrows: Dim;
  readonly nvals: Dim;
  readonly uniformRowLength: Dim;
  readonly dtype: IndexDType;

  /** @internal */
  constructor(nrows: Dim, nvals: Dim, uniformRowLength: Dim, dtype: IndexDType) {
    super();
    this.nrows = nrows;
    this.nvals = nvals;
    this.uniformRowLength = uniformRowLength;
    this.dtype = dtype;
    Object.freeze(this);
  }

  /** The row splits. */
  get componentSpecs(): TensorSpec {
    return denseSpec([this.nrows === null ? null : this.nrows + 1], this.dtype);
  }

  override toString(): string {
    return `RowPartitionSpec(nrows=${this.nrows}, nvals=${this.nvals}, uniformRowLength=${this.uniformRowLength}, dtype=${this.dtype})`;
  }

  /** @internal */
  parts(): SpecPart[] {
    return [new TensorShape([this.nrows, this.nvals, this.uniformRowLength]), this.dtype];
  }

  /** @internal */
  withParts([sizes, dtype]: readonly SpecPart[]): RowPartitionSpec {
    const [nrows, nvals, uniformRowLength] = sizes as TensorShape;
    return new RowPartitionSpec(nrows, nvals, uniformRowLength, dtype as IndexDType);
  }

  /** @internal */
  symbolic(placeholder: Placeholder): RowPartition {
    return new RowPartition(this, placeholder);
  }

  get [Symbol.toStringTag](): string {
    return "RowPartitionSpec";
  }
}

/** How a list of values is cut into rows. Make one from any of its six encodings, such as `fromRowSplits`. */
export class RowPartition extends Value<RowPartitionSpec, Level> {
  get dtype(): IndexDType {
    return this.spec.dtype;
  }

  /** The number of rows, or null while a trace does not know it. */
  get staticNrows(): Dim {
    return this.spec.nrows;
  }

  /** The number of values, or null while a trace does not know it. */
  get staticNvals(): Dim {
    return this.spec.nvals;
  }

  /** The length of every row, or null unless the partition is uniform. */
  get staticUniformRowLength(): Dim {
    return this.spec.uniformRowLength;
  }

  /** Whether the partition was made with `fromUniformRowLength`. Rows that happen to be equal do not count. */
  isUniform(): boolean {
    return this.spec.uniformRowLength !== null;
  }

  override toString(): string {
    return `RowPartition(rowSplits=${this.placeholder === null ? listText(this.level.splits) : "<symbolic>"})`;
  }

  /** @internal */
  get level(): Level {
    return this.contents;
  }

  get [Symbol.toStringTag](): string {
    return "RowPartition";
  }
}

export function makePartition(level: Level, dtype: IndexDType): RowPartition {
  return new RowPartition(new RowPartitionSpec(level.nrows, level.nvals, level.length, dtype), level);
}
