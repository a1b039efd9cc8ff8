import { type DType, FLOAT_DTYPES, NUMBER_DTYPES, SIGNED_DTYPES } from "../../dtypes/dtype.ts";
import { type Arithmetic, mapUnary } from "../../kernels/math/elementwise.ts";
import * as unary from "../../kernels/math/unary.ts";
import { type AnySpec, type AnyTensor, build, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { makeSparse, SparseTensor } from "../../values/sparse-tensor.ts";
import { Tensor } from "../../values/tensor.ts";
import { requireDtype } from "../checks.ts";
import { cellsOf, sameCell } from "../origins.ts";
import * as p from "../params.ts";

/** Works cell by cell, and keeps the shape. */
export type UnaryOp = <T extends AnyTensorLike>(x: T) => SameKind<T>;
/** It sends 0 to 0, so it also works on the stored values of a sparse tensor. */
export type SparseUnaryOp = UnaryOp & ((x: SparseTensor) => SparseTensor);

export function defineUnary(
  name: string,
  python: readonly string[],
  arithmetic: Arithmetic,
  dtypes: readonly DType[],
  gives?: "bool",
  param = "x",
): UnaryOp {
  return defineOp({
    name,
    python,
    params: { [param]: dtypes === FLOAT_DTYPES ? p.floats : p.tensor },
    spec(args) {
      const value: AnyTensor = args[param];
      requireDtype({ param, value }, dtypes);
      return specLike(value, { dtype: gives ?? value.dtype });
    },
    run(args, spec) {
      const { tree, dtype } = args[param];
      return build(spec, { levels: tree.levels, storage: mapUnary(arithmetic, tree.storage, dtype, spec.dtype) });
    },
    origin: sameCell(param),
  });
}

export function defineSparseUnary(
  name: string,
  python: readonly string[],
  arithmetic: Arithmetic,
  dtypes: readonly DType[],
): SparseUnaryOp {
  const others = dtypes === FLOAT_DTYPES ? p.floats : p.tensor;
  const x: Param<AnyTensor | SparseTensor> = {
    ...others,
    convert: (value, ...rest) => (value instanceof SparseTensor ? value : others.convert(value, ...rest)),
  };
  return defineOp({
    name,
    python,
    params: { x },
    spec({ x: value }) {
      requireDtype({ param: "x", value }, dtypes);
      return value instanceof SparseTensor ? value.spec : specLike(value);
    },
    run({ x: value }, spec) {
      const storage = mapUnary(arithmetic, cellsOf(value), value.dtype);
      if (!(value instanceof SparseTensor)) return build(spec as AnySpec, { levels: value.tree.levels, storage });
      return makeSparse(value.spec, { ...value.contents, values: new Tensor(value.contents.values.spec, storage) });
    },
    origin: sameCell("x"),
  });
}

/** The absolute value of each cell. */
export const abs: SparseUnaryOp = defineSparseUnary("abs", ["abs", "math.abs"], unary.abs, SIGNED_DTYPES);
/** `-x`, cell by cell. */
export const negative: SparseUnaryOp = defineSparseUnary(
  "negative",
  ["negative", "math.negative"],
  unary.negative,
  SIGNED_DTYPES,
);
/** -1, 0 or 1 for each cell. */
export const sign: SparseUnaryOp = defineSparseUnary("sign", ["sign", "math.sign"], unary.sign, SIGNED_DTYPES);
/** `x * x`, cell by cell. */
export const square: SparseUnaryOp = defineSparseUnary(
  "square",
  ["square", "math.square"],
  unary.square,
  NUMBER_DTYPES,
);
/** The nearest whole number to each cell; halves go to the even one. */
export const round: UnaryOp = defineUnary("round", ["round", "math.round"], unary.round, NUMBER_DTYPES);
/** Each cell rounded down. */
export const floor: UnaryOp = defineUnary("floor", ["floor", "math.floor"], unary.floor, FLOAT_DTYPES);
/** Each cell rounded up. */
export const ceil: UnaryOp = defineUnary("ceil", ["math.ceil"], unary.ceil, FLOAT_DTYPES);
/** The square root of each cell. */
export const sqrt: SparseUnaryOp = defineSparseUnary("sqrt", ["sqrt", "math.sqrt"], unary.sqrt, FLOAT_DTYPES);
/** One over the square root of each cell. */
export const rsqrt: UnaryOp = defineUnary("rsqrt", ["math.rsqrt"], unary.rsqrt, FLOAT_DTYPES);
/** One over each cell. */
export const reciprocal: UnaryOp = defineUnary("reciprocal", ["math.reciprocal"], unary.reciprocal, FLOAT_DTYPES);
/** e to the power of each cell. */
export const exp: UnaryOp = defineUnary("exp", ["exp", "math.exp"], unary.exp, FLOAT_DTYPES);
/** The natural logarithm of each cell. */
export const log: UnaryOp = defineUnary("log", ["math.log"], unary.log, FLOAT_DTYPES);
/** The natural logarithm of one more than each cell. */
export const log1p: UnaryOp = defineUnary("log1p", ["math.log1p"], unary.log1p, FLOAT_DTYPES);
/** The sine of each cell. */
export const sin: UnaryOp = defineUnary("sin", ["sin", "math.sin"], unary.sin, FLOAT_DTYPES);
/** The cosine of each cell. */
export const cos: UnaryOp = defineUnary("cos", ["cos", "math.cos"], unary.cos, FLOAT_DTYPES);
/** The hyperbolic tangent of each cell. */
export const tanh: SparseUnaryOp = defineSparseUnary(
  "tanh",
  ["tanh", "math.tanh", "nn.tanh"],
  unary.tanh,
  FLOAT_DTYPES,
);
/** `1 / (1 + exp(-x))`, cell by cell. */
export const sigmoid: UnaryOp = defineUnary(
  "sigmoid",
  ["sigmoid", "math.sigmoid", "nn.sigmoid"],
  unary.sigmoid,
  FLOAT_DTYPES,
);
/** Whether each cell is NaN. */
export const isNan: UnaryOp = defineUnary("isNan", ["math.is_nan"], unary.nan, FLOAT_DTYPES, "bool");
/** Whether each cell is infinite. */
export const isInf: UnaryOp = defineUnary("isInf", ["math.is_inf"], unary.infinite, FLOAT_DTYPES, "bool");
/** Whether each cell is neither NaN nor infinite. */
export const finite: UnaryOp = defineUnary("isFinite", ["math.is_finite"], unary.finite, FLOAT_DTYPES, "bool");
/** The opposite of each boolean. */
export const logicalNot: UnaryOp = defineUnary("logicalNot", ["logical_not", "math.logical_not"], unary.logicalNot, [
  "bool",
]);
/** Each cell, or 0 where it is negative. */
export const relu: UnaryOp = defineUnary("nn.relu", ["nn.relu"], unary.relu, NUMBER_DTYPES, undefined, "features");
