import { RowsplitError, WrongTypeError } from "../../errors/errors.ts";
import { terms } from "../../errors/language.ts";
import { kindOf } from "../../errors/words.ts";
import type { Param } from "../../values/op.ts";
import { denseSpec, Tensor } from "../../values/tensor.ts";
import type { Tuple } from "../../values/tuple.ts";
import { Dataset } from "../dataset.ts";
import { dataset, defineStage, optionalCount } from "../declare.ts";
import { attempt } from "../pass.ts";
import { exactly } from "../sources/range.ts";
import { type Element, INFINITE_CARDINALITY, type Stage, UNKNOWN_CARDINALITY } from "../stage.ts";
import { commonStructure, elementRules, type Nest, Structure, toNest } from "../structure.ts";
import type { Count, Leafwise, NameOption } from "../types.ts";

declare module "../dataset.ts" {
  namespace Dataset {
    /**
     * Takes one element from each dataset at a time, until the shortest ends. They may be in a tuple or an object.
     * @example tf.data.Dataset.zip({ x: features, y: labels })
     */
    function zip<Datasets>(datasets: Datasets): Dataset<Leafwise<Datasets, "zipped">>;
    function zip<Datasets extends unknown[]>(...datasets: Datasets): Dataset<Leafwise<Tuple<Datasets>, "zipped">>;
  }
  interface Dataset<E> {
    /** These elements, then those of `dataset`. Their shapes may differ, but not their containers or dtypes. */
    concatenate(dataset: Dataset<E>, options?: NameOption): Dataset<E>;
    /**
     * Pairs each element with its position, as an int64.
     * @example ds.enumerate({ start: 1 }).map((position, element) => tf.tuple(element, position))
     */
    enumerate(options?: NameOption & { start?: Count }): Dataset<Tuple<[Tensor, E]>>;
  }
}

function notDatasets(found: unknown): WrongTypeError {
  return new WrongTypeError(`\`zip\` takes datasets, but it got ${kindOf(found)}.`, {
    code: "not-a-dataset",
    fix: `Pass the datasets one by one, or in ${terms.aTuple} or ${terms.aDict}: to \`tf.data\` a list is one leaf.`,
  });
}

const zipped: Param<Nest> = {
  rest: true,
  convert(value, name) {
    const [given, rules] = [value as unknown[], elementRules()];
    const found = toNest(given.length === 1 ? given[0] : rules.tuple(given), name, rules, (leaf) => {
      if (leaf instanceof Dataset) return leaf;
      throw notDatasets(leaf);
    });
    if (found.leaves.length === 0) throw notDatasets(given[0]);
    return found;
  },
};

function shortest(stages: readonly Stage[]): number {
  const counts = stages.map(({ cardinality }) => cardinality).filter((count) => count !== INFINITE_CARDINALITY);
  return counts.length === 0 ? INFINITE_CARDINALITY : Math.min(...counts);
}

defineStage({
  name: "zip",
  params: { datasets: zipped },
  structure: ({ datasets: { structure, leaves } }) =>
    Structure.of(structure.pack(leaves.map((leaf) => (leaf as Dataset).structure.tree))),
  plan({ datasets }) {
    const inputs = datasets.leaves.map((leaf) => (leaf as Dataset).stage);
    return {
      inputs,
      cardinality: shortest(inputs),
      open(pass) {
        const pulls = inputs.map((_, at) => pass.input(at));
        let gathered: (Element | RowsplitError | null)[] = [];
        return () => {
          // Every input moves on even when one fails, so that they stay in step under `ignoreErrors`.
          while (gathered.length < pulls.length && gathered.at(-1) !== null)
            gathered.push(attempt(pulls[gathered.length]));
          const row = gathered;
          gathered = [];
          const error = row.find((item) => item instanceof RowsplitError);
          if (error !== undefined) throw error;
          if (row.includes(null)) return null;
          const elements = row as Element[];
          return pass.emit(
            elements.flatMap(({ leaves }) => leaves),
            elements.map(({ trail }) => trail),
          );
        };
      },
    };
  },
});

defineStage({
  name: "concatenate",
  params: { self: dataset, dataset },
  structure: (args) =>
    commonStructure(args.self.structure, args.dataset.structure, {
      labels: ["this dataset", "`dataset`"],
      fix: "Give both the same containers, kinds and dtypes, with a `map` and `tf.cast` if need be.",
      Refusal: WrongTypeError,
    }),
  plan(args) {
    const inputs = [args.self.stage, args.dataset.stage];
    const counts = inputs.map(({ cardinality }) => cardinality);
    return {
      inputs,
      cardinality:
        [INFINITE_CARDINALITY, UNKNOWN_CARDINALITY].find((open) => counts.includes(open)) ?? counts[0] + counts[1],
      open(pass) {
        const [first, second] = [pass.input(0), pass.input(1)];
        return () => pass.forward(first() ?? second());
      },
    };
  },
});

const POSITION = denseSpec([], "int64");

defineStage({
  name: "enumerate",
  params: { self: dataset },
  options: { start: optionalCount },
  structure: ({ self }) => Structure.tuple(Structure.of(POSITION), self.structure),
  plan: ({ self, start }) => ({
    cardinality: self.stage.cardinality,
    open(pass) {
      const pull = pass.input();
      let position = exactly(start, 0n);
      return () => {
        const element = attempt(pull);
        const own = new Tensor(POSITION, BigInt64Array.of(position++));
        if (element instanceof RowsplitError) throw element;
        return (
          element &&
          pass.emit([own, ...element.leaves], [element.trail], { batch: element.batch && { axes: element.batch.axes } })
        );
      };
    },
  }),
});
