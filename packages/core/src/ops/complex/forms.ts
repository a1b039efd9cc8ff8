// The ops that take complex values, besides those that only move them.

import { type DType, isComplex, partDtype } from "../../dtypes/dtype.ts";
import { type ErrorClass, WrongTypeError } from "../../errors/errors.ts";
import { defineComplexForms } from "../../values/complex-forms.ts";
import { opNamed } from "../../values/define.ts";
import { invoke } from "../../values/dispatch.ts";
import type { Args } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import { operandsOf, requireDtype, requireSameDtype } from "../checks.ts";
import { zerosLike } from "../create/fill.ts";
import { add, divide, equal, logicalAnd, logicalOr, multiply, notEqual, subtract } from "../math/binary.ts";
import { cast } from "../math/cast.ts";
import { where } from "../math/select.ts";
import { cos, exp, negative, sin, square } from "../math/unary.ts";
import { complex, imag, magnitude, real } from "./parts.ts";

type Parts = [real: Tensor, imaginary: Tensor];
type Unary = { readonly x: Tensor };
type Binary = { readonly x: Tensor; readonly y: Tensor };

const partsOf = (value: Tensor): Parts => [real(value), imag(value)];
const fromReal = (value: Tensor): Tensor => complex(value, zerosLike(value));

function binary(formula: (x: Parts, y: Parts) => Tensor, Refusal?: ErrorClass): (args: Binary) => Tensor {
  return ({ x, y }) => {
    requireSameDtype(operandsOf({ x, y }), Refusal);
    return formula(partsOf(x), partsOf(y));
  };
}

const product = ([a, b]: Parts, [c, d]: Parts): Parts => [
  subtract(multiply(a, c), multiply(b, d)),
  add(multiply(a, d), multiply(b, c)),
];

function quotient(x: Parts, [c, d]: Parts): Tensor {
  const [[a, b], size] = [product(x, [c, negative(d)]), add(square(c), square(d))];
  return complex(divide(a, size), divide(b, size));
}

/** For an op that is linear in `param`, and so works on each part by itself. */
function partwise(name: string, param: string): (args: Args) => Tensor {
  return (args) => {
    const each = partsOf(args[param] as Tensor).map((part) => invoke(opNamed(name), { ...args, [param]: part }));
    return complex(...(each as Parts));
  };
}

/** For an op that fills a tensor with a real number. */
function filling(name: string, param?: string): (args: Args) => unknown {
  return (args) => {
    const like = param && { [param]: real(args[param] as Tensor) };
    const dtype = (args.dtype ?? (args[param as string] as Tensor).dtype) as DType;
    const filled = invoke(opNamed(name), { ...args, ...like, dtype: partDtype(dtype) }) as Tensor;
    return isComplex(dtype) ? fromReal(filled) : filled;
  };
}

const NATIVE = `angle complex.magnitude constant convertToTensor ensureShape identity imag rank real shape signal.fft
  signal.fft2d signal.ifft signal.ifft2d signal.irfft size`.split(/\s+/);

defineComplexForms({
  ...Object.fromEntries(NATIVE.map((name) => [name, null])),
  abs: ({ x }: Unary) => magnitude(x),
  add: binary(([a, b], [c, d]) => complex(add(a, c), add(b, d))),
  cast({ x, dtype }: Unary & { dtype: DType }) {
    if (!isComplex(dtype)) return cast(real(x), dtype);
    const part = (value: Tensor): Tensor => cast(value, partDtype(dtype));
    return isComplex(x.dtype) ? complex(part(real(x)), part(imag(x))) : fromReal(part(x));
  },
  divide: binary(quotient, WrongTypeError),
  equal: binary(([a, b], [c, d]) => logicalAnd(equal(a, c), equal(b, d))),
  exp({ x }: Unary) {
    const [size, phase] = [exp(real(x)), imag(x)];
    // An infinite size would turn a phase of 0 into NaN.
    return complex(multiply(size, cos(phase)), where(equal(phase, 0), phase, multiply(size, sin(phase))));
  },
  multiply: binary((x, y) => complex(...product(x, y))),
  negative: partwise("negative", "x"),
  notEqual: binary(([a, b], [c, d]) => logicalOr(notEqual(a, c), notEqual(b, d))),
  ones: filling("ones"),
  onesLike: filling("onesLike", "input"),
  reduceMean: partwise("reduceMean", "inputTensor"),
  reduceSum: partwise("reduceSum", "inputTensor"),
  square: ({ x }: Unary) => complex(...product(partsOf(x), partsOf(x))),
  subtract: binary(([a, b], [c, d]) => complex(subtract(a, c), subtract(b, d))),
  where({ condition, x, y }: { condition: Tensor } & Partial<Binary>) {
    if (!x || !y) return where(magnitude(condition));
    requireDtype({ param: "condition", value: condition }, ["bool"]);
    return binary(([a, b], [c, d]) => complex(where(condition, a, c), where(condition, b, d)))({ x, y });
  },
  zeros: filling("zeros"),
  zerosLike: filling("zerosLike", "input"),
});
