// The parameters and rules that the signal ops share.
import { type DType, isFloat } from "../../dtypes/dtype.ts";
import { type ErrorClass, InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { knownNumber } from "../../values/known.ts";
import type { Args, OriginRule, Param } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import { type Dim, productOf } from "../../values/tensor-shape.ts";
import { requireAtLeast, requireDtype, requireRank } from "../checks.ts";
import { toDense } from "../convert/to-tensor.ts";
import * as p from "../params.ts";

export type Length = number | Tensor;

export const length: Param<Tensor> = {
  convert(value, name, written) {
    const converted = p.ints.convert(value, name, written);
    requireRank(converted, name, 0, 0, ValueError);
    return converted;
  },
};

/** The first value of a length, if it is known. Refuses one below `least`. */
export function knownLength(value: Tensor, name: string, least = 1, Refusal: ErrorClass = InvalidArgumentError): Dim {
  const actual = knownNumber(value);
  return actual === null ? null : requireAtLeast(actual, name, least, Refusal);
}

/** Samples of float32 or float64, along at least one axis. */
export const samples: Param<Tensor> = {
  convert(given, param, written) {
    const value = toDense(p.floats.convert(given, param, written), param);
    requireDtype({ param, value }, ["float32", "float64"], ValueError);
    requireRank(value, param, 1, Number.POSITIVE_INFINITY, ValueError);
    return value;
  },
};

export const floatDtype: Param<DType> = p.withDefault(
  {
    convert(value, name, written) {
      const actual = p.dtype.convert(value, name, written);
      if (isFloat(actual)) return actual;
      const diagnosis = { code: "wrong-dtype", path: [name], actual, fix: "Use a float dtype." };
      throw new ValueError(`These weights are fractions, which ${actual} cannot hold.`, diagnosis);
    },
  },
  "float32",
);

export const lastDim = (value: Tensor): Dim => value.shape.dims?.at(-1) ?? null;

/** TensorFlow pads the last axis first, and a trace forgets the other sizes if it cannot tell by how much. */
export function resizedDims(value: Tensor, size: Dim): Dim[] | null {
  const isKnown = size !== null && lastDim(value) !== null;
  return value.shape.dims?.map((each) => (isKnown ? each : null)).with(-1, size) ?? null;
}

export const rowCount = (value: Tensor): number => productOf(value.dims.slice(0, -1));

/** Each cell of the result comes from the same row of `param`: from as much of its last `axes` axes as `used` says. */
export function fromSameRow(param: string, axes = 1, used?: (args: Args) => number): OriginRule<Args> {
  return {
    kind: "reduced",
    prepare(args, result) {
      const [from, to] = [args[param], result].map((value) => productOf((value as Tensor).dims.slice(-axes)));
      const length = Math.min(from, used?.(args) ?? from);
      return (cell) => Array.from({ length }, (_, at) => ({ param, cell: Math.floor(cell / to) * from + at }));
    },
  };
}
