import { InvalidArgumentError, RowsplitError, WrongTypeError } from "../../errors/errors.ts";
import { intScalar } from "../../values/any-tensor.ts";
import { defineMethod, fresh, unfollowed } from "../../values/define.ts";
import { invoke } from "../../values/dispatch.ts";
import type { Param } from "../../values/op.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import type { Tuple } from "../../values/tuple.ts";
import { Placeholder, type Value } from "../../values/value.ts";
import { Dataset } from "../dataset.ts";
import { dataset, defineStage, nameOption, nest, structureIn } from "../declare.ts";
import { exhibitOf, failedOn, placeFacts } from "../failure.ts";
import { callTraced, leavesOp, resultText, type Traced, traceFunction } from "../functions/traced.ts";
import { elementText } from "../places.ts";
import { start } from "../start.ts";
import { commonStructure, elementRules, type Nest, Structure, toNest } from "../structure.ts";
import type { ElementOf, NameOption } from "../types.ts";

declare module "../dataset.ts" {
  interface Dataset<E> {
    /**
     * Folds all the elements into one state. `reduceFunc` is traced, and must keep the state's containers and dtypes.
     * @example tf.data.Dataset.fromTensorSlices([1, 2, 3]).reduce(0, (sum, x) => tf.add(sum, x)) // 6
     */
    reduce<State>(
      initialState: State,
      reduceFunc: (state: ElementOf<State>, element: E) => unknown,
      options?: NameOption,
    ): ElementOf<State>;
    /**
     * A `map` that carries a state from one element to the next. `scanFunc` returns the new state and the new element.
     * @example tf.data.Dataset.fromTensorSlices([1, 2, 3]).scan(0, (sum, x) => [tf.add(sum, x), sum]) // 0, 1, 3
     */
    scan<State, Result>(
      initialState: State,
      scanFunc: (state: ElementOf<State>, element: E) => readonly [unknown, Result] | Tuple<[unknown, Result]>,
      options?: NameOption,
    ): Dataset<ElementOf<Result>>;
    /** The number of elements, as an int64, if it is known without running: else `INFINITE_CARDINALITY` or `UNKNOWN_CARDINALITY`. */
    cardinality(): Tensor;
    /** The only element. Refuses a dataset with more or fewer. */
    getSingleElement(options?: NameOption): E;
  }
}

/** The new state and the new element that a `scanFunc` returns. */
function pairOf({ graph: { result } }: Traced): Structure[] {
  const items = result.isSpread ? (elementRules().open(result.tree)?.children ?? []) : [];
  if (items.length === 2) return items.map((item) => Structure.of(item));
  throw new WrongTypeError(`\`scanFunc\` must return a pair, but it returns ${resultText(result)}.`, {
    code: "function-result",
    path: ["scanFunc"],
    fix: "Return the new state and then the new element.",
  });
}

type Step = Traced & { state: Structure };

/** A function of a state and an element. It is traced again, on a wider state, until what it returns fits what it takes. */
export function traceStep(
  func: unknown,
  name: string,
  initial: Structure,
  element: Structure,
  stateOf = ({ graph }: Traced): Structure => graph.result,
): Step {
  for (let state = initial; ; ) {
    const traced = traceFunction(func, name, { inputs: [state, element] });
    const wider = commonStructure(state, stateOf(traced), {
      labels: ["`initialState`", "the new state"],
      fix: 'Start from a state with the containers and dtypes that the function returns, such as `tf.constant(0, { dtype: "int64" })`.',
      Refusal: WrongTypeError,
    });
    if (wider.specs.every((spec, leaf) => spec.equals(state.specs[leaf]))) return { ...traced, state };
    state = wider;
  }
}

function stepFunction(stateOf?: (traced: Traced) => Structure): Param<Step> {
  return {
    convert: (value, name, written) =>
      traceStep(value, name, toNest(written.initialState, "initialState").structure, structureIn(written), stateOf),
  };
}

defineStage({
  name: "scan",
  params: { self: dataset, initialState: nest, scanFunc: stepFunction((traced) => pairOf(traced)[0]) },
  structure: ({ scanFunc }) => pairOf(scanFunc)[1],
  plan: ({ self, initialState, scanFunc }) => ({
    cardinality: self.stage.cardinality,
    open(pass) {
      const pull = pass.input();
      let state = initialState.leaves;
      return () => {
        const element = pull();
        if (element === null) return null;
        const results = callTraced(scanFunc, [...state, ...element.leaves]);
        state = results.splice(0, state.length);
        return pass.emit(results, [element.trail]);
      };
    },
  }),
});

const foldLeaves = leavesOp({
  name: "data.Dataset.reduce.leaves",
  params: { self: dataset, initialState: nest, reduceFunc: stepFunction() },
  spec: ({ reduceFunc }) => [...reduceFunc.state.specs],
  run({ self, initialState, reduceFunc }) {
    const pull = start(self.stage);
    let state = initialState.leaves;
    for (let element = pull(), steps = 0; element !== null; element = pull(), steps++) {
      try {
        state = callTraced(reduceFunc, [...state, ...element.leaves]);
      } catch (error) {
        if (!(error instanceof RowsplitError)) throw error;
        const place = error.diagnosis.file === undefined && placeFacts(exhibitOf(element).places);
        throw failedOn(error, "`reduce`", elementText(element.trail), { element: steps, ...place });
      }
    }
    return state;
  },
});

defineMethod([Dataset], {
  name: "data.Dataset.reduce",
  params: foldLeaves.params,
  options: nameOption,
  spec: null,
  run: (args) => (args.initialState as Nest).structure.pack(invoke(foldLeaves, args) as Value[]),
  origin: unfollowed,
});

const singleLeaves = leavesOp({
  name: "data.Dataset.getSingleElement.leaves",
  params: { self: dataset },
  spec: ({ self }) => self.structure.specs.map((spec) => spec.symbolic(new Placeholder()).spec),
  run({ self }) {
    const pull = start(self.stage);
    const first = pull();
    if (first !== null && pull() === null) return first.leaves;
    throw new InvalidArgumentError(
      `\`getSingleElement\` needs one element, but this dataset has ${first ? "more" : "none"}.`,
      {
        code: "not-one-element",
        fix: first ? "Use `take(1)` for the first, or `batch` for all of them in one." : "Check what its stages drop.",
      },
    );
  },
});

defineMethod([Dataset], {
  name: "data.Dataset.getSingleElement",
  params: { self: dataset },
  options: nameOption,
  spec: null,
  run: ({ self }) => self.structure.pack(invoke(singleLeaves, { self }) as Value[]),
  origin: unfollowed,
});

defineMethod([Dataset], {
  name: "data.Dataset.cardinality",
  pythonParams: "...",
  params: { self: dataset },
  spec: () => denseSpec([], "int64"),
  run: ({ self }) => intScalar(self.stage.cardinality, "int64"),
  origin: fresh,
});
