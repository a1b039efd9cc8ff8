import * as tf from "@rowsplit/core";
import { failedCallOf, originsOf, setRecorder, trace } from "@rowsplit/core/internal";
import { afterEach, expect, test } from "vitest";
import { thrownBy } from "./arbitraries.ts";

afterEach(() => setRecorder(null));

function record(body) {
  const [steps, at] = [[], { line: 0 }];
  setRecorder({ place: () => at.line, record: (step) => steps.push(step) });
  body(at);
  setRecorder(null);
  return steps;
}

const rt = tf.ragged.constant([[3, 1, 4], [2], [5, 9]]);
const vector = new tf.TensorSpec([6], { dtype: "int32" });

test("only the calls that the user wrote become steps, each with its place", () => {
  const steps = record((at) => {
    at.line = 1;
    const size = tf.size(rt.values);
    at.line = 2;
    // The list is stacked and the tensor is looped over, both by ops of their own.
    Array.from(tf.fill([2, size], 0));
  });
  expect(steps.map(({ op, place }) => [op.name, place])).toEqual([
    ["size", 1],
    ["fill", 2],
  ]);
});

test("calls inside a user's function are steps, and the outer call keeps the place where it began", () => {
  const steps = record((at) => {
    at.line = 1;
    tf.ragged.mapFlatValues((values) => {
      at.line = 2;
      return tf.square(values);
    }, rt);
  });
  expect(steps.map(({ op, place }) => [op.name, place])).toEqual([
    ["square", 2],
    ["ragged.mapFlatValues", 1],
  ]);
});

test("a broadcast cell comes from one cell of each operand", () => {
  const [step] = record(() => tf.multiply(rt, [[10], [100], [1000]]));
  expect([...originsOf(step)(5, 0)]).toEqual([
    { param: "x", cell: 5 },
    { param: "y", cell: 2 },
  ]);
});

test("a reduced cell comes from exactly the cells laid on it, and padding from none", () => {
  const [sum, padded, chosen] = record(() => [
    tf.reduceSum(rt, { axis: 0 }),
    rt.toTensor(),
    tf.where([true, false], [1, 2], 0),
  ]);
  expect([...originsOf(sum)(1, 0)].map(({ cell }) => cell)).toEqual([1, 5]);
  expect([...originsOf(padded)(4, 0)]).toEqual([]);
  expect([...originsOf(chosen)(1, 0)]).toEqual([
    { param: "condition", cell: 1 },
    { param: "y", cell: 0 },
  ]);
});

test("a refusal knows the user's call, and recording goes on after it", () => {
  const steps = record(() => {
    const call = failedCallOf(thrownBy(() => tf.add(rt, [1, 2])));
    expect([call.op.name, call.args.x === rt, call.args.y.toList()]).toEqual(["add", true, [1, 2]]);
    tf.rank(rt);
  });
  expect(steps.map(({ op }) => op.name)).toEqual(["rank"]);
});

test("a trace follows known sizes through the ops that pass them on", () => {
  const { outputs } = trace([vector, new tf.TensorSpec([null, 4])], ([x, matrix]) => [
    tf.range(tf.shape(x).get(0)),
    tf.zeros([tf.shape(matrix).get(0), tf.multiply(tf.shape(matrix).get(1), 2), 5]),
    tf.ones(tf.reverse(tf.shape(matrix), [0])),
    tf.range(x.get(0)),
  ]);
  expect(outputs.map(({ shape }) => shape.asList())).toEqual([[6], [null, 8, 5], [4, null], [null]]);
});

test("a trace replays without calling the function again", () => {
  let called = 0;
  const { replay } = trace([new tf.TensorSpec([null], { dtype: "int32" })], ([lengths]) => {
    called++;
    return [tf.reduceSum(tf.ragged.range(lengths), { axis: 1 })];
  });
  const results = [[3, 4], [5]].map((lengths) => replay([tf.constant(lengths)])[0].toList());
  expect([results, called]).toEqual([[[3, 6], [10]], 1]);
});

test("a symbolic tensor cannot be read, and a static mismatch is a ValueError", () => {
  expect(thrownBy(() => trace([vector], ([x]) => x.toList())).diagnosis.code).toBe("symbolic-value");
  const error = thrownBy(() => trace([vector], ([x]) => [tf.add(x, [1, 2])]));
  expect([error.name, error.diagnosis.code]).toEqual(["ValueError", "cannot-broadcast"]);
});
