// Bitwise functions, and C's division. Each has a loop of its own, as in arithmetic.ts.
import { DOUBLES, INT64S, UINT64S } from "./blocks.ts";
import type { Arithmetic } from "./elementwise.ts";

const [x, y] = DOUBLES;
const [a, b] = INT64S;
const [u, v] = UINT64S;

export const and: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] &= y[i];
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] &= b[i];
  },
};

export const or: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] |= y[i];
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] |= b[i];
  },
};

export const xor: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] ^= y[i];
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] ^= b[i];
  },
};

export const invert: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = ~x[i];
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] = ~a[i];
  },
};

/** Expects a shift from 0 to one less than the dtype's width, as `rightShift` does. */
export const leftShift: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] <<= y[i];
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] <<= b[i];
  },
};

export const rightShift: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = x[i] < 0 ? x[i] >> y[i] : x[i] >>> y[i];
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] >>= b[i];
  },
  uint64: (n) => {
    for (let i = 0; i < n; i++) u[i] >>= v[i];
  },
};

/** Expects no integer division by zero, as `truncatemod` does. */
export const truncatediv: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = Math.trunc(x[i] / y[i]);
  },
  float32: (n) => {
    for (let i = 0; i < n; i++) x[i] = Math.trunc(Math.fround(x[i] / y[i]));
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] /= b[i];
  },
  uint64: (n) => {
    for (let i = 0; i < n; i++) u[i] /= v[i];
  },
};

export const truncatemod: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] %= y[i];
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] %= b[i];
  },
};
