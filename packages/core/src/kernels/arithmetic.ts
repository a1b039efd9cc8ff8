// Functions of numbers as TensorFlow defines them, where that is not as JavaScript does.
import type { Binary, Unary } from "./elementwise.ts";

export const add: Binary = { float: (x, y) => x + y, big: (x, y) => x + y };
export const subtract: Binary = { float: (x, y) => x - y, big: (x, y) => x - y };
export const multiply: Binary = { float: (x, y) => x * y, int: Math.imul, big: (x, y) => x * y };
export const divide: Binary = { float: (x, y) => x / y };
export const divideNoNan: Binary = { float: (x, y) => (y === 0 ? 0 : x / y) };
export const maximum: Binary = { float: Math.max, big: (x, y) => (x - y > 0n ? x : y) };
export const minimum: Binary = { float: Math.min, big: (x, y) => (x - y < 0n ? x : y) };

export const squaredDifference: Binary = {
  float: (x, y) => (x - y) ** 2,
  float32: (x, y) => Math.fround(x - y) ** 2,
  int: (x, y) => Math.imul(x - y, x - y),
  big: (x, y) => (x - y) ** 2n,
};

/** Expects no integer division by zero. */
export const floordiv: Binary = {
  float: (x, y) => Math.floor(x / y),
  float32: (x, y) => Math.floor(Math.fround(x / y)),
  big: (x, y) => x / y - (x % y !== 0n && x < 0n !== y < 0n ? 1n : 0n),
};

/** The remainder has the sign of `y`. Expects no integer division by zero. */
export const floormod: Binary = {
  float: (x, y) => (x % y !== 0 && x < 0 !== y < 0 ? (x % y) + y : x % y),
  big: (x, y) => (x % y !== 0n && x < 0n !== y < 0n ? (x % y) + y : x % y),
};

function wrappingPow(base: bigint, exponent: bigint): bigint {
  let result = 1n;
  for (let square = base, left = exponent; left > 0n; left >>= 1n, square = BigInt.asIntN(64, square * square)) {
    if (left & 1n) result = BigInt.asIntN(64, result * square);
  }
  return result;
}

/** Expects no negative integer exponent. */
export const pow: Binary = {
  // JavaScript gives NaN for 1 to the power of NaN or of infinity, where C gives 1.
  float: (x, y) => (x === 1 || (x === -1 && Math.abs(y) === Number.POSITIVE_INFINITY) ? 1 : x ** y),
  int: (x, y) =>
    Number.isSafeInteger(x ** y) ? Math.round(x ** y) : Number(BigInt.asIntN(32, wrappingPow(BigInt(x), BigInt(y)))),
  big: wrappingPow,
};

function comparison(holds: (x: number | bigint, y: number | bigint) => boolean): Binary {
  const apply = (x: number | bigint, y: number | bigint): number => (holds(x, y) ? 1 : 0);
  return { float: apply, big: apply };
}

export const equal = comparison((x, y) => x === y);
export const notEqual = comparison((x, y) => x !== y);
export const less = comparison((x, y) => x < y);
export const lessEqual = comparison((x, y) => x <= y);
export const greater = comparison((x, y) => x > y);
export const greaterEqual = comparison((x, y) => x >= y);
export const logicalAnd: Binary = { float: (x, y) => x & y };
export const logicalOr: Binary = { float: (x, y) => x | y };
export const logicalXor: Binary = { float: (x, y) => x ^ y };

export const abs: Unary = { float: Math.abs, big: (x) => (x < 0n ? -x : x) };
export const negative: Unary = { float: (x) => -x, big: (x) => -x };
export const sign: Unary = { float: Math.sign, big: (x) => BigInt(Math.sign(Number(x))) };
export const square: Unary = { float: (x) => x * x, int: (x) => Math.imul(x, x), big: (x) => x * x };
export const relu: Unary = { float: (x) => Math.max(x, 0), big: (x) => (x < 0n ? 0n : x) };
/** Halves go to the even neighbour. */
export const round: Unary = {
  float: (x) => (Math.abs(x % 1) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x)),
  big: (x) => x,
};
