// What `cond`, `case` and `switchCase` share: one of several functions runs, and a trace holds them all.
import { ValueError, WrongTypeError } from "../../errors/errors.ts";
import { numbersOf } from "../../kernels/buffers/storage.ts";
import { nestRules } from "../../nest/rules.ts";
import * as p from "../../ops/params.ts";
import { asUser, invoke, isTracing } from "../../values/dispatch.ts";
import type { Param } from "../../values/op.ts";
import type { Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import type { TypeSpec } from "../../values/type-spec.ts";
import type { Value } from "../../values/value.ts";
import { callTraced, leavesOp, type Traced, traceFunction } from "../functions/traced.ts";
import { commonStructure, elementRules } from "../structure.ts";

export function checkSingle(pred: Tensor, name = "pred"): void {
  if ((pred.shape.numElements() ?? 1) === 1) return;
  throw new ValueError(
    `\`${name}\` must be one value, but its shape is ${shapeText(pred.shape.dims)}.`,
    {
      code: "predicate-not-scalar",
      path: [name],
      fix: "Combine its values with `tf.reduceAll` or `tf.reduceAny`, or choose cell by cell with `tf.where`.",
    },
    { marks: [{ param: name }] },
  );
}

export function holds(pred: Tensor, name = "pred"): boolean {
  checkSingle(pred, name);
  return pred.dtype === "string" ? pred.toList() !== "" : numbersOf(pred.storage)[0] !== 0;
}

/** Picks a branch by its position. It is a class, so that a dataset that holds one is not taken to hold a user's code. */
export class Selector {
  readonly pick: (tests: readonly Tensor[]) => number;

  constructor(pick: Selector["pick"]) {
    this.pick = pick;
  }
}

const choose = leavesOp({
  name: "cond.choose",
  params: {
    selector: p.anything as Param<Selector>,
    tests: p.anything as Param<readonly Tensor[]>,
    branches: p.anything as Param<readonly Traced[]>,
    specs: p.anything as Param<readonly TypeSpec[]>,
  },
  spec: ({ specs }) => [...specs],
  run: ({ selector, tests, branches }) => callTraced(branches[selector.pick(tests)], []),
});

/** The result of the function that `selector` picks. Each function comes with what a message calls it. */
export function branch(selector: Selector, tests: Tensor[], functions: (readonly [string, () => unknown])[]): unknown {
  if (!isTracing()) return asUser(functions[selector.pick(tests)][1]);
  const signature = { inputs: [], rules: elementRules(nestRules()) };
  const branches = functions.map(([name, func]) => traceFunction(func, name, signature));
  const result = branches
    .map(({ graph }) => graph.result)
    .reduce((merged, next, at) =>
      commonStructure(merged, next, {
        labels: [`\`${functions[0][0]}\``, `\`${functions[at][0]}\``],
        fix: `Return the same containers, kinds and dtypes from ${branches.length > 2 ? "all" : "both"} branches. Only shapes may differ.`,
        Refusal: WrongTypeError,
      }),
    );
  return result.pack(invoke(choose, { selector, tests, branches, specs: result.specs }) as Value[]);
}
