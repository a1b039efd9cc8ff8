import { InvalidArgumentError, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import type { NumberArray } from "../../kernels/buffers/storage.ts";
import type { Philox } from "../../kernels/random/philox.ts";
import { requireDtype } from "../../ops/checks.ts";
import { toDense } from "../../ops/convert/to-tensor.ts";
import * as p from "../../ops/params.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { Tensor, TensorSpec } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { Placeholder } from "../../values/value.ts";
import { Dataset } from "../dataset.ts";
import { defineStage, optionalCount } from "../declare.ts";
import { atOnce } from "../pass.ts";
import { withGenerators } from "../pass-generators.ts";
import type { RandomPassOptions } from "../sources/random.ts";
import { INFINITE_CARDINALITY, type Pull } from "../stage.ts";
import { datasets, mixedCardinality, mixedStructure, type Turn, takingTurns, weightedPicker } from "./turns.ts";

export interface SampleOptions extends RandomPassOptions {
  /** One for each dataset, or a dataset that gives them anew for each element. They are equal unless given. */
  weights?: TensorLike | Dataset<Tensor> | null;
  /** Whether to end at the first dataset that is used up. Otherwise the rest go on, in other proportions. */
  stopOnEmptyDataset?: boolean;
}

declare module "../dataset.ts" {
  namespace Dataset {
    /**
     * Takes each element from one of `datasets`, picked at random.
     * @example tf.data.Dataset.sampleFromDatasets([cats, dogs], { weights: [0.25, 0.75], seed: 1 })
     */
    function sampleFromDatasets<E>(datasets: readonly Dataset<E>[], options?: SampleOptions): Dataset<E>;
  }
}

const weights: Param<Tensor | Dataset> = {
  convert: (value, name) => (value instanceof Dataset ? value : toDense(p.floats.convert(value, name, {}), name)),
};

function checkWeights(value: Tensor, inputs: number): void {
  requireDtype({ param: "weights", value }, ["float32", "float64"], WrongTypeError);
  if (value.shape.isCompatibleWith([inputs])) return;
  const [expected, actual] = [shapeText([inputs]), shapeText(value.shape.dims)];
  throw new ValueError(
    `\`datasets\` holds ${count(inputs, "dataset")}, but \`weights\` has the shape ${actual}.`,
    { code: "weights-do-not-fit", path: ["weights"], expected, actual, fix: "Give one weight for each dataset." },
    { marks: [{ param: "weights" }] },
  );
}

function weightsIn({ structure }: Dataset): Tensor {
  const [spec] = structure.specs;
  if (structure.isLeaf && spec instanceof TensorSpec) return spec.symbolic(new Placeholder());
  throw new WrongTypeError("Each element of `weights` must be one vector.", {
    code: "wrong-element",
    path: ["weights"],
    fix: "Join the weights with `tf.stack` in a `map`.",
  });
}

const pickerOf = ({ storage, dtype }: Tensor): ((seeds: Philox) => number) =>
  weightedPicker(storage as NumberArray, dtype === "float64");

function varyingTurns(pull: Pull, inputs: number, seeds: Philox): () => Turn | null {
  return () => {
    const element = pull();
    if (element === null) return null;
    const given = element.leaves[0] as Tensor;
    checkWeights(given, inputs);
    const input = pickerOf(given)(seeds);
    if (input < inputs) return { input, by: element.trail };
    const diagnosis = { code: "no-positive-weight", path: ["weights"], fix: "Give at least one a weight above 0." };
    throw new InvalidArgumentError("These `weights` leave no dataset to pick.", diagnosis);
  };
}

defineStage({
  name: "sampleFromDatasets",
  pythonParams: "datasets weights seed stop_on_empty_dataset rerandomize_each_iteration",
  params: { datasets },
  options: {
    weights: p.optional(weights),
    seed: optionalCount,
    stopOnEmptyDataset: p.flag,
    rerandomizeEachIteration: p.optional(p.bool),
  },
  stateful: true,
  structure({ datasets, weights }) {
    if (weights !== null) checkWeights(weights instanceof Tensor ? weights : weightsIn(weights), datasets.length);
    return mixedStructure(datasets);
  },
  plan({ datasets, weights, seed, stopOnEmptyDataset, rerandomizeEachIteration }) {
    const stages = datasets.map(({ stage }) => stage);
    const fixed = weights instanceof Tensor ? (weights.storage as NumberArray) : stages.map(() => 1);
    const isUsed = (at: number): boolean => fixed[at] > 0 && Number.isFinite(fixed[at]);
    const used = stages.filter((_, at) => isUsed(at));
    const isAlone = used.length === 1 && !(weights instanceof Dataset);
    // With nothing to pick between, TensorFlow uses up no op seed.
    const ownSeed = isAlone ? 1 : seed;
    const pick = weights instanceof Tensor ? pickerOf(weights) : weightedPicker(fixed, false);
    const turns = weights instanceof Dataset ? weights.stage.cardinality : INFINITE_CARDINALITY;
    return {
      inputs: weights instanceof Dataset ? [...stages, weights.stage] : stages,
      cardinality: isAlone ? used[0].cardinality : used.length && mixedCardinality(used, turns, stopOnEmptyDataset),
      open: withGenerators(ownSeed, rerandomizeEachIteration === true && !isAlone, (seeds) =>
        atOnce((pass) => {
          const nextTurn =
            weights instanceof Dataset
              ? varyingTurns(pass.input(stages.length), stages.length, seeds)
              : () => ({ input: pick(seeds) });
          const pulls = stages.map((_, at) => (isUsed(at) ? pass.input(at) : null));
          return takingTurns(pass, pulls, nextTurn, stopOnEmptyDataset);
        }),
      ),
    };
  },
});
