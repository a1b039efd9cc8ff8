import { asDType, type DType } from "../dtypes/dtype.ts";
import { opNamed } from "./define.ts";
import { dispatch } from "./dispatch.ts";
import type { TensorLike } from "./literal.ts";
import { checkOptions } from "./options.ts";
import { denseSpec, type Tensor, type TensorSpec } from "./tensor.ts";
import { asShape, type Dim, type ShapeLike, type TensorShape } from "./tensor-shape.ts";
import { type Tuple, tupleOf } from "./tuple.ts";
import { batchedShape, CompositeSpec, type SpecPart, unbatchedShape } from "./type-spec.ts";
import { type Placeholder, Value } from "./value.ts";

/** Describes sparse tensors by dtype and dense shape. */
export class SparseTensorSpec extends CompositeSpec {
  readonly shape: TensorShape;
  readonly dtype: DType;

  /**
   * Unless given, the rank is unknown and the dtype is float32.
   * @example new tf.SparseTensorSpec({ shape: [null, 100], dtype: "int64" })
   */
  constructor(options: { shape?: ShapeLike; dtype?: DType } = {}) {
    super();
    checkOptions("SparseTensorSpec", options, ["shape", "dtype"]);
    this.shape = asShape(options.shape ?? null);
    this.dtype = asDType(options.dtype ?? "float32");
    Object.freeze(this);
  }

  /** The spec of `batchSize` such tensors stacked; null leaves their number open. */
  batch(batchSize: Dim): SparseTensorSpec {
    return this.withParts([batchedShape(this.shape, batchSize), this.dtype]);
  }

  /** The spec of one row. */
  unbatch(): SparseTensorSpec {
    return this.withParts([unbatchedShape(this.shape), this.dtype]);
  }

  /** The indices, the values and the dense shape. */
  get componentSpecs(): Tuple<TensorSpec[]> {
    const { rank } = this.shape;
    return tupleOf([denseSpec([null, rank], "int64"), denseSpec([null], this.dtype), denseSpec([rank], "int64")]);
  }

  override toString(): string {
    return `SparseTensorSpec(shape=${this.shape}, dtype=${this.dtype})`;
  }

  /** @internal */
  parts(): SpecPart[] {
    return [this.shape, this.dtype];
  }

  /** @internal */
  withParts([shape, dtype]: readonly SpecPart[]): SparseTensorSpec {
    return new SparseTensorSpec({ shape: shape as TensorShape, dtype: dtype as DType });
  }

  /** @internal */
  symbolic(placeholder: Placeholder): SparseTensor {
    return makeSparse(this, placeholder);
  }

  get [Symbol.toStringTag](): string {
    return "SparseTensorSpec";
  }
}

/** Indices are kept as given: like TensorFlow, only the ops that read them check their order and bounds. */
export interface SparseParts {
  readonly indices: Tensor;
  readonly values: Tensor;
  readonly denseShape: Tensor;
}

/** A tensor that stores only some of its cells: their indices, their values and the shape of the whole. */
export class SparseTensor extends Value<SparseTensorSpec, SparseParts> {
  /** @example new tf.SparseTensor([[0, 0], [1, 2]], [7, 8], [2, 3]) */
  constructor(indices: TensorLike, values: TensorLike, denseShape: TensorLike);
  constructor(...args: unknown[]) {
    const made = dispatch(opNamed("SparseTensor"), args) as SparseTensor;
    super(made.spec, made.placeholder ?? made.contents);
    // biome-ignore lint/correctness/noConstructorReturn: a trace and a recorded step know the result by its identity.
    return made;
  }

  get dtype(): DType {
    return this.spec.dtype;
  }

  /** The static shape of the dense tensor that this stands for. */
  get shape(): TensorShape {
    return this.spec.shape;
  }

  override toString(): string {
    const parts = this.placeholder === null ? `${this.contents.indices}, ${this.contents.values}` : "<symbolic>";
    return `SparseTensor(${parts}, shape=${this.shape})`;
  }

  get [Symbol.toStringTag](): string {
    return "SparseTensor";
  }
}

/** Makes one without the public constructor's op. */
export function makeSparse(spec: SparseTensorSpec, parts: SparseParts | Placeholder): SparseTensor {
  return Reflect.construct(Value, [spec, parts], SparseTensor);
}
