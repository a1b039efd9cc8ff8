// The six encodings, each described once for both `RowPartition.from…` and `RaggedTensor.from…`.
import { ValueError } from "../../errors/errors.ts";
import type { Level } from "../../kernels/rows/level.ts";
import { knownNumber } from "../../values/known.ts";
import type { Param } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import {
  readRowLengths,
  readRowLimits,
  readRowSplits,
  readRowStarts,
  readUniformRowLength,
  readValueRowids,
} from "./encodings.ts";
import { entries, entriesOf, lengthOf, numberOf, size } from "./params.ts";

export interface Scheme {
  /** The parameter that holds the encoding; the factory is named after it. */
  readonly name: string;
  readonly param: Param<Tensor>;
  /** Whether the factory has the option `nrows`. */
  readonly takesNrows?: boolean;
  /** The number of rows, as far as a trace knows it. */
  nrows(given: Tensor, nvals: Dim, nrows: Tensor | null): Dim;
  uniformLength?(given: Tensor): Dim;
  read(given: Tensor, nvals: number | null, nrows: number | null): Level;
}

/** A count that a trace knows, unless it is negative: then running the op reports it. */
function knownCount(tensor: Tensor | null): Dim {
  const value = tensor && knownNumber(tensor);
  return value !== null && value >= 0 ? value : null;
}

export const rowSplits: Scheme = {
  name: "rowSplits",
  param: entries,
  nrows(given) {
    const length = lengthOf(given);
    return length === null || length === 0 ? null : length - 1;
  },
  read: (given, nvals) => readRowSplits(entriesOf(given), nvals),
};

export const rowLengths: Scheme = {
  name: "rowLengths",
  param: entries,
  nrows: lengthOf,
  read: (given, nvals) => readRowLengths(entriesOf(given), nvals),
};

export const rowStarts: Scheme = {
  name: "rowStarts",
  param: entries,
  nrows: lengthOf,
  read: (given, nvals) => readRowStarts(entriesOf(given), nvals as number),
};

export const rowLimits: Scheme = {
  name: "rowLimits",
  param: entries,
  nrows: lengthOf,
  read: (given, nvals) => readRowLimits(entriesOf(given), nvals),
};

export const valueRowids: Scheme = {
  name: "valueRowids",
  param: entries,
  takesNrows: true,
  nrows: (_given, _nvals, nrows) => knownCount(nrows),
  read: (given, nvals, nrows) => readValueRowids(entriesOf(given), nvals, nrows),
};

export const uniformRowLength: Scheme = {
  name: "uniformRowLength",
  param: size,
  takesNrows: true,
  nrows(given, nvals, nrows) {
    const length = knownCount(given);
    if (nrows !== null || nvals === null || length === null) return knownCount(nrows);
    return length === 0 ? 0 : Math.floor(nvals / length);
  },
  uniformLength: knownCount,
  read(given, nvals, nrows) {
    if (nvals !== null || nrows !== null) return readUniformRowLength(numberOf(given), nvals, nrows);
    throw new ValueError("A row length alone does not say how many rows there are.", {
      code: "missing-argument",
      fix: "Give `nrows` or `nvals` too.",
    });
  },
};

export function factoryName({ name }: Scheme): string {
  return `from${name[0].toUpperCase()}${name.slice(1)}`;
}
