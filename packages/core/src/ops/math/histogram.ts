// Counting values by range, and pairs of labels.
import type { DType, IndexDType } from "../../dtypes/dtype.ts";
import { FLOAT_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { listText } from "../../errors/words.ts";
import { defineComposite } from "../../values/compose.ts";
import { knownNumber, knownNumbers } from "../../values/known.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { readIds } from "../array/ids.ts";
import { scatterNd } from "../array/scatter.ts";
import { stack } from "../array/stack.ts";
import { badArgument } from "../bad-argument.ts";
import { operandsOf, requireDtype, requireRank, requireSameDtype } from "../checks.ts";
import * as p from "../params.ts";
import { isSymbolic, pending } from "../pending.ts";
import { reshape } from "../shape/reshape.ts";
import { add, divide, greaterEqual, maximum, multiply, subtract } from "./binary.ts";
import { cast } from "./cast.ts";
import { reduceAny, reduceMax } from "./reduce.ts";
import { unsortedSegmentSum } from "./segment.ts";
import { clipByValue } from "./select.ts";
import { floor, isNan } from "./unary.ts";

type HistogramOp = (
  values: TensorLike,
  valueRange: TensorLike,
  options?: { nbins?: TensorLike; dtype?: IndexDType },
) => Tensor;

const params = { values: p.denseOperand("values", "valueRange"), valueRange: p.denseOperand("values", "valueRange") };
const options = { nbins: p.orLiteral(p.intScalar, 100), dtype: p.withDefault(p.indexDtype, "int32") };

function checkBins(values: Tensor, valueRange: Tensor, nbins: Tensor): void {
  requireSameDtype(operandsOf({ values, valueRange }));
  requireRank(valueRange, "valueRange", 1, 1, InvalidArgumentError);
  const [bounds, bins] = [knownNumbers(valueRange) ?? [null, null], knownNumber(nbins) ?? 1];
  if (bounds.length !== 2 || (bounds[0] !== null && bounds[1] !== null && !(bounds[0] < bounds[1]))) {
    const fix = "Give the lowest value and then a higher one.";
    throw badArgument("valueRange", `\`valueRange\` is \`${listText(bounds)}\`.`, { code: "bad-range", fix });
  }
  if (bins < 1) throw badArgument("nbins", `\`nbins\` is ${bins}.`, { code: "bad-size", fix: "Use 1 or more." });
}

const clippedBins = (scaled: Tensor, nbins: Tensor): Tensor =>
  cast(clipByValue(floor(scaled), 0, subtract(cast(nbins, scaled.dtype), 1)), "int32");

/**
 * Which of `nbins` equal parts of `valueRange` each value lies in. Values outside it go to the first or the last.
 * @example tf.histogramFixedWidthBins([0.5, 4.5, 9], [0, 5], { nbins: 5 }) // [0, 4, 4]
 */
export const histogramFixedWidthBins: HistogramOp = defineComposite({
  name: "histogramFixedWidthBins",
  params,
  options,
  // As in TensorFlow, the result is int32 whatever `dtype` is.
  run({ values, valueRange, nbins }) {
    checkBins(values, valueRange, nbins);
    requireDtype({ param: "values", value: values }, FLOAT_DTYPES);
    const share = divide(subtract(values, valueRange.get(0)), subtract(valueRange.get(1), valueRange.get(0)));
    return clippedBins(multiply(cast(nbins, values.dtype), share), nbins);
  },
});

/**
 * How many values lie in each of `nbins` equal parts of `valueRange`. Values outside it count for the first or the last.
 * @example tf.histogramFixedWidth([0.5, 4.5, 9], [0, 5], { nbins: 5 }) // [1, 0, 0, 0, 2]
 */
export const histogramFixedWidth: HistogramOp = defineComposite({
  name: "histogramFixedWidth",
  params,
  options,
  run({ values, valueRange, nbins, dtype }) {
    checkBins(values, valueRange, nbins);
    requireDtype({ param: "values", value: values }, ["int32", "int64", "float32", "float64"]);
    if (isSymbolic(values, valueRange, nbins)) return pending([knownNumber(nbins)], dtype);
    const [flat, low] = [reshape(values, [-1]), valueRange.get(0)];
    const distances = cast(subtract(maximum(flat, low), low), "float64");
    if (knownNumber(reduceAny(isNan(distances))))
      throw badArgument("values", "`values` holds NaN, which lies in no bin.", {
        code: "not-a-number",
        fix: "Mask it out first.",
      });
    const step = divide(cast(subtract(valueRange.get(1), low), "float64"), cast(nbins, "float64"));
    const bins = clippedBins(divide(distances, step), nbins);
    return unsortedSegmentSum(cast(greaterEqual(bins, 0), dtype), bins, nbins);
  },
});

/** A column beside a vector counts as a vector. */
function classesOf(own: Tensor, other: Tensor): Tensor {
  const isColumn = own.dims.length === other.dims.length + 1 && own.dims.at(-1) === 1;
  return cast(isColumn ? reshape(own, own.dims.slice(0, -1)) : own, "int64");
}

/**
 * How often each label, down the rows, came with each prediction, along the columns.
 * @example tf.confusionMatrix([0, 1, 1], [0, 0, 1]) // [[1, 0], [1, 1]]
 */
export const confusionMatrix: (
  labels: TensorLike,
  predictions: TensorLike,
  options?: { numClasses?: TensorLike; weights?: TensorLike; dtype?: DType },
) => Tensor = defineComposite({
  name: "confusionMatrix",
  python: ["math.confusion_matrix"],
  params: { labels: p.dense, predictions: p.dense },
  options: {
    numClasses: p.optional(p.intScalar),
    weights: p.optional(p.dense),
    dtype: p.withDefault(p.dtype, "int32"),
  },
  run({ labels, predictions, numClasses, weights, dtype }) {
    const given = numClasses && knownNumber(numClasses);
    if (isSymbolic(labels, predictions, numClasses, weights)) return pending([given, given], dtype);
    const [rows, columns] = [classesOf(labels, predictions), classesOf(predictions, labels)];
    requireRank(rows, "labels", 1, 1, InvalidArgumentError);
    for (const { param, value } of operandsOf({ predictions: columns, weights })) {
      if (value.shape.isCompatibleWith(rows.shape)) continue;
      const problem = `\`${param}\` has the shape ${shapeText(value.shape.dims)} and \`labels\` has ${shapeText(rows.dims)}.`;
      const fix = "Give one class for each example. Turn scores or one-hot rows into classes with `tf.argmax`.";
      throw badArgument(
        param,
        problem,
        { code: "sizes-differ", fix },
        param === "weights" ? ValueError : InvalidArgumentError,
      );
    }
    if (given === null && rows.dims[0] === 0) {
      const fix = "Give `numClasses`.";
      throw badArgument("labels", "`labels` is empty, so it tells no number of classes.", { code: "no-values", fix });
    }
    const pairs = stack([rows, columns], { axis: 1 });
    const total = given ?? Math.max(knownNumber(add(reduceMax(pairs), 1)) as number, 0);
    for (const operand of operandsOf({ labels: rows, predictions: columns })) readIds(operand, total, "numClasses");
    return scatterNd(pairs, cast(weights ?? greaterEqual(add(rows, columns), 0), dtype), [total, total]);
  },
});
