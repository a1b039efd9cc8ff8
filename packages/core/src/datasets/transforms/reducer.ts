import { checkSize } from "../../errors/limits.ts";
import * as p from "../../ops/params.ts";
import type { Param } from "../../values/op.ts";
import { Tensor } from "../../values/tensor.ts";
import type { Value } from "../../values/value.ts";
import { dataset, defineTransformation, structureIn } from "../declare.ts";
import { scalarFrom, scalarFunction } from "../functions/params.ts";
import { callTraced, type Traced, traceFunction } from "../functions/traced.ts";
import { MAX_HELD } from "../groups.ts";
import { exactly } from "../sources/range.ts";
import { type Trail, UNKNOWN_CARDINALITY } from "../stage.ts";
import { Structure } from "../structure.ts";
import type { Transformation } from "../types.ts";
import { traceStep } from "./fold.ts";
import { KEY, TO_INT64 } from "./window.ts";

// biome-ignore lint/suspicious/noExplicitAny: the dataset, and so the type of its elements, is not known until `apply`
type AnyFunction = (...values: any[]) => unknown;

/** How `groupByReducer` folds a group: a state from its key, the next from a state and an element, and the result. */
export interface Reducer {
  readonly initFunc: (key: Tensor) => unknown;
  readonly reduceFunc: AnyFunction;
  readonly finalizeFunc: AnyFunction;
}

const reducer: Param<Record<"first" | "next" | "last", Traced>> = {
  convert(value, name, written) {
    const given = p.checked<Reducer>("a `Reducer`", (each) => Object(each).initFunc).convert(value, name, written);
    const first = traceFunction(given.initFunc, "initFunc", { inputs: [Structure.of(KEY)] });
    const next = traceStep(given.reduceFunc, "reduceFunc", first.graph.result, structureIn(written));
    return {
      first,
      next,
      last: traceFunction(given.finalizeFunc, "finalizeFunc", { inputs: [next.state], spread: true }),
    };
  },
};

/** The lineage of a result keeps this many of its elements, so that a fold needs no more memory than its states. */
const MAX_TRAILS = 1024;

/**
 * For `apply`: folds all the elements that have one int64 key, and gives the results in the order of the keys.
 * @example ds.apply(tf.data.experimental.groupByReducer((x) => tf.floormod(x, 2), { initFunc: tf.zerosLike, reduceFunc: (sum, x) => tf.add(sum, x), finalizeFunc: (sum) => sum }))
 */
export const groupByReducer: (keyFunc: AnyFunction, reducer: Reducer) => Transformation<unknown> = defineTransformation(
  {
    name: "groupByReducer",
    params: { self: dataset, keyFunc: scalarFunction("int64", TO_INT64), reducer },
    structure: ({ reducer }) => reducer.last.graph.result,
    plan: ({ keyFunc, reducer: { first, next, last } }) => ({
      cardinality: UNKNOWN_CARDINALITY,
      open(pass) {
        const pull = pass.input();
        const groups = new Map<bigint, { key: bigint; state: Value[]; from: Trail[] }>();
        let left: { state: Value[]; from: Trail[] }[] | undefined;
        return () => {
          for (let element = pull(); element !== null; element = pull()) {
            const key = exactly(scalarFrom(keyFunc, element.leaves), 0n);
            const group = groups.get(key) ?? {
              key,
              state: callTraced(first, [new Tensor(KEY, BigInt64Array.of(key))]),
              from: [],
            };
            checkSize(groups.set(key, group).size, "groups in memory", MAX_HELD);
            group.state = callTraced(next, [...group.state, ...element.leaves]);
            if (group.from.length < MAX_TRAILS) group.from.push(element.trail);
          }
          left ??= [...groups.values()].sort((a, b) => (a.key < b.key ? 1 : -1));
          const group = left.pop();
          return group ? pass.emit(callTraced(last, group.state), group.from) : null;
        };
      },
    }),
  },
);
