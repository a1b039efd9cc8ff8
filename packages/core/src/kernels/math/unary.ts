// Functions of one number. Each has a loop of its own, as in arithmetic.ts.
import { DOUBLES, INT64S } from "./blocks.ts";
import type { Arithmetic } from "./elementwise.ts";

const [x] = DOUBLES;
const [a] = INT64S;

export const abs: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = Math.abs(x[i]);
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) if (a[i] < 0n) a[i] = -a[i];
  },
};

export const negative: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = -x[i];
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] = -a[i];
  },
};

export const sign: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = Math.sign(x[i]);
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) if (a[i] !== 0n) a[i] = a[i] < 0n ? -1n : 1n;
  },
};

export const square: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] *= x[i];
  },
  int: (n) => {
    for (let i = 0; i < n; i++) x[i] = Math.imul(x[i], x[i]);
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) a[i] *= a[i];
  },
};

export const relu: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = Math.max(x[i], 0);
  },
  int64: (n) => {
    for (let i = 0; i < n; i++) if (a[i] < 0n) a[i] = 0n;
  },
  uint64: () => {},
};

/** Halves go to the even neighbour. */
export const round: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = x[i] - Math.floor(x[i]) === 0.5 ? 2 * Math.round(x[i] / 2) : Math.round(x[i]);
  },
  int64: () => {},
};

export const floor: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = Math.floor(x[i]);
  },
};

export const ceil: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = Math.ceil(x[i]);
  },
};

export const sqrt: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = Math.sqrt(x[i]);
  },
};

export const rsqrt: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = 1 / Math.sqrt(x[i]);
  },
};

export const reciprocal: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = 1 / x[i];
  },
};

export const exp: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = Math.exp(x[i]);
  },
};

export const log: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = Math.log(x[i]);
  },
};

export const log1p: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = Math.log1p(x[i]);
  },
};

export const sin: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = Math.sin(x[i]);
  },
};

export const cos: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = Math.cos(x[i]);
  },
};

export const tanh: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = Math.tanh(x[i]);
  },
};

export const sigmoid: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = 1 / (1 + Math.exp(-x[i]));
  },
};

export const nan: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = +Number.isNaN(x[i]);
  },
};

export const infinite: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = +(Math.abs(x[i]) === Infinity);
  },
};

export const finite: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = +Number.isFinite(x[i]);
  },
};

export const logicalNot: Arithmetic = {
  float: (n) => {
    for (let i = 0; i < n; i++) x[i] = 1 - x[i];
  },
};
