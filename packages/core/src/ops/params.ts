// The kinds of parameter that ops declare. Ops import this file as `p`.

import { type DType, type IndexDType, isFloat, isInteger, isNumber } from "../dtypes/dtype.ts";
import { TypedNumber, untypedInteger } from "../dtypes/typed-number.ts";
import { InvalidArgumentError } from "../errors/errors.ts";
import { numbersOf } from "../kernels/buffers/storage.ts";
import { type AnyTensor, isAnyTensor } from "../values/any-tensor.ts";
import { backingOf } from "../values/backed-lists.ts";
import { literalsAreTyped } from "../values/dispatch.ts";
import type { Args, Param } from "../values/op.ts";
import { checked, listOf, wrongKind } from "../values/params.ts";
import { RaggedTensor } from "../values/ragged-tensor.ts";
import { SparseTensor } from "../values/sparse-tensor.ts";
import { Tensor } from "../values/tensor.ts";
import { asShape, type ShapeLike, TensorShape } from "../values/tensor-shape.ts";
import { scanLists } from "./convert/lists.ts";
import { inferDtype, wider } from "./convert/scalars.ts";
import { toAny, toDense } from "./convert/to-tensor.ts";

export * from "../values/params.ts";

export const dense: Param<Tensor> = { convert: (value, name) => toDense(value, name) };
/** A dense or a ragged tensor. */
export const tensor: Param<AnyTensor> = { convert: (value, name) => toAny(value, name) };
export const ragged = checked<RaggedTensor>("a `RaggedTensor`", (value) => value instanceof RaggedTensor);
export const sparse = checked<SparseTensor>(
  "a `SparseTensor`",
  (value) => value instanceof SparseTensor,
  "Make one with `tf.sparse.fromDense`, or with a ragged tensor's `toSparse()`.",
);
export const staticShape: Param<TensorShape> = { convert: (value) => asShape(value as ShapeLike) };

/** A dense or ragged tensor; a literal must fit `dtype`, and an empty one gets it. */
export function tensorOf(dtype: DType): Param<AnyTensor> {
  return { convert: (value, name) => toAny(value, name, { dtype }) };
}

/**
 * The dtype that literals take beside their neighbours: the first tensor's, or else the first literal's. In JavaScript
 * that may be a float written as a whole number, so there it is the widest that one of them needs.
 */
export function sharedDtype(neighbours: readonly unknown[], widens = !literalsAreTyped()): DType | null {
  const typed = neighbours.find((value) => isAnyTensor(value) || value instanceof SparseTensor);
  if (typed !== undefined) return typed.dtype;
  const inferred = neighbours.flatMap((value) => {
    const backing = backingOf(value);
    if (backing) return backing.dtype;
    const lists = value === undefined || value === null || value instanceof TensorShape ? null : scanLists(value);
    return lists === null ? [] : (inferDtype(lists) ?? (widens ? [] : "float32"));
  });
  return inferred.length === 0 ? null : widens ? inferred.reduce(wider) : inferred[0];
}

const sharedBy = (names: readonly string[], written: Args): DType | null =>
  sharedDtype(names.map((name) => written[name]));

/** One of several operands of one dtype. A literal takes that dtype if it can; the op reports it if it cannot. */
export function operand(...names: string[]): Param<AnyTensor> {
  return {
    convert: (value, name, written) =>
      isAnyTensor(value) ? value : toAny(value, name, { hint: sharedBy(names, written) }),
  };
}

/** A dense filler, such as a default value. A literal must fit the dtype of the argument `owner`. */
export function filler(owner: string): Param<Tensor> {
  return {
    convert: (value, name, written) => toDense(value, name, { dtype: sharedBy([owner], written), named: true }),
  };
}

/** A list of tensors, whose literals take the dtype that `hintFor` gives if they can. */
export function tensorList(hintFor: (items: readonly unknown[], written: Args) => DType | null): Param<AnyTensor[]> {
  return {
    convert(value, name, written) {
      if (!Array.isArray(value)) throw wrongKind(name, "a list of tensors", value, "Put the tensors in brackets.");
      const hint = hintFor(value, written);
      return Array.from(value, (item) => toAny(item, name, { hint }));
    },
  };
}

/** A list of tensors of one dtype. */
export const tensors = tensorList((items) => sharedDtype(items));

