import { NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { allocateInts, numbersOf } from "../../kernels/buffers/storage.ts";
import { requireDtype } from "../../ops/checks.ts";
import { toDense } from "../../ops/convert/to-tensor.ts";
import { specWithDtype, startText, withStorage } from "../../ops/lookup/cells.ts";
import { cellsOf, sameCell } from "../../ops/origins.ts";
import * as p from "../../ops/params.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { makeTensor, type Tensor } from "../../values/tensor.ts";
import { shortestFloat } from "../../values/to-list.ts";
import { type AdaptData, oneFeature, piecesOf, steps } from "../adapt.ts";
import { encode, requireVectorsIfSparse, type VectorMode } from "../categories/encode.ts";
import { defineLayer, defineLayerMethod, defineLayerProperty, innerOp } from "../define.ts";
import type { LayerTensor } from "../inputs.ts";
import type { Layer, LayerOptions } from "../layer.ts";
import { atLeast, badOption, choice } from "../params.ts";
import { compressed, merged, type Sketch, sketchOf } from "./quantiles.ts";

/** For each value, how many of the boundaries are not above it. */
const bucketize: (inputs: LayerTensor, boundaries: Float32Array) => LayerTensor = innerOp({
  name: "bucketize",
  params: { inputs: p.tensorOrSparse, boundaries: p.anything as Param<Float32Array> },
  spec({ inputs }) {
    requireDtype({ param: "inputs", value: inputs as Tensor }, NUMBER_DTYPES);
    return specWithDtype(inputs, "int32");
  },
  run({ inputs, boundaries }) {
    const unsorted = boundaries.findIndex((boundary, at) => boundary < boundaries[at - 1]);
    if (unsorted !== -1)
      throw new InvalidArgumentError(`\`binBoundaries[${unsorted}]\` is below the boundary before it.`, {
        code: "not-sorted",
        path: ["binBoundaries", unsorted],
        fix: "Sort the boundaries.",
      });
    const values = numbersOf(cellsOf(inputs));
    const bins = allocateInts(values.length);
    for (let at = 0; at < bins.length; at++) {
      const value = Math.fround(values[at]);
      let [low, high] = [0, boundaries.length];
      while (low < high) {
        const middle = (low + high) >>> 1;
        if (value < boundaries[middle]) high = middle;
        else low = middle + 1;
      }
      bins[at] = low;
    }
    return withStorage(inputs, "int32", bins);
  },
  origin: sameCell("inputs"),
});

function numbersIn(value: unknown, name: string): number[] {
  const tensor = toDense(value, name, { hint: "float64", named: true });
  requireDtype({ param: name, value: tensor }, NUMBER_DTYPES, ValueError);
  return Array.from(numbersOf(tensor.storage));
}

const Declared = defineLayer({
  name: "Discretization",
  pythonParams: "... dtype name",
  commonOptions: ["dtype", "name"],
  params: {},
  options: {
    binBoundaries: p.optional({ convert: numbersIn }),
    numBins: p.optional(atLeast(1)),
    epsilon: p.withDefault({ convert: (value, name) => numbersIn(value, name)[0] }, 0.01),
    outputMode: p.withDefault(choice("int", "one_hot", "multi_hot", "count"), "int"),
    sparse: p.flag,
  },
  init(config): readonly number[] | null {
    const { binBoundaries, numBins, epsilon } = config;
    requireVectorsIfSparse(config);
    if (!(epsilon > 0)) throw badOption("epsilon", `\`epsilon\` is ${epsilon}.`, "Use a small positive number.");
    if ((binBoundaries === null) !== (numBins === null)) return binBoundaries;
    const problem = `\`Discretization\` got ${numBins === null ? "neither `binBoundaries` nor" : "both `binBoundaries` and"} \`numBins\`.`;
    throw badOption("numBins", problem, "Give either the boundaries, or their number and then call `adapt`.");
  },
  call({ config: { outputMode: mode, dtype, sparse }, state: boundaries }, inputs, { tracedShape }) {
    if (boundaries === null)
      throw new ValueError("This layer has no boundaries yet.", {
        code: "not-adapted",
        fix: "Call its `adapt` on the data first.",
      });
    const bins = bucketize(inputs, Float32Array.from(boundaries));
    return mode === "int" ? bins : encode(bins, { mode, depth: boundaries.length + 1, dtype, sparse }, tracedShape);
  },
  contents({ state }) {
    if (state === null) return undefined;
    const column = (edges: number[]): Tensor => makeTensor("float32", [edges.length], Float32Array.from(edges));
    const columns = { from: column([-Infinity, ...state]), below: column([...state, Infinity]) };
    return { columns, rowName: "bin" };
  },
  summary: ({ state }) =>
    state === null
      ? "no boundaries yet"
      : `${count(state.length + 1, "bin")}${state.length > 0 ? ", cut at " : ""}${startText(state.length, (at) => String(shortestFloat(Math.fround(state[at]), "float32")))}`,
});

defineLayerMethod(Declared, {
  name: "adapt",
  params: { data: p.anything },
  options: { steps },
  run(self, { data, steps }) {
    const { numBins, epsilon } = self.config;
    if (numBins === null)
      throw new ValueError("This layer was made with `binBoundaries`, so it cannot adapt.", {
        code: "cannot-adapt",
        fix: "Make it with `numBins`, or drop the call of `adapt`.",
      });
    let sketch: Sketch = [];
    for (const piece of piecesOf(data, steps))
      sketch = merged(sketchOf(numbersIn(oneFeature(piece), "data"), epsilon), sketch, epsilon);
    self.state = compressed(sketch, 1 / numBins)
      .slice(0, -1)
      .map(([value]) => value);
  },
});

defineLayerProperty(Declared, "binBoundaries", ({ state }) => state && [...state]);

export interface Discretization extends Layer {
  /** Learns boundaries that give the bins about equal shares of the data. */
  adapt(data: AdaptData, options?: { steps?: number }): void;
  readonly binBoundaries: number[] | null;
}

/**
 * Puts each number in a bin. A bin includes its lower boundary.
 * @example new tf.keras.layers.Discretization({ binBoundaries: [0, 1] })([-1.5, 0, 3]) // [0, 1, 2]
 */
export const Discretization: new (
  options: Pick<LayerOptions, "name" | "dtype"> & {
    binBoundaries?: TensorLike | null;
    numBins?: number | null;
    /** The share of the data by which a learned boundary may be off. */
    epsilon?: number;
    outputMode?: "int" | VectorMode;
    sparse?: boolean;
  },
) => Discretization = Declared;
