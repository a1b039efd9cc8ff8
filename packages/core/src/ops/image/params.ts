// The kinds of parameter that image ops share.
import { isFloat } from "../../dtypes/dtype.ts";
import { TypedNumber, untypedInteger } from "../../dtypes/typed-number.ts";
import { type ErrorClass, InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { indexed } from "../../errors/language.ts";
import { kindOf, quote, series } from "../../errors/words.ts";
import { knownNumber, knownNumbers } from "../../values/known.ts";
import type { Param } from "../../values/op.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import { Tensor } from "../../values/tensor.ts";
import { type Dim, shapeText } from "../../values/tensor-shape.ts";
import { requireDtype, requireRank } from "../checks.ts";
import { toDense } from "../convert/to-tensor.ts";
import * as p from "../params.ts";

/** A number as it was written, which keeps its double precision, or a scalar that may be symbolic. */
export type Amount = number | Tensor;

export function known(amount: Amount): Dim {
  return typeof amount === "number" ? amount : knownNumber(amount);
}

/** Expects that no trace is running. */
export const read = (amount: Amount): number => known(amount) as number;

/** TensorFlow checks plain numbers in Python, and tensors in a kernel. */
function refusalOf(...amounts: readonly Amount[]): ErrorClass {
  return amounts.every((amount) => typeof amount === "number") ? ValueError : InvalidArgumentError;
}

export const pixels: Param<Amount> = {
  convert: (value, name, written) =>
    Number.isInteger(untypedInteger(value)) ? Number(value) : p.intScalar.convert(value, name, written),
};

export const real: Param<Amount> = {
  convert(value, name) {
    if (typeof value === "number" || value instanceof TypedNumber) return Number(value);
    const tensor = toDense(value, name, { hint: "float32", named: true });
    requireRank(tensor, name, 0, 0, InvalidArgumentError);
    requireDtype({ param: name, value: tensor }, ["float32", "float64"]);
    return tensor;
  },
};

/** A number that must be known at once, even in a trace. */
export const constant: Param<number> = {
  convert: (value, name, written) => {
    const amount = real.convert(value, name, written);
    return typeof amount === "number" ? amount : Number(amount.toList());
  },
};

function denseImage(value: unknown, name: string, hint?: "float32"): Tensor {
  if (!(value instanceof RaggedTensor)) return toDense(value, name, { hint });
  throw new ValueError(
    `\`${name}\` is a \`RaggedTensor\`, and of the image ops only \`tf.image.resize\` takes images of different sizes.`,
    { code: "not-dense", path: [name], fix: "Apply the op to each image before batching, or resize the batch first." },
    { marks: [{ param: name }] },
  );
}

/** One image or a batch. */
export const image: Param<Tensor> = { convert: (value, name) => denseImage(value, name) };

/** For an op that takes only floats. JavaScript cannot write `1.0`, so a literal of whole numbers is float32 here. */
export const floatImage: Param<Tensor> = { convert: (value, name) => denseImage(value, name, "float32") };

function sizeFault(size: Tensor, name: string): [problem: string, fix: string] | null {
  if (size.dtype !== "int32") {
    const rounding = isFloat(size.dtype) ? "A division or a scale gives floats. " : "";
    return [`holds ${size.dtype} values, but it must hold int32`, `${rounding}Use \`tf.cast(${name}, "int32")\`.`];
  }
  if (size.shape.isCompatibleWith([2])) return null;
  const channels = size.shape.isCompatibleWith([3]) ? `, without the channels: ${indexed(name, ":2")}` : "";
  return [
    `has the shape ${shapeText(size.shape.dims)}, but it must hold 2 numbers`,
    `Give \`[height, width]\`${channels}.`,
  ];
}

/** `[height, width]`. */
export const size: Param<Tensor> = {
  convert(value, name) {
    const open = Array.isArray(value) ? value.find((item) => item === null || item === undefined) : 0;
    const tensor = open === null ? null : toDense(value, name, { hint: "int32", named: true });
    const fault =
      tensor === null
        ? [`holds ${kindOf(open)}, as a static shape does where a size varies`, `Use ${indexed("tf.shape(x)", ":2")}.`]
        : sizeFault(tensor, name);
    if (fault === null) return tensor as Tensor;
    throw new ValueError(
      `\`${name}\` ${fault[0]}.`,
      { code: "bad-image-size", path: [name], fix: fault[1] },
      { marks: value instanceof Tensor ? [{ param: name }] : [] },
    );
  },
};

export function knownSize(size: Tensor): [height: Dim, width: Dim] {
  const [height = null, width = null] = knownNumbers(size) ?? [];
  return [height, width];
}

/** Refuses a known amount for which `holds` is false. */
export function requireAmount(
  name: string,
  amount: Amount,
  expected: string,
  holds: (value: number) => boolean,
  fix = `Give a number that is ${expected}.`,
  Refusal = refusalOf(amount),
): void {
  const actual = known(amount);
  if (actual === null || holds(actual)) return;
  throw new Refusal(`\`${name}\` is ${actual}, but it must be ${expected}.`, {
    code: "out-of-range",
    path: [name],
    expected,
    actual,
    fix,
  });
}

/** Dense floats, such as boxes. A literal of whole numbers is float32. */
export const floats: Param<Tensor> = { convert: (value, name) => toDense(value, name, { hint: "float32" }) };

/** One of a few named ways, such as an interpolation. `purpose` ends the sentence "names no way of ...". */
export function methodAmong<Method extends string>(
  methods: readonly Method[],
  Refusal: ErrorClass = ValueError,
  purpose = "resizing",
): Param<Method> {
  return {
    convert(value, name) {
      if (methods.includes(value as Method)) return value as Method;
      throw new Refusal(`\`${name}\` is ${kindOf(value)}, which names no way of ${purpose} here.`, {
        code: "unknown-method",
        path: [name],
        fix: `Use ${series(methods.map(quote), "or")}.`,
      });
    },
  };
}