function integral<T extends AnyTensor>(value: T, name: string): T {
  if (isInteger(value.dtype)) return value;
  throw new InvalidArgumentError(
    `\`${name}\` must hold integers, but it is ${value.dtype}.`,
    {
      code: "not-integers",
      path: [name],
      expected: "int32 or int64",
      actual: value.dtype,
      fix:
        value.dtype === "string"
          ? "Turn names into ids with `tf.keras.layers.StringLookup`, or digits with `tf.strings.toNumber`."
          : "Convert it with `tf.cast`.",
    },
    { marks: [{ param: name }] },
  );
}

/** Integers that may be symbolic, such as sizes and counts. A literal becomes `hint`. */
export function intsAs(hint: IndexDType): Param<Tensor> {
  return { convert: (value, name) => integral(toDense(value, name, { hint, named: true }), name) };
}

const isEmptyList = (value: unknown): boolean => Array.isArray(value) && value.every(isEmptyList);

export const ints: Param<Tensor> = {
  convert: (value, name) =>
    integral(toDense(value, name, { hint: isEmptyList(value) ? "int32" : null, named: true }), name),
};

/** Dense or ragged integers. */
export const indices: Param<AnyTensor> = {
  convert: (value, name, written) =>
    value instanceof RaggedTensor ? integral(value, name) : ints.convert(value, name, written),
};

/** One integer that may be symbolic. */
export const intScalar: Param<Tensor> = {
  convert(value, name, written) {
    const literal = untypedInteger(value);
    if (typeof literal === "string" || literal instanceof TypedNumber || (typeof literal === "number" && literal % 1))
      throw wrongKind(name, "a whole number", value, "Give an integer, and round a computed size down to one.");
    const converted = ints.convert(value, name, written);
    if ((converted.shape.rank ?? 0) === 0) return converted;
    throw wrongKind(name, "a single integer", value);
  },
};

/** One integer that must be known at once, even in a trace: an axis, a rank. */
export const int: Param<number> = {
  convert(given, name) {
    const value = untypedInteger(given);
    if (Number.isInteger(value)) return value as number;
    // No axis or count comes near 2^53, so rounding one beyond it changes nothing.
    if (typeof value === "bigint") return Number(value);
    if (value instanceof Tensor && value.shape.rank === 0 && isInteger(value.dtype)) {
      return numbersOf(value.placeholder?.known?.mask[0] ? value.placeholder.known.tensor.storage : value.storage)[0];
    }
    throw wrongKind(name, "a whole number", value);
  },
};

/** `int` with all 64 bits. */
export const bigInt: Param<bigint> = {
  convert(given, name, written) {
    const value = untypedInteger(given);
    return typeof value === "bigint" ? value : BigInt(int.convert(value, name, written));
  },
};

/** One axis or several. */
export const axes: Param<number[]> = {
  convert(value, name, written) {
    const given = value instanceof Tensor ? value.toList() : value;
    return listOf(int).convert(Array.isArray(given) ? given : [given], name, written);
  },
};

export const tensorOrSparse: Param<AnyTensor | SparseTensor> = {
  convert: (value, name) => (value instanceof SparseTensor ? value : toAny(value, name)),
};

/** For an op that takes only floats. JavaScript cannot write `4.0`, so a literal of whole numbers is float32 here. */
export const floats: Param<AnyTensor> = {
  convert: (value, name) => toAny(value, name, { hint: literalsAreTyped() ? null : "float32" }),
};

export const denseFloats: Param<Tensor> = {
  convert: (value, name) => toDense(value, name, { hint: literalsAreTyped() ? null : "float32" }),
};

/** One of several dense operands of one dtype. */
export function denseOperand(...names: string[]): Param<Tensor> {
  const any = operand(...names);
  return { convert: (value, name, written) => toDense(any.convert(value, name, written), name) };
}

/** For where TensorFlow converts a literal without a look at its neighbours. JavaScript's numbers still need one. */
export function unaided<T extends AnyTensor>(param: Param<T>): Param<T> {
  return {
    convert: (value, name, written) => param.convert(literalsAreTyped() ? toAny(value, name) : value, name, written),
  };
}

/** Beside the floats of the argument `owner`: a literal takes their dtype. */
export function floatsLike(owner: string): Param<Tensor> {
  return {
    convert(value, name, written) {
      const dtype = sharedBy([owner], written);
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
