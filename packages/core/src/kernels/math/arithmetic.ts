// Functions of two numbers as TensorFlow defines them, where that is not as JavaScript does. Each has a loop of its
// own: one loop that called them all would be several times slower, since the engine could inline none of them.
import { DOUBLES, INT64S, UINT64S } from "./blocks.ts";
import type { Arithmetic } from "./elementwise.ts";

const [x, y] = DOUBLES;
const [a, b] = INT64S;
const [u, v] = UINT64S;

export const add: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] += y[i];
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] += b[i];
  },
};

export const subtract: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] -= y[i];
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] -= b[i];
  },
};

export const multiply: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] *= y[i];
  },
  int: (n) => {
    for (let i = 0; i < n; i++) x[i] = Math.imul(x[i], y[i]);
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] *= b[i];
  },
};

export const divide: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] /= y[i];
  },
};

export const divideNoNan: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = y[i] === 0 ? 0 : x[i] / y[i];
  },
};

export const maximum: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = Math.max(x[i], y[i]);
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) if (b[i] > a[i]) a[i] = b[i];
  },
  uint64: (n) => {
    for (let i = 0; i < n; i++) if (v[i] > u[i]) u[i] = v[i];
  },
};

export const minimum: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = Math.min(x[i], y[i]);
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) if (b[i] < a[i]) a[i] = b[i];
  },
  uint64: (n) => {
    for (let i = 0; i < n; i++) if (v[i] < u[i]) u[i] = v[i];
  },
};

export const squaredDifference: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = (x[i] - y[i]) * (x[i] - y[i]);
  },
  float32: (n) => {
    for (let i = 0; i < n; i++) x[i] = Math.fround(x[i] - y[i]) * Math.fround(x[i] - y[i]);
  },
  int: (n) => {
    for (let i = 0; i < n; i++) x[i] = Math.imul(x[i] - y[i], x[i] - y[i]);
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] = (a[i] - b[i]) * (a[i] - b[i]);
  },
};

/** Expects no integer division by zero. */
export const floordiv: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = Math.floor(x[i] / y[i]);
  },
  float32: (n) => {
    for (let i = 0; i < n; i++) x[i] = Math.floor(Math.fround(x[i] / y[i]));
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] = a[i] % b[i] !== 0n && a[i] < 0n !== b[i] < 0n ? a[i] / b[i] - 1n : a[i] / b[i];
  },
  uint64: (n) => {
    for (let i = 0; i < n; i++) u[i] /= v[i];
  },
};

/** The remainder has the sign of `y`. Expects no integer division by zero. */
export const floormod: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = x[i] % y[i] !== 0 && x[i] < 0 !== y[i] < 0 ? (x[i] % y[i]) + y[i] : x[i] % y[i];
  },
  int: (n) => {
    for (let i = 0; i < n; i++) x[i] -= y[i] * Math.floor(x[i] / y[i]);
  },
  int64: (n) => {
    for (let i = 0; i < n; i++)
      a[i] = a[i] % b[i] !== 0n && a[i] < 0n !== b[i] < 0n ? (a[i] % b[i]) + b[i] : a[i] % b[i];
  },
  uint64: (n) => {
    for (let i = 0; i < n; i++) u[i] %= v[i];
  },
};

function wrappingPow(base: bigint, exponent: bigint): bigint {
  let result = 1n;
  for (let square = base, left = exponent; left > 0n; left >>= 1n, square = BigInt.asIntN(64, square * square)) {
    if (left & 1n) result = BigInt.asIntN(64, result * square);
  }
  return result;
}

function wrappingPow32(base: number, exponent: number): number {
  let result = 1;
  for (let square = base, left = exponent; left > 0; left >>>= 1, square = Math.imul(square, square)) {
    if (left & 1) result = Math.imul(result, square);
  }
  return result;
}

/** Expects no negative integer exponent. */
export const pow: Arithmetic = {
  // JavaScript gives NaN for 1 to the power of NaN or of infinity, where C gives 1.
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = x[i] === 1 || (x[i] === -1 && Math.abs(y[i]) === Infinity) ? 1 : x[i] ** y[i];
  },
  int: (n) => {
    for (let i = 0; i < n; i++) x[i] = wrappingPow32(x[i], y[i]);
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] = wrappingPow(a[i], b[i]);
  },
};

export const equal: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = +(x[i] === y[i]);
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] = a[i] === b[i] ? 1n : 0n;
  },
};

export const notEqual: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = +(x[i] !== y[i]);
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] = a[i] !== b[i] ? 1n : 0n;
  },
};

export const less: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = +(x[i] < y[i]);
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] = a[i] < b[i] ? 1n : 0n;
  },
  uint64: (n) => {
    for (let i = 0; i < n; i++) u[i] = u[i] < v[i] ? 1n : 0n;
  },
};

export const lessEqual: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = +(x[i] <= y[i]);
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] = a[i] <= b[i] ? 1n : 0n;
  },
  uint64: (n) => {
    for (let i = 0; i < n; i++) u[i] = u[i] <= v[i] ? 1n : 0n;
  },
};

export const greater: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = +(x[i] > y[i]);
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] = a[i] > b[i] ? 1n : 0n;
  },
  uint64: (n) => {
    for (let i = 0; i < n; i++) u[i] = u[i] > v[i] ? 1n : 0n;
  },
};

export const greaterEqual: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = +(x[i] >= y[i]);
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] = a[i] >= b[i] ? 1n : 0n;
  },
  uint64: (n) => {
    for (let i = 0; i < n; i++) u[i] = u[i] >= v[i] ? 1n : 0n;
  },
};

export const logicalAnd: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] &= y[i];
  },
};

export const logicalOr: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] |= y[i];
  },
};

export const logicalXor: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] ^= y[i];
  },
};
