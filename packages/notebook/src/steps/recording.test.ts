import * as tf from "@rowsplit/core";
import { setRecorder, trace } from "@rowsplit/core/internal";
import { createSession } from "@rowsplit/notebook/session";
import { expect, test } from "vitest";
import { cellsOf, host, runPass } from "../../test/harness.ts";
import { stepsOf } from "../../test/steps.ts";
import { CallPlace } from "../typescript/compile/call-place.ts";
import { StepLog } from "./step-log.ts";
import { StepReader } from "./step-reader.ts";

test("each call is a step, in the order it ran, with its text", async () => {
  const { heads, underlined } = await stepsOf("tf.add(tf.range(3), 1).get(0)");
  expect(heads.map(({ op }) => op)).toEqual(["range", "add", "Tensor.get"]);
  expect(underlined).toEqual(["tf.range(3)", "tf.add(tf.range(3), 1)", "tf.add(tf.range(3), 1).get(0)"]);
});

test("a call made by another cell's function belongs to the call that led to it", async () => {
  const steps = await stepsOf("const add = (a, b) => tf.add(b, a);", "const one = 1, two = 2; add(one, two)");
  expect(steps.heads).toMatchObject([{ op: "add", via: "add" }]);
  expect(steps.underlined).toEqual(["add(one, two)"]);
  expect((await steps.view()).inputs.map(({ name }) => name)).toEqual(["x", "y"]);
});

test("the different calls in another cell's function are not taken for a loop", async () => {
  const { heads } = await stepsOf(`const f = (x) => ${"tf.abs(".repeat(9)}x${")".repeat(9)};`, "f(1)");
  expect(heads).toHaveLength(9);
});

test("a callback's calls come before the call that ran it, each at its own text", async () => {
  const { underlined } = await stepsOf("tf.nest.mapStructure((x) => tf.abs(x), [1])");
  expect(underlined).toEqual(["tf.abs(x)", "tf.nest.mapStructure((x) => tf.abs(x), [1])"]);
});

test("the steps before an error stay, and the failed call is the last", async () => {
  const { heads, underlined } = await stepsOf("tf.add(tf.range(2), tf.range(3)); tf.range(9)");
  expect(heads.map(({ failed }) => failed)).toEqual([false, false, true]);
  expect(underlined.at(-1)).toBe("tf.add(tf.range(2), tf.range(3))");
});

test("a loop keeps its first three and last two calls", async () => {
  const { heads, total } = await stepsOf("for (let i = 0; i < 1000; i++) tf.abs(i); tf.range(1)");
  expect(heads.map(({ number }) => number)).toEqual([1, 2, 3, 999, 1000, 1001]);
  expect(total).toBe(1001);
});

test("many different calls are cut from the middle", async () => {
  const { heads } = await stepsOf("tf.abs(1);".repeat(200));
  expect(heads).toHaveLength(60);
  expect([0, 29, 30, 59].map((at) => heads[at].number)).toEqual([1, 30, 171, 200]);
});

function logOf(budget: number, body: () => void): StepLog {
  const log = new StepLog(budget);
  const place = () => new CallPlace("", undefined, { start: 0, end: 0 });
  setRecorder({ place, record: (step) => log.record(step) });
  body();
  setRecorder(null);
  return log;
}

test("past the byte budget the heaviest steps keep only their cards", () => {
  const log = logOf(10_000, () => [tf.range(3), tf.range(2000), tf.range(1000), tf.range(4)]);
  const reader = new StepReader();
  expect(log.bytes).toBeLessThanOrEqual(10_000);
  expect([1, 2, 3, 4].map((step) => reader.describe(log, step, {})?.origin === "released")).toEqual([
    false,
    true,
    false,
    false,
  ]);
  expect(reader.cards(log)?.[1].summary?.dims).toEqual([2000]);
});

test("a value that several steps hold counts once", () => {
  const log = logOf(10_000, () => {
    const x = tf.range(2000);
    for (let at = 0; at < 5; at++) tf.reduceSum(x);
  });
  expect(log.steps.filter(({ contents }) => contents)).toHaveLength(6);
});

test.each([3, 5000])("a step shows a list of %i as it was, not as later code left it", async (length) => {
  const steps = await stepsOf(
    `const xs = Array(${length}).fill(7); const ys = tf.nest.flatten(xs); xs[0] = ys[0] = 0; xs.pop()`,
  );
  const { routes } = await steps.view();
  expect(routes?.leafCount).toBe(length);
  expect(routes?.leaves[0]).toMatchObject({ from: [{ text: "7" }], to: { text: "7" } });
});

test("looking at steps does not make a cell run again", async () => {
  const session = createSession(host);
  const [before] = await runPass(session, cellsOf(["const x = tf.reverse(tf.range(3), [0]);", "x"]));
  await session.describeStep("cell-0", 2, {});
  const [after] = await runPass(session, cellsOf(["const x = tf.reverse(tf.range(3), [0]);", "tf.abs(x)"]));
  expect(after).toBe(before);
});

test("a traced step has only specs", () => {
  const spec = new tf.TensorSpec([null, 3], { dtype: "int32" });
  const log = logOf(10_000, () => trace([spec], ([x]) => [tf.add(x as tf.Tensor, [1, 2, 3])]));
  const view = new StepReader().describe(log, 1, {});
  expect(view).toMatchObject({ origin: "symbolic", results: [{ summary: { dims: [null, 3] } }] });
  expect(view?.results[0].grid).toBeUndefined();
  expect(view?.alignment?.verdicts).toEqual(["stretches", "equal"]);
});
