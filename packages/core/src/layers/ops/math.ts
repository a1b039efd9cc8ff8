// The arithmetic of `keras.ops`.

import * as binary from "../../ops/math/binary.ts";
import { argmax as argmaxOf } from "../../ops/math/order.ts";
import { reduceMax, reduceMean, reduceMin, reduceSum } from "../../ops/math/reduce.ts";
import { where as choose, clipByValue } from "../../ops/math/select.ts";
import * as unary from "../../ops/math/unary.ts";
import * as p from "../../ops/params.ts";
import { identity } from "../../ops/shape/identity.ts";
import { reshape } from "../../ops/shape/reshape.ts";
import { defineComposite } from "../../values/compose.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import { castTo } from "../inputs.ts";
import { beside, floating, promoted, summable, typed } from "./dtypes.ts";

type Unary = (x: TensorLike) => Tensor;
type Binary = (x1: TensorLike, x2: TensorLike) => Tensor;
type Axes = { axis?: number | readonly number[] | null; keepdims?: boolean };
type Reduction = (x: TensorLike, options?: Axes) => Tensor;

function defineUnary(name: string, apply: (x: Tensor) => unknown): Unary {
  return defineComposite({
    name: `keras.ops.${name}`,
    pythonParams: "...",
    params: { x: p.dense },
    run: ({ x }) => apply(x),
  });
}

function defineBinary(name: string, apply: (x1: Tensor, x2: Tensor) => unknown): Binary {
  return defineComposite({
    name: `keras.ops.${name}`,
    pythonParams: "...",
    params: { x1: beside("x2"), x2: beside("x1") },
    run: ({ x1, x2 }) => apply(...(promoted(x1, x2) as [Tensor, Tensor])),
  });
}

function defineReduction(name: string, apply: (x: Tensor, axes: Axes) => unknown, pythonParams = "..."): Reduction {
  return defineComposite({
    name: `keras.ops.${name}`,
    pythonParams,
    params: { x: p.dense },
    options: { axis: p.optional(p.axes), keepdims: p.flag },
    run: ({ x, axis, keepdims }) => apply(x, { axis, keepdims }),
  });
}

/** The sum of each pair of cells, in the wider of the two dtypes. */
export const add: Binary = defineBinary("add", binary.add);
/** The difference of each pair of cells, in the wider of the two dtypes. */
export const subtract: Binary = defineBinary("subtract", binary.subtract);
/** The product of each pair of cells, in the wider of the two dtypes. */
export const multiply: Binary = defineBinary("multiply", binary.multiply);
/** The smaller of each pair of cells, in the wider of the two dtypes. */
export const minimum: Binary = defineBinary("minimum", binary.minimum);
/** The larger of each pair of cells, in the wider of the two dtypes. */
export const maximum: Binary = defineBinary("maximum", binary.maximum);
/** The quotient of each pair of cells. Integers give float32. */
export const divide: Binary = defineBinary("divide", (x1, x2) => binary.divide(floating(x1), floating(x2)));
/** Whether each cell of `x1` equals that of `x2`. */
export const equal: Binary = defineBinary("equal", binary.equal);
/** Whether each cell of `x1` differs from that of `x2`. */
export const notEqual: Binary = defineBinary("notEqual", binary.notEqual);
/** Whether each cell of `x1` is below that of `x2`. */
export const less: Binary = defineBinary("less", binary.less);
/** Whether each cell of `x1` is above that of `x2`. */
export const greater: Binary = defineBinary("greater", binary.greater);

/** Each value without its sign. */
export const abs: Unary = defineUnary("abs", (x) => (x.dtype.startsWith("uint") ? identity(x) : unary.abs(x)));
/** The square root of each value. Integers give float32. */
export const sqrt: Unary = defineUnary("sqrt", (x) => unary.sqrt(floating(x)));
/** e to the power of each value. Integers give float32. */
export const exp: Unary = defineUnary("exp", (x) => unary.exp(floating(x)));
/** The natural logarithm of each value. Integers give float32. */
export const log: Unary = defineUnary("log", (x) => unary.log(floating(x)));
/** Each value rounded down. Integers give float32. */
export const floor: Unary = defineUnary("floor", (x) => unary.floor(floating(x)));
/** Each value rounded up. Integers give float32. */
export const ceil: Unary = defineUnary("ceil", (x) => unary.ceil(floating(x)));

/** The sum along `axis`, or of all cells. */
export const sum: Reduction = defineReduction("sum", (x, axes) => reduceSum(summable(x), axes));
/** The mean along `axis`, or of all cells. Integers give float32. */
export const mean: Reduction = defineReduction("mean", (x, axes) => reduceMean(floating(x), axes));
/** The largest value along `axis`, or of all cells. */
export const max: Reduction = defineReduction("max", reduceMax, "... initial=None");
/** The smallest value along `axis`, or of all cells. */
export const min: Reduction = defineReduction("min", reduceMin, "... initial=None");

/**
 * The int32 position of the largest value along `axis`, or among all cells.
 * @example tf.keras.ops.argmax([[1, 2], [4, 3]]) // 2
 */
export const argmax: (x: TensorLike, options?: { axis?: number | null }) => Tensor = defineComposite({
  name: "keras.ops.argmax",
  pythonParams: "... keepdims=False",
  params: { x: p.dense },
  options: { axis: p.optional(p.int) },
  run: ({ x, axis }) => argmaxOf(axis === null ? reshape(x, [-1]) : x, { axis: axis ?? 0, outputType: "int32" }),
});

/**
 * Rounds to whole numbers, and a half to the even one.
 * @example tf.keras.ops.round([0.5, 1.5]) // [0, 2]
 */
export const round: Unary = defineComposite({
  name: "keras.ops.round",
  pythonParams: "... decimals=0",
  params: { x: p.dense },
  run: ({ x }) => unary.round(x),
});

/**
 * Keeps each value between two limits.
 * @example tf.keras.ops.clip([1, 5, 9], 2, 6) // [2, 5, 6]
 */
export const clip: (x: TensorLike, xMin: TensorLike, xMax: TensorLike) => Tensor = defineComposite({
  name: "keras.ops.clip",
  pythonParams: "...",
  params: { x: typed, xMin: p.filler("x"), xMax: p.filler("x") },
  run: ({ x, xMin, xMax }) => clipByValue(x, xMin, xMax),
});

/**
 * Takes `x1` where the condition holds, and `x2` elsewhere.
 * @example tf.keras.ops.where([true, false], 1, 0) // [1, 0]
 */
export const where: (condition: TensorLike, x1: TensorLike, x2: TensorLike) => Tensor = defineComposite({
  name: "keras.ops.where",
  pythonParams: "...",
  params: { condition: p.dense, x1: beside("x2"), x2: beside("x1") },
  run: ({ condition, x1, x2 }) => choose(castTo(condition, "bool"), ...(promoted(x1, x2) as [Tensor, Tensor])),
});
