// The rarer functions that work cell by cell.
import { FLOAT_DTYPES } from "../../dtypes/dtype.ts";
import { snakeCase } from "../../errors/language.ts";
import * as arithmetic from "../../kernels/math/arithmetic.ts";
import * as integers from "../../kernels/math/integers.ts";
import * as special from "../../kernels/math/special.ts";
import * as unary from "../../kernels/math/unary.ts";
import { defineComposite } from "../../values/compose.ts";
import { elementwise } from "./broadcasting.ts";
import { type BinaryOp, defineBinary, strictOperand } from "./define-binary.ts";
import { noZero } from "./integer-checks.ts";
import { defineSparseUnary, defineUnary, type SparseUnaryOp, type UnaryOp } from "./unary.ts";

function underMath(name: string, compute: (x: number) => number): UnaryOp {
  return defineUnary(name, [`math.${snakeCase(name)}`], special.ofOneFloat(compute), FLOAT_DTYPES);
}

function trigonometric(
  name: "tan" | "asin" | "acos" | "atan" | "sinh" | "cosh" | "asinh" | "acosh" | "atanh",
): UnaryOp {
  return defineUnary(name, [name, `math.${name}`], special.ofOneFloat(Math[name]), FLOAT_DTYPES);
}

function ofTwoFloats(
  name: string,
  compute: (x: number, y: number) => number,
  python = [`math.${snakeCase(name)}`],
): BinaryOp {
  return defineBinary({ name, python, verb: "combine", arithmetic: special.ofFloats(compute), dtypes: FLOAT_DTYPES });
}

/** The tangent of each cell. */
export const tan: UnaryOp = trigonometric("tan");
/** The angle whose sine is each cell. */
export const asin: UnaryOp = trigonometric("asin");
/** The angle whose cosine is each cell. */
export const acos: UnaryOp = trigonometric("acos");
/** The angle whose tangent is each cell. */
export const atan: UnaryOp = trigonometric("atan");
/** The hyperbolic sine of each cell. */
export const sinh: UnaryOp = trigonometric("sinh");
/** The hyperbolic cosine of each cell. */
export const cosh: UnaryOp = trigonometric("cosh");
/** The inverse of `sinh`. */
export const asinh: UnaryOp = trigonometric("asinh");
/** The inverse of `cosh`. */
export const acosh: UnaryOp = trigonometric("acosh");
/** The inverse of `tanh`. */
export const atanh: UnaryOp = trigonometric("atanh");
/** `exp(x) - 1`, the inverse of `log1p`. */
export const expm1: UnaryOp = underMath("expm1", Math.expm1);
/** `1 - erf(x)`, exact for large `x` too. */
export const erfc: UnaryOp = underMath("erfc", special.erfc);
/** The inverse of `erf`. */
export const erfinv: UnaryOp = underMath("erfinv", special.erfinv);
/** The logarithm of the absolute value of the gamma function. */
export const lgamma: UnaryOp = underMath("lgamma", special.lgamma);
/** `log(sigmoid(x))`, cell by cell. */
export const logSigmoid: UnaryOp = underMath("logSigmoid", (x) => -special.softplus(-x));
/** One over each cell, but 0 for 0. */
export const reciprocalNoNan: UnaryOp = underMath("reciprocalNoNan", (x) => (x === 0 ? 0 : 1 / x));
/** The error function of each cell. */
export const erf: SparseUnaryOp = defineSparseUnary("erf", ["math.erf"], special.ofOneFloat(special.erf), FLOAT_DTYPES);
/** The nearest whole number to each float; halves go to the even one. */
export const rint: UnaryOp = defineUnary("rint", ["math.rint"], unary.round, FLOAT_DTYPES);
/** `log(1 + exp(x))`, cell by cell. */
export const softplus: UnaryOp = defineUnary(
  "softplus",
  ["math.softplus", "nn.softplus"],
  special.ofOneFloat(special.softplus),
  FLOAT_DTYPES,
  undefined,
  "features",
);

/** `x * y`, but 0 where `y` is 0, even if `x` is NaN or infinite. */
export const multiplyNoNan: BinaryOp = ofTwoFloats("multiplyNoNan", (x, y) => (y === 0 ? 0 : x * y));
/** `x * log(y)`, but 0 where `x` is 0. */
export const xlogy: BinaryOp = ofTwoFloats("xlogy", (x, y) => (x === 0 ? 0 : x * Math.log(y)));
/** `x * log1p(y)`, but 0 where `x` is 0. */
export const xlog1py: BinaryOp = ofTwoFloats("xlog1py", (x, y) => (x === 0 ? 0 : x * Math.log1p(y)));
/** `x / y`, but 0 where `x` is 0. */
export const xdivy: BinaryOp = ofTwoFloats("xdivy", (x, y) => (x === 0 ? 0 : x / y));

const angle = ofTwoFloats("atan2.angle", (x, y) => Math.atan2(y, x), []);

/**
 * The angle of the point `(x, y)`, from -π to π. `y` comes first.
 * @example tf.atan2([0.5], [-0.5]) // [2.356]
 */
export const atan2: BinaryOp = defineComposite({
  name: "atan2",
  python: ["atan2", "math.atan2"],
  params: { y: strictOperand("y", "x"), x: strictOperand("y", "x") },
  origin: elementwise("y", "x"),
  run: ({ y, x }) => angle(x, y),
});

/** `x / y` for floats only. */
export const realdiv: BinaryOp = defineBinary({
  name: "realdiv",
  python: ["realdiv"],
  verb: "divide",
  symbol: "÷",
  arithmetic: arithmetic.divide,
  dtypes: FLOAT_DTYPES,
});
/** `x / y` rounded toward zero, as in C. */
export const truncatediv: BinaryOp = defineBinary({
  name: "truncatediv",
  python: ["truncatediv"],
  verb: "divide",
  arithmetic: integers.truncatediv,
  check: noZero,
});
/** The remainder of `truncatediv`, which has the sign of `x`. */
export const truncatemod: BinaryOp = defineBinary({
  name: "truncatemod",
  python: ["truncatemod"],
  verb: "divide",
  arithmetic: integers.truncatemod,
  dtypes: ["int32", "int64", "float32", "float64"],
  check: noZero,
});
