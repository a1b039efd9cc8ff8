import { type DType, isFloat } from "../dtypes/dtype.ts";
import { ByteStrings, ByteStringsBuilder } from "./byte-strings.ts";
import { allocate, type NumberArray, type Storage, type TypedArray } from "./storage.ts";

/** One function of numbers, in the forms that dtypes need. Storing the result rounds or wraps it. */
export interface Arithmetic<Operands extends unknown[]> {
  readonly float: (...operands: { [At in keyof Operands]: number }) => number;
  /** For float32, where an intermediate result must be rounded too. */
  readonly float32?: (...operands: { [At in keyof Operands]: number }) => number;
  /** For integers of up to 32 bits, where `float` would be inexact. */
  readonly int?: (...operands: { [At in keyof Operands]: number }) => number;
  /** For int64. It gives a number where the result is a bool. */
  readonly big?: (...operands: { [At in keyof Operands]: bigint }) => bigint | number;
}

export type Unary = Arithmetic<[x: unknown]>;
export type Binary = Arithmetic<[x: unknown, y: unknown]>;

/** The form for `dtype`. Its bigint form is typed as taking numbers, so that one loop serves both. */
export function formFor<Operands extends unknown[]>(
  arithmetic: Arithmetic<Operands>,
  dtype: DType,
): Arithmetic<Operands>["float"] {
  if (dtype === "int64") return arithmetic.big as unknown as Arithmetic<Operands>["float"];
  return (dtype === "float32" ? arithmetic.float32 : isFloat(dtype) ? undefined : arithmetic.int) ?? arithmetic.float;
}

export function mapUnary(unary: Unary, x: Storage, dtype: DType, resultDtype: DType): TypedArray {
  const [apply, source, result] = [
    formFor(unary, dtype),
    x as NumberArray,
    allocate(resultDtype, x.length) as NumberArray,
  ];
  for (let i = 0; i < result.length; i++) result[i] = apply(source[i]);
  return result;
}

/** Each operand has `size` values, or one that serves for all. */
export function mapBinary(
  binary: Binary,
  x: Storage,
  y: Storage,
  size: number,
  dtype: DType,
  resultDtype: DType,
): TypedArray {
  const [apply, left, right] = [formFor(binary, dtype), x as NumberArray, y as NumberArray];
  const result = allocate(resultDtype, size) as NumberArray;
  const [leftStep, rightStep] = [x, y].map(({ length }) => (length === 1 ? 0 : 1));
  for (let i = 0; i < size; i++) result[i] = apply(left[i * leftStep], right[i * rightStep]);
  return result;
}

/** Each operand has `size` strings, or one that serves for all. */
export function joinPairs(x: Storage, y: Storage, size: number): ByteStrings {
  const builder = new ByteStringsBuilder();
  for (let i = 0; i < size; i++) {
    for (const side of [x, y]) if (side instanceof ByteStrings) builder.append(side.bytesAt(i % side.length));
    builder.end();
  }
  return builder.finish();
}
