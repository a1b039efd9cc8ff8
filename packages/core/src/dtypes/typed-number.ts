import { KIND } from "../errors/words.ts";
import { type DType, isComplex, isInteger } from "./dtype.ts";

/**
 * A literal that says which dtype it infers, for languages that tell `1.0` from `1`. Like any literal it still takes
 * another dtype that it fits. One at the start of a list is enough to decide for the list.
 */
export class TypedNumber {
  readonly value: number | bigint;
  readonly dtype: DType;
  /** For a complex dtype, whose `value` is the real part. */
  readonly imaginary: number;

  constructor(value: number | bigint, dtype: DType, imaginary = 0) {
    this.imaginary = imaginary;
    this.value = value;
    this.dtype = dtype;
  }

  valueOf(): number | bigint {
    return this.value;
  }

  get [KIND](): string {
    return `the number ${this}`;
  }

  toString(): string {
    const text = Object.is(this.value, -0) ? "-0" : String(this.value);
    if (isComplex(this.dtype)) return `${text}${this.imaginary < 0 ? "" : "+"}${this.imaginary}j`;
    return !isInteger(this.dtype) && /^-?\d+$/.test(text) ? `${text}.0` : text;
  }
}

/** The plain number of a typed integer, for an axis or a size. Anything else stays as it is. */
export function untypedInteger(value: unknown): unknown {
  return value instanceof TypedNumber && isInteger(value.dtype) ? value.value : value;
}
