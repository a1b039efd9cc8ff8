import { batchSpec } from "../../encoders/batching.ts";
import { readInputs } from "../../encoders/map-fn/inputs.ts";
import { mapRows, type Stacking } from "../../encoders/map-fn/loop.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { outlineOf, refill } from "../../nest/outline.ts";
import { nestRules } from "../../nest/rules.ts";
import type { Mapped } from "../../nest/types.ts";
import { repeat } from "../../ops/array/repeat.ts";
import * as p from "../../ops/params.ts";
import { shape } from "../../ops/shape/shape.ts";
import { defineOp, unfollowed } from "../../values/define.ts";
import { invoke } from "../../values/dispatch.ts";
import type { Param } from "../../values/op.ts";
import { Tensor } from "../../values/tensor.ts";
import type { Value } from "../../values/value.ts";
import { callTraced, leavesOp, type Traced, traceFunction } from "../functions/traced.ts";
import { elementRules, Structure } from "../structure.ts";

const eachRow = leavesOp({
  name: "vectorizedMap.rows",
  params: {
    values: p.anything as Param<Value[]>,
    fn: p.anything as Param<Traced>,
    batchSize: p.anything as Param<Stacking["batchSize"]>,
  },
  spec: ({ fn, batchSize }) => fn.graph.result.specs.map((spec) => batchSpec(spec, batchSize)),
  run({ values, fn, batchSize }) {
    const { specs, paths } = fn.graph.result;
    const stacking = { signature: { specs, paths }, batchSize, DenseClash: InvalidArgumentError };
    return mapRows({ values, paths: values.map((_, at) => [at]) }, (row) => callTraced(fn, row), stacking);
  },
});

/** A tensor of one row stands for that row as often as the others have rows. */
function broadcastRows(elems: unknown): unknown {
  const outline = outlineOf(nestRules(), elems);
  const isSingle = (leaf: unknown): leaf is Tensor => leaf instanceof Tensor && leaf.shape.dims?.[0] === 1;
  const longer = outline.leaves.find((leaf): leaf is Tensor => leaf instanceof Tensor && !isSingle(leaf));
  if (longer === undefined || longer.shape.rank === 0) return elems;
  const stretched = (leaf: unknown): unknown =>
    isSingle(leaf) ? repeat(leaf, shape(longer).get(0), { axis: 0 }) : leaf;
  return refill(outline, outline.leaves.map(stretched));
}

/**
 * Traces `fn` on one row of `elems`, runs it on each, and stacks the results. Unlike `tf.mapFn`, it needs no signature.
 * @example tf.vectorizedMap((row) => tf.reduceSum(row), tf.constant([[1, 2], [3, 4]])) // [3, 7]
 */
export const vectorizedMap: <Elems, Result>(
  fn: (row: Elems) => Result,
  elems: Elems,
) => Result extends Value ? Result : Mapped<Result, Tensor> = defineOp({
  name: "vectorizedMap",
  pythonParams: "... fallback_to_while_loop=True warn=True",
  params: { fn: p.callback, elems: p.anything },
  spec: null,
  run({ fn, elems }) {
    const { outline, values, rowSpecs, length } = readInputs(broadcastRows(elems));
    const rules = elementRules(nestRules());
    const traced = traceFunction(fn, "fn", { inputs: [Structure.of(refill(outline, rowSpecs), rules)], rules });
    return traced.graph.result.pack(invoke(eachRow, { values, fn: traced, batchSize: length }) as Value[]);
  },
  origin: unfollowed,
});
