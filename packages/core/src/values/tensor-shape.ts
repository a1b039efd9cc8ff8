import { untypedInteger } from "../dtypes/typed-number.ts";
import { IndexError, ValueError, WrongTypeError } from "../errors/errors.ts";
import { sliceKey } from "../errors/language.ts";
import { checkDepth } from "../errors/limits.ts";
import { count, kindOf, listText } from "../errors/words.ts";
import { parseSlice, sliceLength, sliceStart } from "./slice.ts";

/** The size of one axis; null when it is ragged or not known yet. */
export type Dim = number | null;
/** A shape, its sizes, or null for a shape of unknown rank. */
export type ShapeLike = TensorShape | readonly Dim[] | null;

/** A shape as a message shows it. */
export function shapeText(dims: readonly Dim[] | null): string {
  return dims === null ? "an unknown shape" : `\`${listText(dims)}\``;
}

export function asShape(shape: ShapeLike): TensorShape {
  return shape instanceof TensorShape ? shape : new TensorShape(shape);
}

/** The product of the sizes; null if one is unknown. */
export function productOf(dims: readonly number[]): number;
export function productOf(dims: readonly Dim[] | null): Dim;
export function productOf(dims: readonly Dim[] | null): Dim {
  return dims === null || dims.includes(null) ? null : (dims as number[]).reduce((total, size) => total * size, 1);
}

function checkedDims(dims: unknown): readonly Dim[] {
  const list: unknown = typeof dims === "number" ? [dims] : dims;
  const fix = "Give a list of whole numbers from 0 up, with `null` for an unknown size.";
  if (!Array.isArray(list)) {
    throw new WrongTypeError(`A shape cannot be ${kindOf(dims)}.`, { code: "bad-shape", fix });
  }
  checkDepth(list.length);
  const sizes: Dim[] = [];
  for (let axis = 0; axis < list.length; axis++) {
    const size = untypedInteger(list[axis]) as Dim;
    if (size !== null && !(Number.isInteger(size) && size >= 0)) {
      const Refusal = Number.isInteger(size) ? ValueError : WrongTypeError;
      throw new Refusal(`The size of axis ${axis} cannot be ${kindOf(size)}.`, { code: "bad-size", axis, fix });
    }
    sizes.push(size);
  }
  return Object.freeze(sizes);
}

/** The static shape of a tensor. A size is null where the axis is ragged or unknown, and the rank may be unknown too. */
export class TensorShape {
  /** @internal */
  readonly dims: readonly Dim[] | null;

  /** @example new tf.TensorShape([null, 3]) */
  constructor(dims: ShapeLike | number) {
    if (dims instanceof TensorShape) this.dims = dims.dims;
    else this.dims = dims === null ? null : checkedDims(dims);
    Object.freeze(this);
  }

  /** The number of axes, or null when it is unknown. */
  get rank(): number | null {
    return this.dims === null ? null : this.dims.length;
  }

  /** The sizes as an array. Refuses a shape of unknown rank. */
  asList(): Dim[] {
    if (this.dims !== null) return [...this.dims];
    throw new ValueError("This shape has an unknown rank, so its sizes cannot be listed.", {
      code: "unknown-rank",
      fix: "Check `rank` first, or declare the shape with `tf.ensureShape`.",
    });
  }

  /** The size of one axis. A negative axis counts from the end. */
  get(axis: number): Dim;
  /** The shape of some axes, chosen by a Python slice such as `"1:"`. */
  get(slice: string): TensorShape;
  get(key: number | string): Dim | TensorShape {
    const { dims } = this;
    if (typeof key === "number" && Number.isInteger(key)) {
      const size = dims === null ? null : dims.at(key);
      if (size !== undefined) return size;
      throw new IndexError(`Shape ${shapeText(dims)} has no axis ${key}.`, {
        code: "axis-out-of-range",
        axis: key,
        fix: `It has ${count(this.rank ?? 0, "axis", "axes")}, counted from 0.`,
      });
    }
    const slice = typeof key === "string" ? parseSlice(key) : null;
    if (slice === null || slice.step === 0) {
      throw new WrongTypeError(`A shape cannot be indexed by ${kindOf(key)}.`, {
        code: "bad-index",
        fix: `Use an axis or a slice such as ${sliceKey("1:")}.`,
      });
    }
    if (dims === null) {
      const { start, stop } = slice;
      const bounded = stop !== null && stop >= 0 && (start ?? 0) >= 0 && slice.step === null;
      if (bounded) checkDepth(stop);
      return new TensorShape(bounded ? new Array<Dim>(sliceLength(slice, stop)).fill(null) : null);
    }
    const [start, length] = [sliceStart(slice, dims.length), sliceLength(slice, dims.length)];
    return new TensorShape(Array.from({ length }, (_, at) => dims[start + at * (slice.step ?? 1)]));
  }

