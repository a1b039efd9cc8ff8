// The kinds of parameter for ops on dense tensors, beside all the others.
import { type DType, isFloat, isNumber } from "../dtypes/dtype.ts";
import { TypedNumber } from "../dtypes/typed-number.ts";
import { numbersOf } from "../kernels/storage.ts";
import type { Param } from "../values/op.ts";
import { Tensor } from "../values/tensor.ts";
import { toDense } from "./convert/to-tensor.ts";
import { sharedDtype, tensors, wrongKind } from "./params.ts";

export * from "./params.ts";

export const denseFloats: Param<Tensor> = {
  ownDtypeInPython: true,
  convert: (value, name) => toDense(value, name, { hint: "float32" }),
};

/** Beside the floats of the argument `owner`: a literal takes their dtype. */
export function floatsLike(owner: string): Param<Tensor> {
  return {
    convert(value, name, written) {
      const dtype = sharedDtype([written[owner]]);
      return toDense(value, name, { hint: dtype !== null && isFloat(dtype) ? dtype : "float32" });
    },
  };
}

/** A dense tensor; a literal must fit `dtype`, and an empty one gets it. */
export function denseOf(dtype: DType): Param<Tensor> {
  return { convert: (value, name) => toDense(value, name, { dtype }) };
}

/** A list of dense tensors of one dtype. */
export const denseTensors: Param<Tensor[]> = {
  convert: (value, name, written) => tensors.convert(value, name, written).map((item) => toDense(item, name)),
};

/** One number that must be known at once, even in a trace. */
export const number: Param<number> = {
  convert(value, name) {
    if (typeof value === "number" || value instanceof TypedNumber) return Number(value.valueOf());
    if (value instanceof Tensor && value.shape.rank === 0 && isNumber(value.dtype)) return numbersOf(value.storage)[0];
    throw wrongKind(name, "a number", value);
  },
};

/** Converts `literal` when the argument is left out or null. */
export function orLiteral<T>(param: Param<T>, literal: number): Param<T> {
  return { optional: true, convert: (value, name, written) => param.convert(value ?? literal, name, written) };
}
