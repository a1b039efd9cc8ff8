import * as tf from "@rowsplit/core";
import { knownNumbers, originsOf, trace } from "@rowsplit/core/internal";
import { expect, test } from "vitest";
import { thrownBy } from "../../test/arbitraries.ts";
import { stepsOf } from "../../test/steps.ts";
import { ValueError } from "../errors/errors.ts";
import * as p from "../ops/params.ts";
import { defineComposite } from "./compose.ts";

const differences = defineComposite({
  name: "test.differences",
  params: { later: p.dense, earlier: p.dense },
  run({ later, earlier }) {
    if ((later.shape.get(0) ?? 2) < 2) throw new ValueError("Too short.", { code: "too-short" });
    return tf.tuple(tf.subtract(later.get("1:"), earlier.get(":-1")), tf.shape(later));
  },
});
const scaled = defineComposite({
  name: "test.scaled",
  params: { values: p.dense, factors: p.dense },
  run: ({ values, factors }) => tf.multiply(values, factors),
});

test("it is one step, whose origins tell apart one tensor that was passed twice", () => {
  const x = tf.constant([1, 4, 9]);
  const steps = stepsOf(() => differences(x, x));
  expect(steps.map(({ op }) => op.name)).toEqual(["test.differences"]);
  expect([...originsOf(steps[0])(1, 0)]).toEqual([
    { param: "later", cell: 2 },
    { param: "earlier", cell: 1 },
  ]);
});

test("a trace gets its specs and known values from its parts, and keeps one call", () => {
  const { outputs, calls } = trace([new tf.TensorSpec([5])], ([x]) => differences(x, x));
  expect(String(outputs[0].shape)).toBe("[4]");
  expect(knownNumbers(outputs[1])).toEqual([5]);
  expect(calls).toHaveLength(1);
});

test("a check that the trace had to skip is made on the real values", () => {
  const { replay } = trace([new tf.TensorSpec([null], { dtype: "int32" })], ([x]) => differences(x, x));
  expect(replay([tf.constant([1, 4])])[0].toList()).toEqual([3]);
  expect(thrownBy(() => replay([tf.constant([1])])).diagnosis.code).toBe("too-short");
});

test("a part's refusal speaks of the op's own arguments, or says which part failed", () => {
  const own = thrownBy(() => scaled([1, 2], [1, 2, 3]));
  expect(own.exhibits.marks.map(({ param }) => param)).toEqual(["values", "factors"]);
  expect(own.message).not.toMatch(/`[xy]`/);
  const inner = thrownBy(() => differences([1, 2, 3], [1, 2, 3, 4]));
  expect(inner.message).toMatch(/^Inside `tf.test.differences`, `subtract` failed/);
  expect(inner.exhibits.marks).toBeUndefined();
});