  /** Whether the rank and every size are known. */
  isFullyDefined(): boolean {
    return this.numElements() !== null;
  }

  /** How many values a tensor of this shape holds, or null when a size is unknown. */
  numElements(): number | null {
    return productOf(this.dims);
  }

  /** Whether some tensor could have both shapes. */
  isCompatibleWith(other: ShapeLike): boolean {
    const [mine, theirs] = [this.dims, asShape(other).dims];
    if (mine === null || theirs === null) return true;
    return mine.length === theirs.length && clashingAxis(mine, theirs) === -1;
  }

  /** Refuses a shape that is not compatible with this one. */
  assertIsCompatibleWith(other: ShapeLike): void {
    this.mergeWith(other);
  }

  /** What both shapes say together. Refuses shapes that contradict each other. */
  mergeWith(other: ShapeLike): TensorShape {
    const [mine, theirs] = [this.dims, asShape(other).dims];
    if (mine === null || theirs === null) return new TensorShape(mine ?? theirs);
    if (this.isCompatibleWith(theirs)) return new TensorShape(mine.map((size, axis) => size ?? theirs[axis]));
    const axis = mine.length === theirs.length ? clashingAxis(mine, theirs) : undefined;
    const [expected, actual] = axis === undefined ? [mine.length, theirs.length] : [mine[axis], theirs[axis]];
    const where = axis === undefined ? "their ranks are" : `along axis ${axis} their sizes are`;
    throw new ValueError(
      `Shapes ${shapeText(mine)} and ${shapeText(theirs)} are not compatible: ${where} ${expected} and ${actual}.`,
      {
        code: "shapes-incompatible",
        axis,
        expected: expected as number,
        actual: actual as number,
        fix: "Make them agree, or use `null` for a size that varies.",
      },
    );
  }

  /** This shape, with its rank fixed. Refuses a shape of another rank. */
  withRank(rank: number): TensorShape {
    checkDepth(rank);
    return this.mergeWith(Array.from({ length: rank }, () => null));
  }

  /** This shape's axes followed by those of `other`. */
  concatenate(other: ShapeLike): TensorShape {
    const theirs = asShape(other).dims;
    return new TensorShape(this.dims === null || theirs === null ? null : [...this.dims, ...theirs]);
  }

  /** Whether every tensor of this shape also has the shape `other`. */
  isSubtypeOf(other: ShapeLike): boolean {
    return this.mostSpecificCommonSupertype([other]).equals(other);
  }

  /** The shape that keeps only what this one and all the others agree on. */
  mostSpecificCommonSupertype(others: readonly ShapeLike[]): TensorShape {
    const all = others.map((other) => asShape(other).dims);
    if (this.dims === null || all.some((dims) => dims?.length !== this.rank)) return new TensorShape(null);
    return new TensorShape(this.dims.map((size, axis) => (all.every((dims) => dims?.[axis] === size) ? size : null)));
  }

  /** Whether both shapes say exactly the same. */
  equals(other: ShapeLike): boolean {
    const theirs = asShape(other).dims;
    if (this.dims === null || theirs === null) return this.dims === theirs;
    return this.dims.length === theirs.length && this.dims.every((size, axis) => size === theirs[axis]);
  }

  [Symbol.iterator](): Iterator<Dim> {
    return this.asList()[Symbol.iterator]();
  }

  toString(): string {
    return this.dims === null ? "<unknown>" : `[${this.dims.map(String).join(", ")}]`;
  }

  /** @internal */
  get [Symbol.toStringTag](): string {
    return "TensorShape";
  }
}

/** The first axis where both sizes are known and differ, or -1. */
export function clashingAxis(a: readonly Dim[], b: readonly Dim[]): number {
  return a.findIndex((size, axis) => size !== null && b[axis] !== null && size !== b[axis]);
}
