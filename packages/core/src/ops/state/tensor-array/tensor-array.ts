import type { DType } from "../../../dtypes/dtype.ts";
import type { PersistentList } from "../../../kernels/collections/persistent-list.ts";
import { opNamed } from "../../../values/define.ts";
import { dispatch } from "../../../values/dispatch.ts";
import { Resource } from "../../../values/resource.ts";
import type { Tensor } from "../../../values/tensor.ts";
import type { Dim, ShapeLike, TensorShape } from "../../../values/tensor-shape.ts";
import { type SpecPart, TypeSpec } from "../../../values/type-spec.ts";
import { type Placeholder, Value } from "../../../values/value.ts";

export interface TensorArrayOptions {
  /** How many elements it starts with. */
  readonly size?: number | Tensor;
  /** Whether a write past the end makes it longer. */
  readonly dynamicSize?: boolean;
  /** Whether, outside a trace, each element can be read only once. True unless given. */
  readonly clearAfterRead?: boolean;
  /** Whether all elements must have the shape of the first. True unless given. */
  readonly inferShape?: boolean;
  readonly elementShape?: ShapeLike;
}

interface Settings {
  readonly dtype: DType;
  readonly dynamicSize: boolean;
  readonly inferShape: boolean;
  readonly clearAfterRead: boolean;
  /** The size that a trace can rely on. */
  readonly size: Dim;
}

/**
 * What is known of the elements' shape. In a trace, all the arrays that come from one share this, so that a write in the
 * body of a loop tells the shape of what is stacked after it.
 */
interface Elements {
  shape: TensorShape;
  readonly isShared: boolean;
}

/** Describes a `TensorArray`. */
export class TensorArraySpec extends TypeSpec {
  /** @internal */
  readonly settings: Settings;
  /** @internal */
  readonly elements: Elements;

  /** @internal */
  constructor(settings: Settings, elements: Elements) {
    super();
    this.settings = settings;
    this.elements = elements;
    Object.freeze(this);
  }

  /** @internal The spec for a trace to go on with. */
  get shared(): TensorArraySpec {
    const { shape, isShared } = this.elements;
    return isShared ? this : new TensorArraySpec(this.settings, { shape, isShared: true });
  }

  override mostSpecificCommonSupertype(others: readonly TypeSpec[]): this | null {
    if (!others.every((other) => this.equals(other))) return null;
    const all = (others as TensorArraySpec[]).map(({ elements }) => elements);
    const elements = all.every((each) => each === this.elements)
      ? this.elements
      : { shape: this.elements.shape.mostSpecificCommonSupertype(all.map(({ shape }) => shape)), isShared: true };
    return new TensorArraySpec({ ...this.settings, size: null }, elements) as this;
  }

  override toString(): string {
    return `TensorArraySpec(elementShape=${this.elements.shape}, dtype=${this.settings.dtype})`;
  }

  /** @internal */
  parts(): SpecPart[] {
    return [this.settings.dtype];
  }

  /** @internal */
  withParts(): TensorArraySpec {
    return this;
  }

  /** @internal */
  symbolic(placeholder: Placeholder): TensorArray {
    return new TensorArray(this.shared, placeholder);
  }

  get [Symbol.toStringTag](): string {
    return "TensorArraySpec";
  }
}

export interface Slots {
  /** A slot is undefined until it is written, and null once a read has cleared it. */
  readonly items: PersistentList<Tensor | null>;
  /** What each element must fit. */
  readonly shape: TensorShape;
}

/** Outside a trace, TensorFlow's arrays change in place: each one that a write returns has the same store. */
export class Store extends Resource<Slots> {
  get [Symbol.toStringTag](): string {
    return "TensorArray";
  }
}

/**
 * A list of tensors of one dtype that a loop can fill. Always go on with the array that a write returns.
 * @example new tf.TensorArray("int32", { size: 2 }).write(0, 5).write(1, 7).stack() // [5, 7]
 */
export class TensorArray extends Value<TensorArraySpec, Slots | Store> {
  constructor(dtype: DType, options?: TensorArrayOptions);
  /** @internal */
  constructor(spec: TensorArraySpec, contents: Slots | Store | Placeholder);
  constructor(...args: unknown[]) {
    const made = args[0] instanceof TensorArraySpec ? null : (dispatch(opNamed("TensorArray"), args) as TensorArray);
    const [spec, contents] = made === null ? args : [made.spec, null];
    super(spec as TensorArraySpec, contents as Slots);
    // biome-ignore lint/correctness/noConstructorReturn: a trace and a recorded step know the result by its identity.
    if (made !== null) return made;
  }

  get dtype(): DType {
    return this.spec.settings.dtype;
  }

  get dynamicSize(): boolean {
    return this.spec.settings.dynamicSize;
  }

  /** What is known of the shape of every element. */
  get elementShape(): TensorShape {
    return this.spec.elements.shape;
  }

  /** @internal */
  get slots(): Slots {
    return this.contents instanceof Store ? this.contents.state : this.contents;
  }

  override toString(): string {
    return String(this.spec).replace("TensorArraySpec", "TensorArray");
  }

  get [Symbol.toStringTag](): string {
    return "TensorArray";
  }
}
