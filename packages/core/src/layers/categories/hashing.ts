import { type DType, isFloat, isInteger } from "../../dtypes/dtype.ts";
import { IndexError, ValueError } from "../../errors/errors.ts";
import { count, kindOf } from "../../errors/words.ts";
import { toDense } from "../../ops/convert/to-tensor.ts";
import { sparseCrossHashed } from "../../ops/lookup/cross.ts";
import { add, equal } from "../../ops/math/binary.ts";
import { where } from "../../ops/math/select.ts";
import * as p from "../../ops/params.ts";
import { reshape } from "../../ops/shape/reshape.ts";
import { shape } from "../../ops/shape/shape.ts";
import { asString } from "../../ops/strings/as-string.ts";
import { toHashBucketFast, toHashBucketStrong } from "../../ops/strings/hash.ts";
import type { Param } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { defineLayer } from "../define.ts";
import { castTo, mapStored } from "../inputs.ts";
import type { Layer, LayerOptions } from "../layer.ts";
import { atLeast, badOption, choice, salt } from "../params.ts";
import { encode, requireVectorsIfSparse, type VectorMode } from "./encode.ts";

const dtypeFor = ({ outputMode }: { outputMode: string }): DType => (outputMode === "int" ? "int64" : "float32");

/**
 * Hashes strings or integers to ids below `numBins`, with no vocabulary. `maskValue` gets the id 0 to itself.
 * @example new tf.keras.layers.Hashing(3)(["A", "B", "C"]) // [1, 0, 1]
 */
export const Hashing: new (
  numBins: number,
  options?: LayerOptions & {
    maskValue?: string | number | null;
    salt?: number | readonly [number, number] | null;
    outputMode?: "int" | VectorMode;
    sparse?: boolean;
  },
) => Layer = defineLayer({
  name: "Hashing",
  params: { numBins: atLeast(1) },
  options: {
    maskValue: p.optional(p.anything),
    salt,
    outputMode: p.withDefault(choice("int", "one_hot", "multi_hot", "count"), "int"),
    sparse: p.flag,
  },
  dtype: dtypeFor,
  init(config) {
    if (config.outputMode === "int" && config.dtype !== "int32" && config.dtype !== "int64")
      throw badOption("dtype", `Ids cannot be ${config.dtype}.`, 'Use `"int32"` or `"int64"` for `dtype`.');
    requireVectorsIfSparse(config);
  },
  call({ config: { numBins, maskValue, salt, outputMode: mode, dtype, sparse } }, inputs, { tracedShape }) {
    const masks = maskValue !== null && numBins > 1;
    const ids = mapStored(inputs, (values) => {
      const whole = isFloat(values.dtype) ? castTo(values, "int64") : values;
      const [texts, bins] = [whole.dtype === "string" ? whole : asString(whole), numBins - Number(masks)];
      const hashed = salt === null ? toHashBucketFast(texts, bins) : toHashBucketStrong(texts, bins, salt);
      if (!masks) return hashed;
      return where(
        equal(values, toDense(maskValue, "maskValue", { dtype: values.dtype, named: true })),
        0,
        add(hashed, 1),
      );
    });
    if (mode === "int") return castTo(ids, dtype);
    if (mode === "one_hot" && ids.shape.rank === 0)
      throw new IndexError("`Hashing` gives one-hot vectors only for a batch, but it got a scalar.", {
        code: "wrong-rank",
        path: ["inputs"],
        fix: "Batch the data first, or add an axis with `tf.expandDims`.",
      });
    return encode(ids, { mode, depth: numBins, dtype, sparse }, tracedShape);
  },
  summary: ({ config }) => count(config.numBins, "bin"),
});

function badFeatures(problem: string, fix: string, item?: number): ValueError {
  const path = item === undefined ? ["inputs"] : ["inputs", item];
  return new ValueError(problem, { code: "bad-features", path, fix }, { marks: [{ param: "inputs", item }] });
}

const features: Param<Tensor[]> = {
  convert(value, name) {
    if (!Array.isArray(value) || value.length < 2)
      throw badFeatures(
        `\`HashedCrossing\` crosses two features or more, but it got ${kindOf(value)}.`,
        "Pass them together, in one list.",
      );
    return Array.from(value, (item) => toDense(item, name));
  },
};

function checkFeatures(inputs: readonly Tensor[]): void {
  for (const [item, { shape, dtype }] of inputs.entries()) {
    const [subject, own] = [`\`inputs[${item}]\``, shapeText(shape.dims)];
    if (shape.rank === null || (shape.rank === 2 && shape.get(1) === null))
      throw new ValueError(`${subject} has the static shape ${own}, which does not show one value for each example.`, {
        code: "untraceable",
        path: ["inputs", item],
        fix: "State its shape with `tf.ensureShape`.",
      });
    if (shape.rank > 2 || (shape.rank === 2 && shape.get(1) !== 1))
      throw badFeatures(
        `${subject} has the shape ${own}, but a feature has one value for each example.`,
        "Cross longer rows with `tf.sparse.crossHashed`.",
        item,
      );
    if (!shape.isCompatibleWith(inputs[0].shape))
      throw badFeatures(
        `${subject} has the shape ${own}, but \`inputs[0]\` has ${shapeText(inputs[0].shape.dims)}.`,
        "Give all the features one shape.",
        item,
      );
    if (dtype !== "string" && !isInteger(dtype))
      throw badFeatures(
        `${subject} is ${dtype}, but only strings and integers can be crossed.`,
        "Put the numbers in bins first, with `tf.keras.layers.Discretization`.",
        item,
      );
  }
}

/**
 * Hashes each example's combination of features to one id below `numBins`.
 * @example new tf.keras.layers.HashedCrossing(5)([["A", "B"], [101, 101]]) // [1, 4]
 */
export const HashedCrossing: new (
  numBins: number,
  options?: LayerOptions & { outputMode?: "int" | "one_hot"; sparse?: boolean },
) => Layer = defineLayer({
  name: "HashedCrossing",
  pythonParams: "... name dtype",
  params: { numBins: atLeast(1) },
  options: { outputMode: p.withDefault(choice("int", "one_hot"), "int"), sparse: p.flag },
  dtype: dtypeFor,
  inputs: features,
  call({ config: { numBins, outputMode: mode, dtype, sparse } }, inputs) {
    checkFeatures(inputs);
    const columns = inputs.map((feature) => reshape(feature, [-1, 1]));
    const ids = reshape(sparseCrossHashed(columns, { numBuckets: numBins }).values, shape(inputs[0]));
    return mode === "int" ? castTo(ids, dtype) : encode(ids, { mode, depth: numBins, dtype, sparse }, null);
  },
  summary: ({ config }) => count(config.numBins, "bin"),
});
