import { InvalidArgumentError, WrongTypeError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import * as p from "../../ops/params.ts";
import { numberOf } from "../../ops/partition/params.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import { dataset, defineStage } from "../declare.ts";
import { resultText } from "../functions/traced.ts";
import { atOnce } from "../pass.ts";
import type { Element } from "../stage.ts";
import { datasets, mixedCardinality, mixedStructure, type Turn, takingTurns } from "./turns.ts";

declare module "../dataset.ts" {
  namespace Dataset {
    /**
     * For each number in `choiceDataset`, the next element of the dataset at that position. It ends when a chosen
     * dataset is used up, unless `stopOnEmptyDataset` is false.
     * @example tf.data.Dataset.chooseFromDatasets([cats, dogs], tf.data.Dataset.range(2).repeat())
     */
    function chooseFromDatasets<E>(
      datasets: readonly Dataset<E>[],
      choiceDataset: Dataset<Tensor>,
      options?: { stopOnEmptyDataset?: boolean },
    ): Dataset<E>;
  }
}

const CHOICE = denseSpec([], "int64");

function turnOf({ leaves, trail }: Element, inputs: number): Turn {
  const input = numberOf(leaves[0] as Tensor);
  if (input >= 0 && input < inputs) return { input, by: trail };
  throw new InvalidArgumentError(
    `\`choiceDataset\` gives ${input}, but \`datasets\` holds ${count(inputs, "dataset")}.`,
    {
      code: "choice-out-of-range",
      path: ["choiceDataset"],
      expected: `0 to ${inputs - 1}`,
      actual: input,
      fix: "Count the datasets from 0.",
    },
  );
}

defineStage({
  name: "chooseFromDatasets",
  pythonParams: "datasets choice_dataset stop_on_empty_dataset",
  params: { datasets, choiceDataset: dataset },
  options: { stopOnEmptyDataset: p.withDefault(p.bool, true) },
  structure({ datasets, choiceDataset: { structure } }) {
    if (structure.isLeaf && CHOICE.isCompatibleWith(structure.specs[0])) return mixedStructure(datasets);
    const actual = resultText(structure);
    throw new WrongTypeError(`Each element of \`choiceDataset\` must be one int64 scalar, but it is ${actual}.`, {
      code: "wrong-element",
      path: ["choiceDataset"],
      expected: String(CHOICE),
      actual,
      fix: "Use `tf.data.Dataset.range`, or convert the numbers with `tf.cast` in a `map`.",
    });
  },
  plan({ datasets, choiceDataset, stopOnEmptyDataset }) {
    const stages = datasets.map(({ stage }) => stage);
    return {
      inputs: [...stages, choiceDataset.stage],
      cardinality: mixedCardinality(stages, choiceDataset.stage.cardinality, stopOnEmptyDataset),
      open: atOnce((pass) => {
        const choices = pass.input(stages.length);
        const pulls = stages.map((_, at) => pass.input(at));
        function nextTurn(): Turn | null {
          const choice = choices();
          return choice && turnOf(choice, stages.length);
        }
        return takingTurns(pass, pulls, nextTurn, stopOnEmptyDataset);
      }),
    };
  },
});
