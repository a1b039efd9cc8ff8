// Reductions and tests that a few other ops make up.
import { FLOAT_DTYPES, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { ValueError, WrongTypeError } from "../../errors/errors.ts";
import { snakeCase } from "../../errors/language.ts";
import { defineComposite } from "../../values/compose.ts";
import type { AnyTensorLike, SameKind, TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import { type Tuple, tuple } from "../../values/tuple.ts";
import { requireDtype, requireRank } from "../checks.ts";
import { zerosLike } from "../create/fill.ts";
import * as p from "../params.ts";
import { reshape } from "../shape/reshape.ts";
import { shape } from "../shape/shape.ts";
import { add, equal, less, lessEqual, multiply, subtract } from "./binary.ts";
import { cast } from "./cast.ts";
import { type ReduceOptions, reduceAll, reduceMax, reduceMean, reduceSum, reduceVariance } from "./reduce.ts";
import { requireSoftmaxAxis } from "./scan.ts";
import { where } from "./select.ts";
import { exp, finite, log, sqrt, square } from "./unary.ts";

/** The largest value along `axis`, or 0 where that is not finite. Taking it off first keeps `exp` from overflowing. */
function peakOf(values: Tensor, axis: ReduceOptions["axis"]): Tensor {
  const largest = reduceMax(values, { axis, keepdims: true });
  return where(finite(largest), largest, 0);
}

/**
 * `log(reduceSum(exp(x)))`, without overflow.
 * @example tf.reduceLogsumexp([1000, 1000]) // 1000.69
 */
export const reduceLogsumexp: (inputTensor: TensorLike, options?: ReduceOptions) => Tensor = defineComposite({
  name: "reduceLogsumexp",
  python: ["reduce_logsumexp", "math.reduce_logsumexp"],
  params: { inputTensor: p.denseFloats },
  options: { axis: p.optional(p.axes), keepdims: p.flag },
  run({ inputTensor, axis, keepdims }) {
    requireDtype({ param: "inputTensor", value: inputTensor }, FLOAT_DTYPES);
    const peak = peakOf(inputTensor, axis);
    const sums = log(reduceSum(exp(subtract(inputTensor, peak)), { axis, keepdims }));
    return add(sums, reshape(peak, shape(sums)));
  },
});

/** The logarithm of `softmax`, along the last axis unless `axis` says otherwise. */
export const logSoftmax: (logits: TensorLike, options?: { axis?: number }) => Tensor = defineComposite({
  name: "logSoftmax",
  python: ["math.log_softmax", "nn.log_softmax"],
  params: { logits: p.denseFloats },
  options: { axis: p.withDefault(p.int, -1) },
  run({ logits, axis }) {
    requireDtype({ param: "logits", value: logits }, FLOAT_DTYPES);
    requireSoftmaxAxis(logits, axis);
    const shifted = subtract(logits, reduceMax(logits, { axis, keepdims: true }));
    return subtract(shifted, log(reduceSum(exp(shifted), { axis, keepdims: true })));
  },
});

/**
 * The mean and the variance along `axes`.
 * @example tf.nn.moments([[1, 2], [3, 6]], [0]) // [2, 4] and [1, 4]
 */
export const moments: (
  x: TensorLike,
  axes: number | readonly number[] | null,
  options?: { keepdims?: boolean },
) => Tuple<[Tensor, Tensor]> = defineComposite({
  name: "nn.moments",
  pythonParams: "x axes shift keepdims name",
  params: { x: p.denseFloats, axes: { ...p.optional(p.axes), optional: false } },
  options: { keepdims: p.flag },
  run({ x, axes: axis, keepdims }) {
    requireDtype({ param: "x", value: x }, FLOAT_DTYPES);
    return tuple(reduceMean(x, { axis, keepdims }), reduceVariance(x, { axis, keepdims }));
  },
});

/** The square root of the sum of the squares along `axis`. */
export const reduceEuclideanNorm: (inputTensor: TensorLike, options?: ReduceOptions) => Tensor = defineComposite({
  name: "reduceEuclideanNorm",
  python: ["math.reduce_euclidean_norm"],
  params: { inputTensor: p.denseFloats },
  options: { axis: p.optional(p.axes), keepdims: p.flag },
  run({ inputTensor, ...options }) {
    requireDtype({ param: "inputTensor", value: inputTensor }, NUMBER_DTYPES);
    return cast(sqrt(cast(reduceSum(square(inputTensor), options), "float64")), inputTensor.dtype);
  },
});

/** The share of the cells that are zero, as a float32. */
export const zeroFraction: (value: TensorLike) => Tensor = defineComposite({
  name: "zeroFraction",
  python: ["math.zero_fraction", "nn.zero_fraction"],
  params: { value: p.dense },
  run: ({ value }) => reduceMean(cast(equal(value, zerosLike(value)), "float32")),
});

/**
 * The polynomial with these coefficients, from the highest power down, at each cell of `x`.
 * @example tf.polyval([2, 0, 1], [3]) // [19]
 */
export const polyval: (coeffs: readonly TensorLike[], x: TensorLike) => Tensor = defineComposite({
  name: "polyval",
  python: ["math.polyval"],
  params: { coeffs: p.listOf(p.unaided(p.denseOperand("x", "coeffs"))), x: p.unaided(p.denseOperand("x", "coeffs")) },
  run: ({ coeffs, x }) =>
    coeffs.length === 0 ? zerosLike(x) : coeffs.reduce((sum, next) => add(next, multiply(sum, x))),
});

/** `x` times one number. */
export const scalarMul: <T extends AnyTensorLike>(scalar: TensorLike, x: T) => SameKind<T> = defineComposite({
  name: "scalarMul",
  python: ["scalar_mul", "math.scalar_mul"],
  params: { scalar: p.filler("x"), x: p.tensor },
  run({ scalar, x }) {
    requireRank(scalar, "scalar", 0, 0, ValueError);
    return multiply(scalar, x);
  },
});

function defineOrderTest(name: string, inOrder: typeof less): (x: TensorLike) => Tensor {
  return defineComposite({
    name,
    python: [`math.${snakeCase(name)}`],
    params: { x: p.dense },
    run({ x }) {
      requireDtype({ param: "x", value: x }, NUMBER_DTYPES, WrongTypeError);
      const flat = reshape(x, [-1]);
      return reduceAll(inOrder(flat.get(":-1"), flat.get("1:")));
    },
  });
}

/** Whether no cell is smaller than the one before it, in row-major order. */
export const isNonDecreasing: (x: TensorLike) => Tensor = defineOrderTest("isNonDecreasing", lessEqual);
/** Whether each cell is larger than the one before it, in row-major order. */
export const isStrictlyIncreasing: (x: TensorLike) => Tensor = defineOrderTest("isStrictlyIncreasing", less);
