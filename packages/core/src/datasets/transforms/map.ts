import { InvalidArgumentError, RowsplitError, WrongTypeError } from "../../errors/errors.ts";
import { inLanguage } from "../../errors/language.ts";
import { checkSize } from "../../errors/limits.ts";
import { kindOf } from "../../errors/words.ts";
import * as p from "../../ops/params.ts";
import { defineMethod, unfollowed } from "../../values/define.ts";
import { asUser } from "../../values/dispatch.ts";
import type { Value } from "../../values/value.ts";
import { afterFailedMap } from "../blame/guilty-rows.ts";
import { Dataset } from "../dataset.ts";
import { atLeast, dataset, defineStage, optionalCount, parallelOptions, tunable } from "../declare.ts";
import { filesNamedIn, takeFilesRead } from "../files-read.ts";
import { elementFunction, innerStructure } from "../functions/params.ts";
import { callTraced, type Traced } from "../functions/traced.ts";
import { type Element, type Plan, type Pull, UNKNOWN_CARDINALITY } from "../stage.ts";
import type { Count, ElementFunction, NameOption, ParallelOptions, Returned } from "../types.ts";

interface InterleaveOptions extends ParallelOptions {
  /** How many inner datasets are open at once. It is 2 unless given; TensorFlow uses the number of cores. */
  cycleLength?: Count | null;
  /** How many elements each gives in its turn. It is 1 unless given. */
  blockLength?: Count | null;
}

declare module "../dataset.ts" {
  interface Dataset<E> {
    /**
     * Transforms each element. `mapFunc` is called once, on symbolic tensors, and the ops that it calls are replayed for
     * each element. So it branches with `tf.cond`, and reads values only inside `tf.pyFunction`.
     * @example tf.data.Dataset.range(3).map((n) => ({ n, ids: tf.range(n) }))
     */
    map<const Result>(mapFunc: ElementFunction<E, Result>, options?: ParallelOptions): Dataset<Returned<Result>>;
    /**
     * Makes a dataset of each element, and gives all their elements in order.
     * @example tf.data.Dataset.range(5).window(2).flatMap((window) => window.batch(2)) // [0, 1], [2, 3], [4]
     */
    flatMap<Inner>(mapFunc: ElementFunction<E, Dataset<Inner>>, options?: NameOption): Dataset<Inner>;
    /** Makes a dataset of each element, and takes from several of them in turn. */
    interleave<Inner>(mapFunc: ElementFunction<E, Dataset<Inner>>, options?: InterleaveOptions): Dataset<Inner>;
    /** Calls `transformationFunc` on this dataset, so that a step of your own fits in a chain. */
    apply<Result>(transformationFunc: (dataset: Dataset<E>) => Dataset<Result>): Dataset<Result>;
  }
}

const DEFAULT_CYCLE = 2;
const MAX_CYCLE = 2 ** 16;

defineStage({
  name: "map",
  params: { self: dataset, mapFunc: elementFunction },
  options: { ...parallelOptions, synchronous: p.optional(p.bool), useUnboundedThreadpool: p.flag },
  structure: ({ mapFunc }) => mapFunc.graph.result,
  plan({ self, mapFunc, numParallelCalls }, { specs }) {
    tunable(1, numParallelCalls, "numParallelCalls");
    if (specs.length === 0) {
      throw new InvalidArgumentError("`mapFunc` returns no tensor.", {
        code: "empty-element",
        path: ["mapFunc"],
        fix: inLanguage({
          typescript:
            "Return the new element. An arrow function that returns an object needs parentheses: `(x) => ({ x })`.",
          python: "Return the new element. A `def` needs a `return`.",
        }),
      });
    }
    const shared = filesNamedIn(mapFunc);
    return {
      cardinality: self.stage.cardinality,
      open(pass) {
        const pull = pass.input();
        return () => {
          const element = pull();
          if (element === null) return null;
          const { rows } = element.trail;
          let leaves: Value[];
          takeFilesRead();
          try {
            leaves = callTraced(mapFunc, element.leaves);
          } catch (error) {
            if (!(error instanceof RowsplitError)) throw error;
            return afterFailedMap(pass, element, error, takeFilesRead(shared));
          }
          if (rows > pass.history.fullSize) pass.history.fullSize = rows;
          const places = takeFilesRead(shared);
          const made = pass.emit(leaves, [element.trail]);
          // Which row of a batch each file belongs to is not known.
          if (places !== undefined && rows === 1) made.trail.places = places;
          return made;
        };
      },
    };
  },
});

function interleaving(mapFunc: Traced, cycleLength: number, blockLength: number): Plan {
  return {
    cardinality: UNKNOWN_CARDINALITY,
    open(pass) {
      const pull = pass.input();
      const cycle = new Array<{ outer: Element; pull: Pull } | null>(cycleLength).fill(null);
      let [turn, taken, open] = [0, 0, 0];
      function nextTurn(): void {
        turn = (turn + 1) % cycleLength;
        taken = 0;
      }
      /** False when the input has ended. */
      function fillTurn(): boolean {
        const outer = pull();
        if (outer === null) return false;
        cycle[turn] = { outer, pull: pass.inner((callTraced(mapFunc, outer.leaves)[0] as Dataset).stage) };
        open++;
        return true;
      }
      return () => {
        for (; ; nextTurn()) {
          if (cycle[turn] === null && !fillTurn() && open === 0) return null;
          const slot = cycle[turn];
          if (slot === null) continue;
          pass.current = slot.outer;
          const element = slot.pull();
          if (element !== null) {
            if (++taken === blockLength) nextTurn();
            return pass.emit(element.leaves, [slot.outer.trail], { inner: element.trail, batch: element.batch });
          }
          cycle[turn] = null;
          open--;
        }
      };
    },
  };
}

defineStage({
  name: "flatMap",
  params: { self: dataset, mapFunc: elementFunction },
  structure: ({ mapFunc }) => innerStructure(mapFunc, "mapFunc"),
  plan: ({ mapFunc }) => interleaving(mapFunc, 1, 1),
});

defineStage({
  name: "interleave",
  params: { self: dataset, mapFunc: elementFunction },
  options: { cycleLength: optionalCount, blockLength: optionalCount, ...parallelOptions },
  structure: ({ mapFunc }) => innerStructure(mapFunc, "mapFunc"),
  plan({ mapFunc, cycleLength, blockLength, numParallelCalls }) {
    tunable(1, numParallelCalls, "numParallelCalls");
    const cycle = checkSize(tunable(1, cycleLength, "cycleLength") ?? DEFAULT_CYCLE, "open datasets", MAX_CYCLE);
    return interleaving(mapFunc, cycle, atLeast(1, blockLength ?? 1, "blockLength"));
  },
});

defineMethod([Dataset], {
  name: "data.Dataset.apply",
  pythonParams: "...",
  params: { self: dataset, transformationFunc: p.callback },
  spec: null,
  run({ self, transformationFunc }) {
    const result = asUser(() => transformationFunc(self));
    if (result instanceof Dataset) return result;
    throw new WrongTypeError(`\`transformationFunc\` must return a \`Dataset\`, but it returned ${kindOf(result)}.`, {
      code: "function-result",
      path: ["transformationFunc"],
      fix: "It is given the whole dataset. To transform each element, use `map`.",
    });
  },
  origin: unfollowed,
});
