import { unsupported, WrongTypeError } from "../errors/errors.ts";
import { kindOf, series } from "../errors/words.ts";

export const INTEGER_DTYPES = ["int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64"] as const;
export const FLOAT_DTYPES = ["float16", "bfloat16", "float32", "float64"] as const;
export const NUMBER_DTYPES = [...INTEGER_DTYPES, ...FLOAT_DTYPES] as const;
export const SIGNED_DTYPES = ["int8", "int16", "int32", "int64", ...FLOAT_DTYPES] as const;
export const COMPLEX_DTYPES = ["complex64", "complex128"] as const;
const DTYPES = ["bool", ...NUMBER_DTYPES, ...COMPLEX_DTYPES, "string", "variant"] as const;
const UNSUPPORTED = ["resource"];

/** The type of a tensor's values. */
export type DType = (typeof DTYPES)[number];
/** The dtypes that row splits and shapes can have. */
export type IndexDType = "int32" | "int64";
/** One value of a tensor. A bigint is an integer beyond 2^53; a `Uint8Array` is a string that is not UTF-8. */
export type Scalar = number | bigint | boolean | string | Uint8Array;

/** The stored bits of a float's fraction. The gap between 1 and the next float is 2 to the power of minus this. */
export const FRACTION_BITS: Readonly<Record<string, number>> = { bfloat16: 7, float16: 10, float32: 23, float64: 52 };

export function isFloat(dtype: DType): boolean {
  return dtype === "float32" || dtype === "float64" || isHalf(dtype);
}

export function isHalf(dtype: DType): boolean {
  return dtype === "float16" || dtype === "bfloat16";
}

/** Whether its values are stored as bigints. */
export function isWideInteger(dtype: DType): boolean {
  return dtype === "int64" || dtype === "uint64";
}

export function isInteger(dtype: DType): boolean {
  return dtype.startsWith("int") || dtype.startsWith("uint");
}

export function isComplex(dtype: unknown): boolean {
  return dtype === "complex64" || dtype === "complex128";
}

/** The dtype of the real and the imaginary part. */
export function partDtype(dtype: DType): DType {
  return dtype === "complex64" ? "float32" : dtype === "complex128" ? "float64" : dtype;
}

export function complexDtype(part: DType): DType {
  return part === "float64" ? "complex128" : "complex64";
}

/** Whether it is an integer or a float. */
export function isNumber(dtype: DType): boolean {
  return isFloat(dtype) || isInteger(dtype);
}

export function asDType(value: unknown, name = "dtype"): DType {
  if (DTYPES.includes(value as DType)) return value as DType;
  const fix = `Use ${series(DTYPES, "or")}.`;
  if (UNSUPPORTED.includes(value as string)) throw unsupported("dtype", `the dtype ${value}`, fix);
  throw new WrongTypeError(`\`${name}\` must be a dtype, but it is ${kindOf(value)}.`, {
    code: "not-a-dtype",
    path: [name],
    fix,
  });
}
