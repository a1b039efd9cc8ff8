import { type DType, FLOAT_DTYPES, NUMBER_DTYPES, SIGNED_DTYPES } from "../../dtypes/dtype.ts";
import * as arithmetic from "../../kernels/arithmetic.ts";
import { mapUnary, type Unary } from "../../kernels/elementwise.ts";
import { type AnyTensor, build, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind } from "../../values/literal.ts";
import { requireDtype } from "../checks.ts";
import { sameCell } from "../origins.ts";
import * as p from "../params.ts";

/** Works cell by cell, and keeps the shape. */
export type UnaryOp = <T extends AnyTensorLike>(x: T) => SameKind<T>;

function defineUnary(name: string, unary: Unary, dtypes: readonly DType[], gives?: "bool", param = "x"): UnaryOp {
  return defineOp({
    name,
    params: { [param]: dtypes === FLOAT_DTYPES ? p.floats : p.tensor },
    spec(args) {
      const value: AnyTensor = args[param];
      requireDtype({ param, value }, dtypes);
      return specLike(value, { dtype: gives ?? value.dtype });
    },
    run(args, spec) {
      const { tree, dtype } = args[param];
      return build(spec, { levels: tree.levels, storage: mapUnary(unary, tree.storage, dtype, spec.dtype) });
    },
    origin: sameCell(param),
  });
}

const defineFloat = (name: string, float: (x: number) => number): UnaryOp => defineUnary(name, { float }, FLOAT_DTYPES);
const defineTest = (name: string, holds: (x: number) => boolean): UnaryOp =>
  defineUnary(name, { float: (x) => Number(holds(x)) }, FLOAT_DTYPES, "bool");

/** The absolute value of each cell. */
export const abs: UnaryOp = defineUnary("abs", arithmetic.abs, SIGNED_DTYPES);
/** `-x`, cell by cell. */
export const negative: UnaryOp = defineUnary("negative", arithmetic.negative, SIGNED_DTYPES);
/** -1, 0 or 1 for each cell. */
export const sign: UnaryOp = defineUnary("sign", arithmetic.sign, SIGNED_DTYPES);
/** `x * x`, cell by cell. */
export const square: UnaryOp = defineUnary("square", arithmetic.square, NUMBER_DTYPES);
/** The nearest whole number to each cell; halves go to the even one. */
export const round: UnaryOp = defineUnary("round", arithmetic.round, NUMBER_DTYPES);
/** Each cell rounded down. */
export const floor: UnaryOp = defineFloat("floor", Math.floor);
/** Each cell rounded up. */
export const ceil: UnaryOp = defineFloat("ceil", Math.ceil);
/** The square root of each cell. */
export const sqrt: UnaryOp = defineFloat("sqrt", Math.sqrt);
/** One over the square root of each cell. */
export const rsqrt: UnaryOp = defineFloat("rsqrt", (x) => 1 / Math.sqrt(x));
/** One over each cell. */
export const reciprocal: UnaryOp = defineFloat("reciprocal", (x) => 1 / x);
/** e to the power of each cell. */
export const exp: UnaryOp = defineFloat("exp", Math.exp);
/** The natural logarithm of each cell. */
export const log: UnaryOp = defineFloat("log", Math.log);
/** The natural logarithm of one more than each cell. */
export const log1p: UnaryOp = defineFloat("log1p", Math.log1p);
/** The sine of each cell. */
export const sin: UnaryOp = defineFloat("sin", Math.sin);
/** The cosine of each cell. */
export const cos: UnaryOp = defineFloat("cos", Math.cos);
/** The hyperbolic tangent of each cell. */
export const tanh: UnaryOp = defineFloat("tanh", Math.tanh);
/** `1 / (1 + exp(-x))`, cell by cell. */
export const sigmoid: UnaryOp = defineFloat("sigmoid", (x) => 1 / (1 + Math.exp(-x)));
/** Whether each cell is NaN. */
export const isNan: UnaryOp = defineTest("isNan", Number.isNaN);
/** Whether each cell is infinite. */
export const isInf: UnaryOp = defineTest("isInf", (x) => Math.abs(x) === Number.POSITIVE_INFINITY);
/** Whether each cell is neither NaN nor infinite. */
export const finite: UnaryOp = defineTest("isFinite", Number.isFinite);
/** The opposite of each boolean. */
export const logicalNot: UnaryOp = defineUnary("logicalNot", { float: (x) => 1 - x }, ["bool"]);
/** Each cell, or 0 where it is negative. */
export const relu: UnaryOp = defineUnary("nn.relu", arithmetic.relu, NUMBER_DTYPES, undefined, "features");
