import { asDType, type DType, isHalf } from "../dtypes/dtype.ts";
import { WrongTypeError } from "../errors/errors.ts";
import { roundedToHalf } from "../kernels/buffers/half.ts";
import type { Storage } from "../kernels/buffers/storage.ts";
import { denseLevels } from "../kernels/rows/level.ts";
import type { Tree } from "../kernels/rows/tree.ts";
import { checkOptions } from "./options.ts";
import { asShape, type Dim, type ShapeLike, type TensorShape } from "./tensor-shape.ts";
import { type NestedList, treeToList, treeToText } from "./to-list.ts";
import { batchedShape, type SpecPart, TypeSpec, unbatchedShape } from "./type-spec.ts";
import { type Placeholder, Value } from "./value.ts";

/** Describes dense tensors by dtype and shape. */
export class TensorSpec extends TypeSpec {
  readonly shape: TensorShape;
  readonly dtype: DType;
  readonly name: string | null;

  /**
   * The dtype is float32 unless given.
   * @example new tf.TensorSpec([null, 3], { dtype: "int32" })
   */
  constructor(shape: ShapeLike, options: { dtype?: DType; name?: string | null } = {}) {
    super();
    checkOptions("TensorSpec", options, ["dtype", "name"]);
    this.shape = asShape(shape);
    this.dtype = asDType(options.dtype ?? "float32");
    this.name = options.name ?? null;
    Object.freeze(this);
  }

  /** The spec of `batchSize` such tensors stacked; null leaves their number open. */
  batch(batchSize: Dim): TensorSpec {
    return new TensorSpec(batchedShape(this.shape, batchSize), { dtype: this.dtype, name: this.name });
  }

  /** The spec of one row. */
  unbatch(): TensorSpec {
    return new TensorSpec(unbatchedShape(this.shape), { dtype: this.dtype, name: this.name });
  }

  override isCompatibleWith(specOrValue: TypeSpec | Value): boolean {
    const other = specOrValue instanceof Value ? specOrValue.spec : specOrValue;
    // Names count for equality and subtypes, but not here.
    return other instanceof TensorSpec && other.dtype === this.dtype && this.shape.isCompatibleWith(other.shape);
  }

  override toString(): string {
    return `TensorSpec(shape=${this.shape}, dtype=${this.dtype})`;
  }

  /** @internal */
  parts(): SpecPart[] {
    return [this.shape, this.dtype, this.name];
  }

  /** @internal */
  withParts([shape, dtype, name]: readonly SpecPart[]): TensorSpec {
    return new TensorSpec(shape as TensorShape, { dtype: dtype as DType, name: name as string | null });
  }

  /** @internal */
  symbolic(placeholder: Placeholder): Tensor {
    return new Tensor(this, placeholder);
  }

  get [Symbol.toStringTag](): string {
    return "TensorSpec";
  }
}

/** Refuses JavaScript's arithmetic, which would otherwise turn a tensor into text or NaN without a word. */
export function toPrimitive(value: { readonly [Symbol.toStringTag]: string }, hint: string): string {
  if (hint === "string") return value.toString();
  throw new WrongTypeError(`JavaScript's operators do not work on a \`${value[Symbol.toStringTag]}\`.`, {
    code: "operator-on-tensor",
    fix: "Use `tf.add`, `tf.multiply`, `tf.less` and their like, or read the values with `toList()`.",
  });
}

/** A dense, immutable array of values of one dtype. Make one with `tf.constant`. */
export class Tensor extends Value<TensorSpec, Storage> {
  /** @internal Kernels compute 16-bit floats as float32s, and leave the rounding to this. */
  constructor(spec: TensorSpec, contents: Storage | Placeholder) {
    super(
      spec,
      contents instanceof Float32Array && isHalf(spec.dtype) ? roundedToHalf(contents, spec.dtype) : contents,
    );
  }

  get dtype(): DType {
    return this.spec.dtype;
  }

  get shape(): TensorShape {
    return this.spec.shape;
  }

  /** The values as nested arrays, or the one value of a scalar. */
  toList(): NestedList {
    return treeToList(this.tree, this.dtype);
  }

  override toString(): string {
    const values = this.placeholder === null ? treeToText(this.tree, this.dtype) : "<symbolic>";
    return `Tensor(${values}, shape=${this.shape}, dtype=${this.dtype})`;
  }

  /** @internal */
  [Symbol.toPrimitive](hint: string): string {
    return toPrimitive(this, hint);
  }

  /** @internal */
  get storage(): Storage {
    return this.contents;
  }

  /** @internal The sizes of a tensor that is not symbolic. */
  get dims(): readonly number[] {
    return this.spec.shape.dims as readonly number[];
  }

  /** @internal */
  get tree(): Tree {
    return { storage: this.contents, levels: denseLevels(this.dims) };
  }

  get [Symbol.toStringTag](): string {
    return "Tensor";
  }
}

/** Making a spec costs more than a small op, and a loop asks for the same few again and again. */
const recentSpecs = new Array<TensorSpec | undefined>(256).fill(undefined);

function hasDims({ shape }: TensorSpec, dims: readonly Dim[]): boolean {
  const own = shape.dims as readonly Dim[];
  if (own.length !== dims.length) return false;
  for (let axis = 0; axis < dims.length; axis++) if (!Object.is(own[axis], dims[axis])) return false;
  return true;
}

export function denseSpec(dims: readonly Dim[] | null, dtype: DType): TensorSpec {
  if (dims === null) return new TensorSpec(dims, { dtype });
  let hash = dtype.charCodeAt(dtype.length - 1) + 7 * dtype.length;
  for (let axis = 0; axis < dims.length; axis++) hash = (31 * hash + (dims[axis] ?? -1)) | 0;
  const slot = hash & (recentSpecs.length - 1);
  const recent = recentSpecs[slot];
  if (recent?.dtype === dtype && hasDims(recent, dims)) return recent;
  recentSpecs[slot] = new TensorSpec(dims, { dtype });
  return recentSpecs[slot];
}

/** Expects `storage` to suit `dtype` and to hold as many values as `dims` calls for. */
export function makeTensor(dtype: DType, dims: readonly number[], storage: Storage): Tensor {
  return new Tensor(denseSpec(dims, dtype), storage);
}
