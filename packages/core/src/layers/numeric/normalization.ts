import { Dataset } from "../../datasets/dataset.ts";
import type { DType } from "../../dtypes/dtype.ts";
import { AttributeError, InvalidArgumentError, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { count, kindOf } from "../../errors/words.ts";
import { numbersOf } from "../../kernels/buffers/storage.ts";
import { resolveAxis } from "../../ops/checks.ts";
import { toDense } from "../../ops/convert/to-tensor.ts";
import { broadcastTo } from "../../ops/dynamic-shape/broadcast.ts";
import { startText } from "../../ops/lookup/cells.ts";
import { add, divide, maximum, multiply, subtract } from "../../ops/math/binary.ts";
import { sqrt } from "../../ops/math/unary.ts";
import * as p from "../../ops/params.ts";
import { reshape } from "../../ops/shape/reshape.ts";
import { isAnyTensor } from "../../values/any-tensor.ts";
import type { TensorLike } from "../../values/literal.ts";
import { makeTensor, Tensor } from "../../values/tensor.ts";
import { type Dim, shapeText } from "../../values/tensor-shape.ts";
import { type AdaptData, oneFeature, piecesOf } from "../adapt.ts";
import { defineLayer, defineLayerMethod, defineLayerProperty } from "../define.ts";
import { castTo, isArrayLike } from "../inputs.ts";
import type { Layer, LayerOptions } from "../layer.ts";
import { badOption, nullOr } from "../params.ts";
import { RunningMoments } from "./running-moments.ts";

/** Both have the rank of the data, and size 1 along each axis that is not kept. */
interface Moments {
  readonly mean: Tensor;
  readonly variance: Tensor;
}

/** Keras divides by no less than this. */
const SMALLEST_DEVIATION = 1e-7;

const keptAxes = (axis: readonly number[] | number | null): readonly number[] => [axis ?? []].flat();

function momentDims(dims: readonly Dim[], axes: readonly number[]): number[] {
  const kept = axes.map((axis) => resolveAxis(axis, dims.length, ValueError));
  return dims.map((size, axis) => {
    if (!kept.includes(axis)) return 1;
    if (size !== null) return size;
    throw new ValueError(
      `\`Normalization\` keeps a mean for each position along axis ${axis}, but the shape ${shapeText(dims)} has no fixed size there.`,
      {
        code: "unknown-size",
        axis,
        fix: "For one mean over all the values, make the layer with `{ axis: null }`.",
      },
    );
  });
}

/** The axes of given moments line up with the last of the kept ones. */
function spreadOver(given: Tensor, dims: readonly number[], axes: readonly number[], dtype: DType): Tensor {
  const kept = axes.map((axis) => resolveAxis(axis, dims.length, ValueError)).sort((a, b) => a - b);
  const sizes = dims.map((_, axis) => given.dims[kept.indexOf(axis) - kept.length + given.dims.length] ?? 1);
  const own = sizes.map((size, axis) => (kept.includes(axis) ? size : 1));
  const axis = own.findIndex((size, at) => size !== 1 && size !== dims[at]);
  if (axis !== -1) throw featuresDiffer(axis, own[axis], dims[axis], "Give one mean and one variance for each feature");
  return broadcastTo(reshape(castTo(given, dtype), own), dims);
}

const Declared = defineLayer({
  name: "Normalization",
  params: {},
  options: { axis: nullOr(p.axes, -1), mean: p.optional(p.dense), variance: p.optional(p.dense), invert: p.flag },
  init({ axis, mean, variance }): Moments | null {
    if ((mean === null) !== (variance === null))
      throw badOption(
        mean ? "variance" : "mean",
        `\`Normalization\` got only \`${mean ? "mean" : "variance"}\`.`,
        "Give both `mean` and `variance`, or neither and call `adapt`.",
      );
    if (mean === null || variance === null) return null;
    if (!mean.shape.isCompatibleWith(variance.shape))
      throw badOption(
        "variance",
        `\`mean\` has the shape ${shapeText(mean.dims)}, but \`variance\` has ${shapeText(variance.dims)}.`,
        "Give them one shape.",
      );
    if (mean.dims.length > keptAxes(axis).length)
      throw badOption(
        "mean",
        `\`mean\` has ${count(mean.dims.length, "axis", "axes")}, but \`axis\` keeps ${keptAxes(axis).length}.`,
        "List an axis of the data for each of its axes.",
      );
    return null;
  },
  inputs: p.tensor,
  build(self, inputs) {
    const { axis, mean, variance, dtype } = self.config;
    const data = isAnyTensor(inputs) ? inputs : isArrayLike(inputs) ? toDense(inputs, "inputs") : null;
    if (data === null)
      throw new ValueError(`The first input of \`Normalization\` must have a shape, but it is ${kindOf(inputs)}.`, {
        code: "layer-input-not-tensor",
        path: ["inputs"],
        fix: "Convert it with `tf.constant`.",
      });
    const dims = momentDims(data.shape.asList(), keptAxes(axis));
    const moment = (given: Tensor | null, fallback: number): Tensor =>
      spreadOver(given ?? toDense(fallback, "mean"), dims, keptAxes(axis), dtype);
    self.state = { mean: moment(mean, 0), variance: moment(variance, 1) };
  },
  call({ config: { invert, dtype }, state }, inputs) {
    const { mean, variance } = state as Moments;
    const [values, deviation] = [castTo(inputs, dtype), maximum(sqrt(variance), SMALLEST_DEVIATION)];
    checkFeatures(inputs.shape.dims, mean.dims);
    return invert ? add(mean, multiply(values, deviation)) : divide(subtract(values, mean), deviation);
  },
  summary({ config, state }) {
    const { mean, variance } = state ?? config;
    if (mean === null || variance === null) return "not adapted yet";
    const text = ({ storage }: Tensor): string =>
      startText(storage.length, (at) => String(Number(numbersOf(storage)[at].toPrecision(6))));
    return `mean ${text(mean)}; variance ${text(variance)}`;
  },
  contents({ config, state }) {
    const { mean, variance } = state ?? config;
    if (mean === null || variance === null) return undefined;
    const column = ({ dtype, storage }: Tensor): Tensor => makeTensor(dtype, [storage.length], storage);
    return { columns: { mean: column(mean), variance: column(variance) }, rowName: "feature" };
  },
});

function checkFeatures(dims: readonly Dim[] | null, learned: readonly number[]): void {
  const back = learned.toReversed().findIndex((size, at) => size !== 1 && ![1, size].includes(dims?.at(-1 - at) ?? 1));
  if (back === -1 || dims === null) return;
  const [expected, actual] = [learned, dims].map((sizes) => sizes.at(-1 - back) as number);
  throw featuresDiffer(dims.length - 1 - back, expected, actual, "Adapt it on data with the same features");
}

function featuresDiffer(axis: number, expected: number, actual: number, cure: string): InvalidArgumentError {
  return new InvalidArgumentError(
    `\`inputs\` has ${count(actual, "feature")} along axis ${axis}, but this layer has the mean of ${expected}.`,
    {
      code: "sizes-differ",
      path: ["inputs"],
      axis,
      expected,
      actual,
      fix: `${cure}, or use \`{ axis: null }\` for one mean over all.`,
    },
    { marks: [{ param: "inputs", axis }] },
  );
}

/** Keras batches a dataset of vectors itself, and takes any other's elements for batches. */
function batchesOf(data: unknown): { dims: readonly Dim[] | null; batches: Iterable<unknown> } {
  if (!(data instanceof Dataset)) {
    const isList = Array.isArray(data) && !isArrayLike(data);
    const holdsArrays = isList && (data as unknown[]).every((item) => item instanceof Tensor || isArrayLike(item));
    if (isList && !holdsArrays)
      throw new WrongTypeError(
        `\`Normalization\` adapts on an array, a tensor or a dataset, but \`data\` is ${kindOf(data)}.`,
        { code: "wrong-argument-kind", path: ["data"], fix: "Convert it with `tf.constant`." },
      );
    return { dims: null, batches: holdsArrays ? (data as unknown[]) : piecesOf(data, null) };
  }
  const features = data.map((...parts: unknown[]) => oneFeature(parts[0]) as Tensor) as Dataset<Tensor>;
  const batched = features.elementSpec.shape.rank === 1 ? features.batch(128) : features;
  return { dims: batched.elementSpec.shape.dims, batches: piecesOf(batched, null) };
}

defineLayerMethod(Declared, {
  name: "adapt",
  params: { data: p.anything },
  run(self, { data }) {
    const { axis, dtype } = self.config;
    if (self.config.mean !== null)
      throw new AttributeError("This layer was made with `mean` and `variance`, so it cannot adapt.", {
        code: "cannot-adapt",
        fix: "Drop either those or the call of `adapt`.",
      });
    const { dims: declared, batches } = batchesOf(data);
    let dims = self.state?.mean.dims ?? (declared && momentDims(declared, keptAxes(axis)));
    const running = new RunningMoments();
    for (const batch of batches) {
      const values = castTo(castTo(toDense(oneFeature(batch), "data"), dtype), "float64");
      const own = momentDims(values.dims, keptAxes(axis));
      dims ??= own;
      if (shapeText(own) !== shapeText(dims))
        throw new ValueError(
          `This layer keeps means of the shape ${shapeText(dims)}, but data of the shape ${shapeText(values.dims)} needs ${shapeText(own)}.`,
          { code: "sizes-differ", path: ["data"], fix: "Use a new layer for each feature." },
        );
      running.add(values, own);
    }
    if (running.mean === null || running.isEmpty || dims === null)
      throw new ValueError("`data` has no elements to learn from.", {
        code: "empty-data",
        path: ["data"],
        fix: "Check the filters and the files of the dataset.",
      });
    const moment = (values: Float64Array): Tensor => castTo(makeTensor("float64", dims, values), dtype);
    self.state = { mean: moment(running.mean), variance: moment(running.variance()) };
    self.built.state = true;
  },
});

defineLayerProperty(Declared, "mean", ({ state }) => state?.mean ?? null);
defineLayerProperty(Declared, "variance", ({ state }) => state?.variance ?? null);

export interface Normalization extends Layer {
  /** Learns the mean and the variance. */
  adapt(data: AdaptData): void;
  readonly mean: Tensor | null;
  readonly variance: Tensor | null;
}

/**
 * Shifts and scales each feature to mean 0 and variance 1. `axis` holds the features; null pools all the values.
 * @example new tf.keras.layers.Normalization({ mean: [1, 2], variance: [4, 4] })([[3, 2]]) // [[1, 0]]
 */
export const Normalization: new (
  options?: LayerOptions & {
    axis?: number | readonly number[] | null;
    mean?: TensorLike | null;
    variance?: TensorLike | null;
    invert?: boolean;
  },
) => Normalization = Declared;
