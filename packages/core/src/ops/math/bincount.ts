// Counting how often each whole number occurs.
import { type DType, isInteger, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import type { AnyTensor } from "../../values/any-tensor.ts";
import { defineComposite } from "../../values/compose.ts";
import { knownNumber } from "../../values/known.ts";
import type { AnyTensorLike, TensorLike } from "../../values/literal.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import { SparseTensor } from "../../values/sparse-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { booleanMask } from "../array/boolean-mask.ts";
import { concat } from "../array/concat.ts";
import { gather } from "../array/gather.ts";
import { repeat } from "../array/repeat.ts";
import { stack } from "../array/stack.ts";
import { unique } from "../array/unique.ts";
import { badArgument } from "../bad-argument.ts";
import { knownCounts, requireDtype } from "../checks.ts";
import { zerosLike } from "../create/fill.ts";
import { range } from "../create/range.ts";
import { cellsOf } from "../origins.ts";
import * as p from "../params.ts";
import { isSymbolic, pending } from "../pending.ts";
import { reshape } from "../shape/reshape.ts";
import { size } from "../shape/shape.ts";
import { pendingSparse } from "../sparse/entries.ts";
import { add, floordiv, floormod, greaterEqual, less, minimum, multiply } from "./binary.ts";
import { cast } from "./cast.ts";
import { argsort } from "./order.ts";
import { reduceMax, reduceMin } from "./reduce.ts";
import { unsortedSegmentSum } from "./segment.ts";

type Counted = AnyTensor | SparseTensor;

export interface BincountOptions {
  /** What each value adds to its bin, in place of 1. */
  weights?: AnyTensorLike | SparseTensor;
  /** The least number of bins. */
  minlength?: TensorLike;
  /** The most bins. Larger values are left out. */
  maxlength?: TensorLike;
  /** -1 counts each row of a matrix by itself. */
  axis?: 0 | -1 | null;
  /** Whether a bin says only if its value occurs. */
  binaryOutput?: boolean;
}

interface Settings {
  readonly weights: Counted | null;
  readonly minlength: Tensor | null;
  readonly maxlength: Tensor | null;
  readonly axis: number;
  readonly binaryOutput: boolean;
}

const settings = {
  weights: p.optional(p.tensorOrSparse),
  minlength: p.optional(p.intScalar),
  maxlength: p.optional(p.intScalar),
  axis: p.withDefault(p.int, 0),
  binaryOutput: p.flag,
};

const flat = (value: Counted): Tensor => reshape(value instanceof SparseTensor ? value.values : value, [-1]);

/** Whether the result has a row for each row of `values`. */
function checkCounted(param: string, values: Counted, { weights, axis, binaryOutput }: Settings): boolean {
  if (isInteger(values.dtype)) requireDtype({ param, value: values }, ["int32", "int64"]);
  else requireDtype({ param, value: values }, ["bool", ...NUMBER_DTYPES]);
  if (axis !== 0 && axis !== -1) {
    const fix = "Use 0 to count all the values, or -1 to count each row.";
    throw badArgument("axis", `\`axis\` is ${axis}.`, { code: "axis-out-of-range", fix }, ValueError);
  }
  if (weights !== null && binaryOutput)
    throw badArgument(
      "weights",
      "`binaryOutput` leaves no use for `weights`.",
      { code: "options-clash", fix: "Drop one." },
      ValueError,
    );
  if (axis === -1 && (values.shape.rank ?? 0) > 2) {
    const problem = `Only the rows of a matrix are counted one by one, but the shape is ${shapeText(values.shape.dims)}.`;
    throw badArgument(param, problem, { code: "wrong-rank", fix: "Merge the outer axes first." });
  }
  return axis === -1 && values.shape.rank === 2;
}

function rowOfEach(values: Counted): Tensor {
  if (values instanceof SparseTensor) return values.indices.get(":", 0);
  if (values instanceof RaggedTensor) return cast(values.valueRowids(), "int64");
  return repeat(range(values.dims[0], { dtype: "int64" }), values.dims[1]);
}

/** For each value that is counted, its cell in the flattened result and what it adds there. Expects real values. */
function binned(param: string, values: Counted, given: Settings, dtype: DType) {
  const { weights, minlength, maxlength } = given;
  const [byRow, ids] = [checkCounted(param, values, given), cast(flat(values), "int64")];
  const lowest = knownNumber(reduceMin(concat([ids, [0]], 0))) as number;
  if (lowest < 0) {
    const fix = "Bins count from 0, so mask out padding such as -1 first.";
    throw badArgument(param, `\`${param}\` holds ${lowest}.`, { code: "id-out-of-range", actual: lowest, fix });
  }
  if (weights !== null && !(weights.shape.isCompatibleWith(values.shape) && cellsOf(weights).length === ids.dims[0])) {
    throw new InvalidArgumentError(
      `\`weights\`, of the shape ${shapeText(weights.shape.dims)}, does not have one number for each value of \`${param}\`, of the shape ${shapeText(values.shape.dims)}.`,
      { code: "sizes-differ", path: ["weights"], fix: "Give both one shape." },
      { marks: [{ param }, { param: "weights" }] },
    );
  }
  const [least, most] = [
    minlength && knownCounts(minlength, "minlength"),
    maxlength && knownCounts(maxlength, "maxlength"),
  ];
  const needed = (knownNumber(reduceMax(concat([ids, [-1]], 0))) as number) + 1;
  const bins = Math.min(Math.max(needed, least?.[0] ?? 0), most?.[0] ?? Number.POSITIVE_INFINITY);
  const kept = less(ids, bins);
  const cells = add(multiply(byRow ? rowOfEach(values) : zerosLike(ids), bins), ids);
  // Ones that are computed from the ids, so that a count's origins are the values that it counted.
  const amounts = weights === null ? cast(greaterEqual(ids, 0), dtype) : flat(weights);
  const dims = byRow ? [values.shape.get(0) as number, bins] : [bins];
  return { dims, bins, cells: booleanMask(cells, kept), amounts: booleanMask(amounts, kept) };
}

/**
 * How often each whole number from 0 up occurs.
 * @example tf.bincount([1, 1, 3], { minlength: 5 }) // [0, 2, 0, 1, 0]
 */
export const bincount: (arr: AnyTensorLike | SparseTensor, options?: BincountOptions & { dtype?: DType }) => Tensor =
  defineComposite({
    name: "bincount",
    python: ["math.bincount"],
    pythonParams: "arr weights minlength maxlength dtype name axis binary_output",
    params: { arr: p.tensorOrSparse },
    options: { ...settings, dtype: p.withDefault(p.dtype, "int32") },
    run({ arr, dtype, ...given }) {
      const { weights, minlength, maxlength, binaryOutput } = given;
      if (isSymbolic(arr, weights, minlength, maxlength)) {
        const rows = checkCounted("arr", arr, given) ? [null] : [];
        return pending(given.axis === -1 && arr.shape.rank === null ? null : [...rows, null], weights?.dtype ?? dtype);
      }
      const { dims, bins, cells, amounts } = binned("arr", arr, given, dtype);
      const counts = reshape(unsortedSegmentSum(amounts, cells, dims.length === 1 ? bins : dims[0] * bins), dims);
      return binaryOutput ? minimum(counts, 1) : counts;
    },
  });

/**
 * `tf.bincount` as a sparse tensor, which suits very large ids.
 * @example tf.sparse.bincount([7, 1000000, 7])
 */
export const sparseBincount: (values: AnyTensorLike | SparseTensor, options?: BincountOptions) => SparseTensor =
  defineComposite({
    name: "sparse.bincount",
    pythonParams: "values weights axis ... name",
    params: { values: p.tensorOrSparse },
    options: settings,
    run({ values, ...given }) {
      const { weights, minlength, maxlength, binaryOutput } = given;
      if (isSymbolic(values, weights, minlength, maxlength)) {
        const rank = checkCounted("values", values, given) ? 2 : 1;
        return pendingSparse(
          given.axis === -1 && values.shape.rank === null ? null : rank,
          weights?.dtype ?? values.dtype,
        );
      }
      const { dims, bins, cells, amounts } = binned("values", values, given, values.dtype);
      const order = argsort(cells);
      const { y, idx } = unique(gather(cells, order));
      const counts = unsortedSegmentSum(gather(amounts, order), idx, size(y));
      const indices = stack(dims.length === 1 ? [y] : [floordiv(y, bins), floormod(y, bins)], { axis: 1 });
      // Unlike the dense op, this one always has `maxlength` bins.
      const shape = dims.with(-1, (maxlength && knownNumber(maxlength)) ?? bins);
      return new SparseTensor(indices, binaryOutput ? minimum(counts, 1) : counts, shape);
    },
  });
