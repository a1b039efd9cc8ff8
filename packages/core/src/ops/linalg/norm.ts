// Lengths of vectors, and scaling by them.
import { FLOAT_DTYPES, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { unsupported, ValueError } from "../../errors/errors.ts";
import { kindOf } from "../../errors/words.ts";
import { defineComposite } from "../../values/compose.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import { type Tuple, tuple } from "../../values/tuple.ts";
import { badArgument } from "../bad-argument.ts";
import { requireDtype } from "../checks.ts";
import { divide, maximum, multiply, pow } from "../math/binary.ts";
import { reduceMax, reduceSum } from "../math/reduce.ts";
import { abs, rsqrt, sqrt, square } from "../math/unary.ts";
import * as p from "../params.ts";
import { squeeze } from "../shape/squeeze.ts";

type Order = number | "euclidean" | "fro";
type Axes = number | readonly number[] | null;

const order: Param<Order> = {
  convert(value, name, written) {
    if (value === "euclidean" || value === "fro") return value;
    const power = typeof value === "string" ? 0 : p.number.convert(value, name, written);
    if (power > 0) return power;
    const fix = 'Use a positive number, infinity, "euclidean", or "fro" for matrices.';
    throw badArgument(
      name,
      `\`${name}\` is ${kindOf(value)}, which names no norm.`,
      { code: "unknown-choice", fix },
      ValueError,
    );
  },
};

const normOptions = { ord: p.withDefault(order, "euclidean"), axis: p.optional(p.axes) };

function checkNorm(ord: Order, axis: readonly number[] | null): void {
  if (axis !== null && axis.length > 1 && (axis.length > 2 || axis[0] === axis[1])) {
    const fix = "Name one axis for vectors, or two different ones for matrices.";
    throw badArgument("axis", `\`axis\` is \`[${axis.join(", ")}]\`.`, { code: "wrong-length", fix }, ValueError);
  }
  const ofMatrices = axis?.length === 2;
  if (ofMatrices && ord === 2)
    throw unsupported(
      "option",
      "the spectral norm of a matrix",
      'For the root of the sum of squares, use `ord: "fro"`.',
    );
  if (ofMatrices ? typeof ord === "string" || ord === 1 || ord === Infinity : ord !== "fro") return;
  const problem = `A ${ofMatrices ? "matrix" : "vector"} has no norm of the order ${ord}.`;
  throw badArgument("ord", problem, { code: "unknown-choice", fix: 'Use 1, infinity or "euclidean".' }, ValueError);
}

/** Keeps the reduced axes. */
function lengths(tensor: Tensor, ord: Order, axis: readonly number[] | null): Tensor {
  checkNorm(ord, axis);
  requireDtype({ param: "tensor", value: tensor }, ord === 1 || ord === Infinity ? NUMBER_DTYPES : FLOAT_DTYPES);
  const over = (axes: Axes) => ({ axis: axes, keepdims: true });
  if (typeof ord === "string" || ord === 2) return sqrt(reduceSum(square(tensor), over(axis)));
  const sizes = abs(tensor);
  if (axis?.length === 2) {
    const [summed, largest] = ord === 1 ? axis : axis.toReversed();
    return reduceMax(reduceSum(sizes, over(summed)), over(largest));
  }
  if (ord === 1) return reduceSum(sizes, over(axis));
  return ord === Infinity ? reduceMax(sizes, over(axis)) : pow(reduceSum(pow(sizes, ord), over(axis)), 1 / ord);
}

/**
 * The length of the vectors along `axis`, or of all the cells as one vector. Two axes give the norms of matrices.
 * @example tf.norm([3, 4]) // 5
 */
export const norm: (tensor: TensorLike, options?: { ord?: Order; axis?: Axes; keepdims?: boolean }) => Tensor =
  defineComposite({
    name: "norm",
    python: ["norm", "linalg.norm"],
    params: { tensor: p.denseFloats },
    options: { ...normOptions, keepdims: p.flag },
    run({ tensor, ord, axis, keepdims }) {
      const kept = lengths(tensor, ord, axis);
      return keepdims ? kept : squeeze(kept, { axis: axis ?? undefined });
    },
  });

/**
 * The tensor divided by its `norm`, and that norm.
 * @example tf.linalg.normalize([3, 4]) // [0.6, 0.8] and [5]
 */
export const normalize: (tensor: TensorLike, options?: { ord?: Order; axis?: Axes }) => Tuple<[Tensor, Tensor]> =
  defineComposite({
    name: "linalg.normalize",
    params: { tensor: p.denseFloats },
    options: normOptions,
    run({ tensor, ord, axis }) {
      const kept = lengths(tensor, ord, axis);
      return tuple(divide(tensor, kept), kept);
    },
  });

/**
 * Scales the vectors along `axis` to length 1. `epsilon` is the least squared length that it divides by.
 * @example tf.l2Normalize([3, 4]) // [0.6, 0.8]
 */
export const l2Normalize: (x: TensorLike, options?: { axis?: Axes; epsilon?: number }) => Tensor = defineComposite({
  name: "l2Normalize",
  python: ["math.l2_normalize", "linalg.l2_normalize", "nn.l2_normalize"],
  pythonParams: "... name dim",
  params: { x: p.denseFloats },
  options: { axis: p.optional(p.axes), epsilon: p.withDefault(p.number, 1e-12) },
  run({ x, axis, epsilon }) {
    requireDtype({ param: "x", value: x }, FLOAT_DTYPES);
    return multiply(x, rsqrt(maximum(reduceSum(square(x), { axis, keepdims: true }), epsilon)));
  },
});

/**
 * Shrinks the vectors along `axes` that are longer than `clipNorm` to that length.
 * @example tf.clipByNorm([3, 4], 1) // [0.6, 0.8]
 */
export const clipByNorm: (t: TensorLike, clipNorm: TensorLike, options?: { axes?: Axes }) => Tensor = defineComposite({
  name: "clipByNorm",
  params: { t: p.denseFloats, clipNorm: p.floatsLike("t") },
  options: { axes: p.optional(p.axes) },
  run({ t, clipNorm, axes }) {
    requireDtype({ param: "t", value: t }, FLOAT_DTYPES);
    const length = sqrt(reduceSum(square(t), { axis: axes, keepdims: true }));
    return divide(multiply(t, clipNorm), maximum(length, clipNorm));
  },
});
