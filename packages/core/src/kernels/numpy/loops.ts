// numpy's functions of one or two numbers, by numpy's names. Most are TensorFlow's too.
import * as arithmetic from "../math/arithmetic.ts";
import { DOUBLES, INT64S, UINT64S } from "../math/blocks.ts";
import type { Arithmetic } from "../math/elementwise.ts";
import * as integers from "../math/integers.ts";
import { ofFloats, ofOneFloat } from "../math/special.ts";
import * as unary from "../math/unary.ts";

const [x, y] = DOUBLES;
const [a, b] = INT64S;
const [u, v] = UINT64S;

/** An integer that is divided by zero gives 0, as if 0 were divided by 1. Narrower integers get there through NaN. */
function allowingZero(divide: Arithmetic): Arithmetic {
  const guarded = (loop?: (n: number) => void) => (n: number) => {
    for (let i = 0; i < n; i++) if (b[i] === 0n) [a[i], b[i]] = [0n, 1n];
    loop?.(n);
  };
  return { ...divide, int64: guarded(divide.int64), uint64: guarded(divide.uint64) };
}

/** It agrees with the remainder, where TensorFlow's does not: 0.1 is a little over a tenth, so `1 // 0.1` is 9. */
function flooredQuotient(dividend: number, divisor: number): number {
  if (divisor === 0) return dividend / divisor;
  const rest = dividend % divisor;
  const quotient = Math.round((dividend - rest) / divisor) - +(rest !== 0 && rest < 0 !== divisor < 0);
  return quotient === 0 ? 0 * (dividend / divisor) : quotient;
}

function remainder(dividend: number, divisor: number): number {
  const rest = dividend % divisor;
  return rest === 0 ? (divisor < 0 ? -0 : 0) : rest < 0 !== divisor < 0 ? rest + divisor : rest;
}

/** A shift by the width or more leaves only the sign. */
const leftShift: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = y[i] >>> 0 < 32 ? x[i] << y[i] : 0;
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] = v[i] < 64n ? a[i] << b[i] : 0n;
  },
};

const rightShift: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = y[i] >>> 0 > 31 ? -(x[i] < 0) : x[i] < 0 ? x[i] >> y[i] : x[i] >>> y[i];
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] >>= v[i] < 64n ? b[i] : 63n;
  },
  uint64: (n) => {
    for (let i = 0; i < n; i++) u[i] = v[i] < 64n ? u[i] >> v[i] : 0n;
  },
};

function unsignedSign(n: number): void {
  for (let i = 0; i < n; i++) if (u[i] !== 0n) u[i] = 1n;
}

const isNegative = (value: number): boolean => value < 0 || Object.is(value, -0);

function logAddExp(one: number, other: number): number {
  return one === other ? one + Math.LN2 : Math.max(one, other) + Math.log1p(Math.exp(-Math.abs(one - other)));
}

export function numpyLoops(): Readonly<Record<string, Arithmetic>> {
  const { add, subtract, multiply, divide, maximum, minimum, equal, less, greater, floordiv, floormod } = arithmetic;
  const { negative, square, floor, ceil, sqrt, exp, log, log1p, sin, cos, tanh } = unary;
  const { tan, asin, acos, atan, sinh, cosh, asinh, acosh, atanh, log2, log10, expm1, cbrt, trunc } = Math;
  const plain = { tan, sinh, cosh, log2, log10, expm1, cbrt, trunc };
  const inverse = { arcsin: asin, arccos: acos, arctan: atan, arcsinh: asinh, arccosh: acosh, arctanh: atanh };
  return {
    ...{ add, subtract, multiply, divide, maximum, minimum, equal, less, greater },
    ...{ negative, square, floor, ceil, sqrt, exp, log, log1p, sin, cos, tanh },
    ...Object.fromEntries(Object.entries({ ...plain, ...inverse }).map(([name, of]) => [name, ofOneFloat(of)])),
    floor_divide: allowingZero({ ...floordiv, ...ofFloats(flooredQuotient), float32: undefined, int: floordiv.float }),
    remainder: allowingZero({ ...floormod, float: ofFloats(remainder).float }),
    fmod: allowingZero({ ...integers.truncatemod, uint64: floormod.uint64 }),
    power: arithmetic.pow,
    not_equal: arithmetic.notEqual,
    less_equal: arithmetic.lessEqual,
    greater_equal: arithmetic.greaterEqual,
    bitwise_and: integers.and,
    bitwise_or: integers.or,
    bitwise_xor: integers.xor,
    invert: integers.invert,
    logical_not: unary.logicalNot,
    left_shift: leftShift,
    right_shift: rightShift,
    absolute: { ...unary.abs, uint64: () => {} },
    sign: { ...unary.sign, uint64: unsignedSign },
    rint: unary.round,
    isnan: unary.nan,
    isinf: unary.infinite,
    isfinite: unary.finite,
    exp2: ofOneFloat((value) => 2 ** value),
    signbit: ofOneFloat((value) => +isNegative(value)),
    arctan2: ofFloats(Math.atan2),
    hypot: ofFloats(Math.hypot),
    logaddexp: ofFloats(logAddExp),
    copysign: ofFloats((size, sign) => (isNegative(sign) ? -Math.abs(size) : Math.abs(size))),
    fmax: { ...maximum, ...ofFloats((one, other) => (one >= other || Number.isNaN(other) ? one : other)) },
    fmin: { ...minimum, ...ofFloats((one, other) => (one <= other || Number.isNaN(other) ? one : other)) },
  };
}
