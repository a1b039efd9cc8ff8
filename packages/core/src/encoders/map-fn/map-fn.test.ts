import * as tf from "@rowsplit/core";
import { setRecorder, trace } from "@rowsplit/core/internal";
import { expect, test } from "vitest";
import { thrownBy } from "../../../test/arbitraries.ts";

const ints = (shape) => new tf.TensorSpec(shape, { dtype: "int32" });

test("traced loops nest, and see the values around them", () => {
  const traced = trace([ints([null, 2]), ints([])], ([matrix, offset]) => [
    tf.mapFn((row) => tf.mapFn((cell) => tf.add(tf.add(cell, offset), tf.reduceSum(row)), row), matrix),
  ]);
  expect(traced.outputs[0].shape.asList()).toEqual([null, 2]);
  expect(
    traced
      .replay([
        tf.constant([
          [1, 2],
          [3, 4],
        ]),
        tf.constant(100),
      ])[0]
      .toList(),
  ).toEqual([
    [104, 105],
    [110, 111],
  ]);
  expect(traced.replay([tf.zeros([0, 2], { dtype: "int32" }), tf.constant(1)])[0].shape.asList()).toEqual([0, 2]);
});

test("a traced loop over constants draws anew for every row and every replay", () => {
  tf.random.setSeed(1);
  const traced = trace([], () => [tf.mapFn(() => tf.random.uniform([]), tf.zeros([2]))]);
  expect(new Set([0, 1].flatMap(() => traced.replay([])[0].toList())).size).toBe(4);
});

test("the function's calls are steps, and the batching around them is not", () => {
  const rt = tf.ragged.constant([[1], [2, 3]]);
  const names = [];
  setRecorder({ place: () => null, record: ({ op }) => names.push(op.name) });
  tf.mapFn((row) => tf.negative(row), rt);
  setRecorder(null);
  expect(names).toEqual(["negative", "negative", "mapFn"]);
});

test.each([
  ["rows of different lengths", (n) => tf.range(n), tf.constant([2, 0])],
  ["matrices of different heights", (n) => tf.fill([n, 2], 7), tf.constant([2, 0])],
  ["scalars from ragged rows", (row) => tf.reduceSum(row), tf.ragged.constant([[1], [2, 3]])],
  ["another dtype", (n) => tf.less(n, 1), tf.constant([2, 0])],
  ["ragged results", (n) => tf.ragged.range([n, 1]), tf.constant([2, 0])],
  ["sparse results", (n) => tf.sparse.fromDense(tf.range(n)), tf.constant([2, 3])],
])("for %s, the signature that the message offers works", (_, fn, elems) => {
  const [, code] = /pass `([^`]+)`/.exec(thrownBy(() => tf.mapFn(fn, elems)).message);
  const fnOutputSignature = new Function("tf", `return ${code};`)(tf);
  expect(tf.mapFn(fn, elems, { fnOutputSignature }).shape.get(0)).toBe(2);
});

test("results that clash are blamed on their row, path and axis", () => {
  const options = { fnOutputSignature: { ids: "int32" } };
  const { diagnosis } = thrownBy(() => tf.mapFn((n) => ({ ids: tf.range(n) }), tf.constant([2, 2, 3]), options));
  expect(diagnosis).toMatchObject({ code: "results-differ", path: ["ids"], row: 2, axis: 0, expected: 2, actual: 3 });
});
