import { type DType, FLOAT_DTYPES, isInteger, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, WrongTypeError } from "../../errors/errors.ts";
import { roundTo } from "../../kernels/buffers/half.ts";
import type { NumberArray, Storage } from "../../kernels/buffers/storage.ts";
import * as arithmetic from "../../kernels/math/arithmetic.ts";
import { mapCells, mapUnary } from "../../kernels/math/elementwise.ts";
import {
  ALL,
  ANY,
  divideSums,
  type Fold,
  foldGroups,
  integerMeans,
  MAX,
  MIN,
  PRODUCT,
  SUM,
} from "../../kernels/math/fold.ts";
import type { Grouping } from "../../kernels/math/groups.ts";
import * as unary from "../../kernels/math/unary.ts";
import { type AnyTensor, build, formOf, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, TensorLike } from "../../values/literal.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import { requireDtype } from "../checks.ts";
import { cellsSentTo } from "../origins.ts";
import * as p from "../params.ts";
import { raggedDims } from "../shape/static-dims.ts";
import { quotientDtype } from "./define-binary.ts";
import { reducedSpec, reductionGroups } from "./reduction.ts";

export interface ReduceOptions {
  /** The axis or axes to reduce. By default, all of them. */
  axis?: number | readonly number[] | null;
  /** Whether each reduced axis stays, with size 1. */
  keepdims?: boolean;
}

export interface Reduction {
  (inputTensor: TensorLike, options?: ReduceOptions): Tensor;
  (inputTensor: AnyTensorLike): Tensor;
  (inputTensor: AnyTensorLike, options: ReduceOptions): Tensor | RaggedTensor;
}

interface ReductionDeclaration {
  readonly name: string;
  readonly python: readonly string[];
  readonly symbol?: string;
  /** Every number dtype, unless given. */
  readonly dtypes?: readonly DType[];
  /** Whether it divides by a count, which on a ragged tensor turns integers into floats. */
  readonly averages?: boolean;
  readonly denseFloatsOnly?: boolean;
  /** `partitioned` says whether a row partition is among the reduced axes. */
  reduce(input: AnyTensor, grouping: Grouping, dtype: DType, partitioned: boolean): Storage;
}

function defineReduction({
  name,
  python,
  symbol,
  dtypes = NUMBER_DTYPES,
  averages,
  denseFloatsOnly,
  reduce,
}: ReductionDeclaration): Reduction {
  return defineOp({
    name,
    python,
    params: { inputTensor: denseFloatsOnly ? p.floats : p.tensor },
    options: { axis: p.optional(p.axes), keepdims: p.flag },
    spec({ inputTensor: value, axis, keepdims }) {
      const [operand, ragged] = [{ param: "inputTensor", value }, value instanceof RaggedTensor];
      requireDtype(operand, dtypes, InvalidArgumentError);
      if (denseFloatsOnly && !ragged) requireDtype(operand, FLOAT_DTYPES, WrongTypeError);
      const spec = reducedSpec(value, axis, keepdims);
      if (!averages || !ragged) return spec;
      const { dims, raggedRank } = formOf(spec);
      return specLike(spec, {
        dtype: quotientDtype(value.dtype),
        dims: dims && raggedDims(dims, raggedRank),
      });
    },
    run({ inputTensor, axis, keepdims }, spec) {
      const grouping = reductionGroups(inputTensor, axis, keepdims);
      const { raggedRank, dims } = formOf(inputTensor);
      const partitioned =
        raggedRank > 0 && axis !== null && axis.some((at) => (at < 0 ? at + (dims?.length ?? 0) : at) <= raggedRank);
      // Kept under a new axis 0, the length of the longest row becomes a uniform partition; a mean forgets that again.
      const exact = averages ? spec : specLike(spec, { dims: grouping.levels.map((level) => level.length) });
      return build(exact, { levels: grouping.levels, storage: reduce(inputTensor, grouping, spec.dtype, partitioned) });
    },
    origin: {
      kind: "reduced",
      symbol,
      prepare({ inputTensor, axis, keepdims }) {
        const { targets } = reductionGroups(inputTensor, axis, keepdims);
        return (cell) => cellsSentTo("inputTensor", targets, cell);
      },
    },
  });
}

