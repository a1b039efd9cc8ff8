// The layers that only move values. Each leaves the first axis, the batch, as it is.
import { type DType, isFloat } from "../../dtypes/dtype.ts";
import { ValueError } from "../../errors/errors.ts";
import { count, kindOf } from "../../errors/words.ts";
import { concat } from "../../ops/array/concat.ts";
import { rankedDims, resolveAxis } from "../../ops/checks.ts";
import * as p from "../../ops/params.ts";
import { reshape } from "../../ops/shape/reshape.ts";
import { shape } from "../../ops/shape/shape.ts";
import { transpose } from "../../ops/shape/transpose.ts";
import { type AnyTensor, isAnyTensor } from "../../values/any-tensor.ts";
import type { Param } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import { shapeText, TensorShape } from "../../values/tensor-shape.ts";
import { defineLayer } from "../define.ts";
import { castTo, tensorNest } from "../inputs.ts";
import type { Layer, LayerOptions } from "../layer.ts";
import { badOption, choice } from "../params.ts";

function badInput(problem: string, code: string, fix: string, item?: number): ValueError {
  return new ValueError(problem, { code, path: ["inputs"], fix }, { marks: [{ param: "inputs", item }] });
}

const batch: Param<Tensor> = {
  convert(value, name, written) {
    const tensor = p.dense.convert(tensorNest.convert(value, name, written), name, written);
    if (tensor.shape.rank !== 0) return tensor;
    throw badInput("This layer takes a batch, but `inputs` is a scalar.", "wrong-rank", "Batch the data first.");
  },
};

/** How many values one example has, if the static shape shows it. */
const exampleSize = (inputs: Tensor): number | null =>
  new TensorShape(rankedDims(inputs, "inputs").slice(1)).numElements();

const withExamples = (inputs: Tensor, dims: readonly number[]): Tensor =>
  reshape(inputs, [shape(inputs).get(0), ...dims]);

/**
 * Gives its input back, with floats in the layer's dtype.
 * @example new tf.keras.layers.Identity()(tf.constant([1, 2])) // [1, 2]
 */
export const Identity: new (options?: LayerOptions) => Layer = defineLayer({
  name: "Identity",
  params: {},
  inputs: tensorNest,
  needsNoBuild: true,
  autocasts: true,
  call: (_, inputs) => inputs,
});

/**
 * Gives each example of a batch the shape `targetShape`, in which one size may be -1.
 * @example new tf.keras.layers.Reshape([2, -1])(tf.constant([[1, 2, 3, 4]])) // [[[1, 2], [3, 4]]]
 */
export const Reshape: new (targetShape: readonly number[], options?: LayerOptions) => Layer = defineLayer({
  name: "Reshape",
  params: { targetShape: p.listOf(p.int) },
  init({ targetShape }) {
    if (targetShape.filter((size) => size < 0).length > 1)
      throw badOption("targetShape", "`targetShape` leaves more than one size open.", "Use -1 only once.");
  },
  inputs: batch,
  autocasts: true,
  call({ config: { targetShape } }, inputs) {
    const [size, isOpen] = [exampleSize(inputs), targetShape.some((each) => each < 0)];
    if (size === null) return withExamples(inputs, targetShape);
    const fixed = targetShape.reduce((product, each) => (each < 0 ? product : product * each), 1);
    if (isOpen ? size % fixed === 0 : size === fixed)
      return withExamples(
        inputs,
        targetShape.map((each) => (each < 0 ? size / fixed : each)),
      );
    const problem = `\`inputs\` is a batch of the shape ${shapeText(inputs.shape.dims)}, and an example's ${count(size, "value")} cannot take the shape ${shapeText(targetShape)}.`;
    throw badInput(problem, "sizes-differ", "Leave the batch axis out of `targetShape`, and batch the data first.");
  },
  summary: ({ config }) => `to ${shapeText(config.targetShape)}`,
});

/**
 * Makes a vector of each example of a batch.
 * @example new tf.keras.layers.Flatten()(tf.constant([[[1, 2], [3, 4]]])) // [[1, 2, 3, 4]]
 */
export const Flatten: new (options?: LayerOptions & { dataFormat?: "channels_last" | "channels_first" }) => Layer =
  defineLayer({
    name: "Flatten",
    params: {},
    options: { dataFormat: p.optional(choice("channels_last", "channels_first")) },
    inputs: batch,
    autocasts: true,
    call({ config: { dataFormat } }, inputs) {
      const axes = [...rankedDims(inputs, "inputs").keys()];
      const moves = dataFormat === "channels_first" && axes.length > 1;
      return withExamples(moves ? transpose(inputs, { perm: [0, ...axes.slice(2), 1] }) : inputs, [
        exampleSize(inputs) ?? -1,
      ]);
    },
  });

const WIDTHS: readonly DType[] = ["bool", "uint8", "int8", "uint16", "int16", "uint32", "int32", "int64"];

/** Keras promotes the inputs to one dtype: a float if any is one, and otherwise the widest. */
function commonDtype(dtypes: readonly DType[]): DType {
  const widest = dtypes.reduce((a, b) => (WIDTHS.indexOf(b) > WIDTHS.indexOf(a) ? b : a));
  return dtypes.find(isFloat) ?? (widest === "int8" && dtypes.includes("uint8") ? "int16" : widest);
}

const parts: Param<AnyTensor[]> = {
  convert(value, name, written) {
    const items = tensorNest.convert(value, name, written);
    if (Array.isArray(items) && items.length > 0 && items.every(isAnyTensor)) return [...items];
    throw badInput(
      `\`Concatenate\` joins a list of tensors, but it got ${kindOf(value)}.`,
      "wrong-argument-kind",
      "Put the tensors in brackets.",
    );
  },
};

/**
 * Joins a list of tensors along `axis`, the last unless given.
 * @example new tf.keras.layers.Concatenate()([tf.constant([[1]]), tf.constant([[2, 3]])]) // [[1, 2, 3]]
 */
export const Concatenate: new (options?: LayerOptions & { axis?: number }) => Layer = defineLayer({
  name: "Concatenate",
  params: {},
  options: { axis: p.withDefault(p.int, -1) },
  inputs: parts,
  autocasts: true,
  call({ config: { axis } }, inputs) {
    const first = rankedDims(inputs[0], "inputs");
    const others = new TensorShape(first.with(resolveAxis(axis, first.length, ValueError), null));
    const item = inputs.findIndex((input) => !others.isCompatibleWith(input.shape));
    if (item !== -1) {
      const problem = `\`inputs[${item}]\` has the shape ${shapeText(inputs[item].shape.dims)}, but \`inputs[0]\` has ${shapeText(first)}.`;
      throw badInput(problem, "sizes-differ", `Make them agree along every axis but ${axis}.`, item);
    }
    const dtype = commonDtype(inputs.map((input) => input.dtype));
    return concat(
      inputs.map((input) => castTo(input, dtype)),
      axis,
    );
  },
});
