import { ValueError, WrongTypeError } from "../../errors/errors.ts";
import { numbersOf } from "../../kernels/storage.ts";
import { nestRules } from "../../nest/rules.ts";
import type { Mapped } from "../../nest/types.ts";
import { requireDtype } from "../../ops/checks.ts";
import * as p from "../../ops/params.ts";
import { defineOp, unfollowed } from "../../values/define.ts";
import { asUser, invoke, isTracing } from "../../values/dispatch.ts";
import type { Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import type { Value } from "../../values/value.ts";
import { commonStructure, elementRules, type Structure } from "../structure.ts";
import { callTraced, leavesOp, type Traced, traceFunction } from "./traced.ts";

function checkSingle(pred: Tensor): void {
  if ((pred.shape.numElements() ?? 1) === 1) return;
  throw new ValueError(
    `\`pred\` must be one value, but its shape is ${shapeText(pred.shape.dims)}.`,
    {
      code: "predicate-not-scalar",
      path: ["pred"],
      fix: "Combine its values with `tf.reduceAll` or `tf.reduceAny`, or choose cell by cell with `tf.where`.",
    },
    { marks: [{ param: "pred" }] },
  );
}

function holds(pred: Tensor): boolean {
  checkSingle(pred);
  return pred.dtype === "string" ? pred.toList() !== "" : numbersOf(pred.storage)[0] !== 0;
}

function mergedResult(whenTrue: Traced, whenFalse: Traced): Structure {
  return commonStructure(whenTrue.graph.result, whenFalse.graph.result, {
    labels: ["`trueFn`", "`falseFn`"],
    fix: "Return the same containers, kinds and dtypes from both branches. Only shapes may differ.",
    Refusal: WrongTypeError,
  });
}

const branch = p.anything as { convert(value: unknown): Traced };

/** What a trace keeps of a `cond`. */
const choose = leavesOp({
  name: "cond.choose",
  params: { pred: p.dense, whenTrue: branch, whenFalse: branch },
  spec: ({ whenTrue, whenFalse }) => [...mergedResult(whenTrue, whenFalse).specs],
  run: ({ pred, whenTrue, whenFalse }) => callTraced(holds(pred) ? whenTrue : whenFalse, []),
});

/**
 * Gives the result of `trueFn` if `pred` holds, and otherwise that of `falseFn`. In a traced function, where `if` cannot
 * see the data, both are traced, and the result's spec keeps what they agree on.
 * @example ds.map((x) => tf.cond(tf.greater(x, 0), () => x, () => tf.negative(x)))
 */
export const cond: <T>(
  pred: Tensor | boolean,
  trueFn: () => T,
  falseFn: () => T,
) => T extends Value ? T : T | Mapped<T, Tensor> = defineOp({
  name: "cond",
  params: { pred: p.dense, trueFn: p.callback, falseFn: p.callback },
  spec: null,
  run({ pred, trueFn, falseFn }) {
    if (!isTracing()) return asUser(holds(pred) ? trueFn : falseFn);
    requireDtype({ param: "pred", value: pred }, ["bool"]);
    checkSingle(pred);
    const signature = { inputs: [], rules: elementRules(nestRules()) };
    const whenTrue = traceFunction(trueFn, "trueFn", signature);
    const whenFalse = traceFunction(falseFn, "falseFn", signature);
    return whenTrue.graph.result.pack(invoke(choose, { pred, whenTrue, whenFalse }) as Value[]);
  },
  // The steps of the branch show where its values came from.
  origin: unfollowed,
});