function folding(fold: Fold): ReductionDeclaration["reduce"] {
  return ({ tree }, grouping, dtype, partitioned) => foldGroups(fold, tree.storage, dtype, grouping, partitioned);
}

function mean({ tree, dtype }: AnyTensor, grouping: Grouping, to: DType): Storage {
  return isInteger(to) ? integerMeans(tree.storage, dtype, grouping) : divideSums(tree.storage, dtype, grouping, to);
}

function variance(input: AnyTensor, grouping: Grouping, to: DType): NumberArray {
  const { dtype, tree } = input;
  const means = divideSums(tree.storage, dtype, grouping, to);
  if (input instanceof RaggedTensor) {
    // TensorFlow takes the mean square less the squared mean here, and its rounding shows in the result.
    const squares = divideSums(mapUnary(unary.square, tree.storage, dtype), dtype, grouping, to);
    const round = (value: number): number => roundTo(to, value);
    return squares.map((square, at) => Math.max(square - round(means[at] ** 2), 0));
  }
  const centres = { storage: means, sources: grouping.targets };
  const deviations = mapCells(arithmetic.squaredDifference, tree, centres, tree.storage.length, dtype);
  return divideSums(deviations, dtype, grouping, to);
}

/**
 * Adds up the values along `axis`. Along a ragged tensor's axis 0, rows are laid on top of each other.
 * @example tf.reduceSum(tf.ragged.constant([[3, 1], [], [5]]), { axis: 1 }) // [4, 0, 5]
 */
export const reduceSum: Reduction = defineReduction({
  name: "reduceSum",
  python: ["reduce_sum", "math.reduce_sum"],
  symbol: "+",
  reduce: folding(SUM),
});
/** Multiplies the values along `axis`. An empty row gives 1. */
export const reduceProd: Reduction = defineReduction({
  name: "reduceProd",
  python: ["reduce_prod", "math.reduce_prod"],
  symbol: "×",
  reduce: folding(PRODUCT),
});
/** The largest value along `axis`. An empty row gives the dtype's lowest value. */
export const reduceMax: Reduction = defineReduction({
  name: "reduceMax",
  python: ["reduce_max", "math.reduce_max"],
  reduce: folding(MAX),
});
/** The smallest value along `axis`. An empty row gives the dtype's highest value. */
export const reduceMin: Reduction = defineReduction({
  name: "reduceMin",
  python: ["reduce_min", "math.reduce_min"],
  reduce: folding(MIN),
});
/** Whether every value along `axis` is true. An empty row gives true. */
export const reduceAll: Reduction = defineReduction({
  name: "reduceAll",
  python: ["reduce_all", "math.reduce_all"],
  symbol: "and",
  dtypes: ["bool"],
  reduce: folding(ALL),
});
/** Whether any value along `axis` is true. An empty row gives false. */
export const reduceAny: Reduction = defineReduction({
  name: "reduceAny",
  python: ["reduce_any", "math.reduce_any"],
  symbol: "or",
  dtypes: ["bool"],
  reduce: folding(ANY),
});
/** The mean along `axis`. Dense integers give an integer; ragged ones give a float, and NaN for an empty row. */
export const reduceMean: Reduction = defineReduction({
  name: "reduceMean",
  python: ["reduce_mean", "math.reduce_mean"],
  averages: true,
  reduce: mean,
});
/** The variance along `axis`, dividing by the number of values. */
export const reduceVariance: Reduction = defineReduction({
  name: "reduceVariance",
  python: ["math.reduce_variance"],
  averages: true,
  denseFloatsOnly: true,
  reduce: variance,
});
/** The standard deviation along `axis`, dividing by the number of values. */
export const reduceStd: Reduction = defineReduction({
  name: "reduceStd",
  python: ["math.reduce_std"],
  averages: true,
  denseFloatsOnly: true,
  reduce: (input, grouping, dtype) => mapUnary(unary.sqrt, variance(input, grouping, dtype), dtype),
});
