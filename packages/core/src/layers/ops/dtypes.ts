// Unlike TensorFlow's ops, Keras's bring their operands to one dtype.
import { type DType, isFloat, isInteger } from "../../dtypes/dtype.ts";
import { unsupported } from "../../errors/errors.ts";
import { currentLanguage } from "../../errors/language.ts";
import { isList, standsForTensor } from "../../ops/convert/lists.ts";
import { toAny, toDense } from "../../ops/convert/to-tensor.ts";
import { dtype, optional, sharedDtype, wrongKind } from "../../ops/params.ts";
import type { AnyTensor } from "../../values/any-tensor.ts";
import type { Param } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import { castTo, isArrayLike } from "../inputs.ts";

/** Each dtype can stand for those before it. */
const WIDENING: readonly DType[] = ["bool", "uint8", "int16", "int32", "int64", "float32", "float64"];

function common(one: DType, other: DType): DType {
  if (one === other) return one;
  const ranks = [one, other].map((dtype) => WIDENING.indexOf(dtype));
  if (!ranks.includes(-1)) return WIDENING[Math.max(...ranks)];
  throw unsupported("dtypes", `mixing ${one} and ${other} in \`keras.ops\``, "Convert one with `tf.keras.ops.cast`.");
}

export function promoted(...values: Tensor[]): Tensor[] {
  const dtype = values.map((value) => value.dtype).reduce(common, values[0]?.dtype);
  return values.map((value) => castTo(value, dtype));
}

export const floating = (x: Tensor): Tensor => (isFloat(x.dtype) ? x : castTo(x, "float32"));

/** Small integers are summed in 32 bits. */
export function summable(x: Tensor): Tensor {
  if (x.dtype === "uint8" || x.dtype === "uint16") return castTo(x, "uint32");
  return x.dtype === "bool" || (isInteger(x.dtype) && !/32|64/.test(x.dtype)) ? castTo(x, "int32") : x;
}

/** A plain number takes the dtype of the argument `other` if it can. A list keeps its own. */
export function beside(other: string): Param<Tensor> {
  return {
    convert: (value, name, written) =>
      toDense(value, name, { hint: isList(value) ? null : sharedDtype([written[other]]) }),
  };
}

/** For where Keras reads the argument's dtype before converting it, which Python's lists and numbers lack. */
export const typed: Param<Tensor> = {
  convert(value, name) {
    if (currentLanguage() !== "python" || standsForTensor(value) || isArrayLike(value)) return toDense(value, name);
    throw wrongKind(name, "a tensor or a numpy array", value, "Convert it with `tf.keras.ops.convertToTensor`.");
  },
};

/** A literal goes straight to the call's `dtype` if it fits, so that a float64 loses no digits on the way. */
export const converted: Param<AnyTensor> = {
  convert: (value, name, written) =>
    toAny(value, name, { hint: optional(dtype).convert(written.dtype, "dtype", written) }),
};
