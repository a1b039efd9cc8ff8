import { isFloat } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, UnimplementedError, WrongTypeError } from "../../errors/errors.ts";
import { pathText } from "../../errors/words.ts";
import { numbersOf } from "../../kernels/buffers/storage.ts";
import { indexOfCell } from "../../ops/lookup/cells.ts";
import { cellsOf, sameCell } from "../../ops/origins.ts";
import * as p from "../../ops/params.ts";
import type { AnyTensorLike } from "../../values/literal.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { defineLayer, innerOp } from "../define.ts";
import { castTo, type LayerTensor } from "../inputs.ts";
import type { CallOptions, Layer, LayerOptions } from "../layer.ts";
import { atLeast, badOption, choice } from "../params.ts";
import { encode, type VectorMode } from "./encode.ts";

/** Passes the ids on, unless one is negative. */
const countable: (inputs: LayerTensor) => LayerTensor = innerOp({
  name: "countable",
  params: { inputs: p.tensorOrSparse },
  spec: ({ inputs }) => inputs.spec,
  run({ inputs }) {
    const ids = numbersOf(cellsOf(inputs));
    const cell = ids.findIndex((id) => id < 0);
    if (cell === -1) return inputs;
    const index = indexOfCell(inputs, cell);
    throw new InvalidArgumentError(
      `\`inputs${pathText(index)}\` is ${ids[cell]}, but ids count from 0.`,
      {
        code: "negative-id",
        path: ["inputs", ...index],
        actual: ids[cell],
        fix: "Turn other numbers into ids with `tf.keras.layers.IntegerLookup`.",
      },
      { marks: [{ param: "inputs", index }] },
    );
  },
  origin: sameCell("inputs"),
});

function requireIds({ dtype }: LayerTensor): void {
  if (dtype !== "string") return;
  throw new UnimplementedError(
    "`CategoryEncoding` takes ids, but `inputs` holds strings.",
    {
      code: "cannot-cast",
      path: ["inputs"],
      actual: dtype,
      fix: "Turn them into ids first, with `tf.keras.layers.StringLookup`.",
    },
    { marks: [{ param: "inputs" }] },
  );
}

function checkWeights(inputs: LayerTensor, weights: LayerTensor, mode: VectorMode): void {
  if (mode !== "count")
    throw badOption(
      "countWeights",
      `\`countWeights\` is given, but ${mode} output has no counts.`,
      'Make the layer with `{ outputMode: "count" }`.',
    );
  const isReal = inputs.placeholder === null && weights.placeholder === null;
  const fits = inputs.constructor === weights.constructor && inputs.shape.isCompatibleWith(weights.shape);
  if (fits && (!isReal || cellsOf(inputs).length === cellsOf(weights).length)) return;
  const [expected, actual] = [shapeText(inputs.shape.dims), shapeText(weights.shape.dims)];
  throw new InvalidArgumentError(
    `\`countWeights\`, of the shape ${actual}, is not laid out as the ids of the shape ${expected} are.`,
    { code: "sizes-differ", path: ["countWeights"], expected, actual, fix: "Give one weight for each id." },
    { marks: [{ param: "countWeights" }] },
  );
}

export interface CategoryEncoding extends Layer {
  (
    inputs: LayerTensor | AnyTensorLike,
    options?: CallOptions & { countWeights?: LayerTensor | AnyTensorLike },
  ): LayerTensor;
}

/**
 * Turns ids below `numTokens` into vectors: one for each row of ids, or one for each id with "one_hot".
 * @example new tf.keras.layers.CategoryEncoding({ numTokens: 3, outputMode: "count" })([[0, 0], [1, 2]]) // [[2, 0, 0], [0, 1, 1]]
 */
export const CategoryEncoding: new (
  options: LayerOptions & { numTokens: number; outputMode?: VectorMode; sparse?: boolean },
) => CategoryEncoding = defineLayer({
  name: "CategoryEncoding",
  params: {},
  options: {
    numTokens: p.optional(atLeast(1)),
    outputMode: p.withDefault(choice("one_hot", "multi_hot", "count"), "multi_hot"),
    sparse: p.flag,
  },
  init({ numTokens }) {
    if (numTokens !== null) return numTokens;
    throw badOption(
      "numTokens",
      "`CategoryEncoding` needs `numTokens`, the number of ids.",
      "Give it, or let `tf.keras.layers.IntegerLookup` learn the ids.",
    );
  },
  callOptions: { countWeights: p.optional(p.tensorOrSparse) },
  call({ config: { outputMode: mode, dtype, sparse }, state: depth }, inputs, { countWeights, tracedShape }) {
    if (countWeights !== null) checkWeights(inputs, countWeights, mode);
    requireIds(inputs);
    const ids = inputs.dtype === "int64" ? inputs : castTo(inputs, "int32");
    const isCounted = mode !== "one_hot" && (ids.shape.rank ?? 0) <= 2;
    if (isCounted && sparse && isFloat(dtype) && inputs.placeholder !== null)
      throw new WrongTypeError(`Keras cannot trace sparse ${mode} output of ${dtype}.`, {
        code: "untraceable",
        fix: 'Make the layer with `{ dtype: "int64" }`, and cast its result.',
      });
    return encode(isCounted ? countable(ids) : ids, { mode, depth, dtype, sparse }, tracedShape, countWeights);
  },
  summary: ({ config, state }) => `${config.outputMode} vectors of size ${state}`,
});
