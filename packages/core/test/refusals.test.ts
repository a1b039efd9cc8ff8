import * as tf from "@rowsplit/core";
import { expect, test } from "vitest";
import { thrownBy } from "./arbitraries.ts";

const { RaggedTensor } = tf;
const rt = tf.ragged.constant([[1, 2], [3], [4, 5, 6]]);
const nested = (depth) => Array.from({ length: depth }).reduce((inner) => [inner], 1);

function cyclic(copies) {
  const list = [];
  for (let copy = 0; copy < copies; copy++) list.push(list);
  return list;
}

test.each([
  [
    "splits that go down",
    () => RaggedTensor.fromRowSplits([1, 2, 3], [0, 2, 1, 3]),
    { path: ["rowSplits", 2], row: 1 },
  ],
  ["splits that start late", () => RaggedTensor.fromRowSplits([1, 2], [1, 2]), { path: ["rowSplits", 0] }],
  [
    "splits that end early",
    () => RaggedTensor.fromRowSplits([1, 2, 3], [0, 2]),
    { path: ["rowSplits", 1], expected: 3, actual: 2 },
  ],
  ["a negative length", () => RaggedTensor.fromRowLengths([1], [2, -1]), { path: ["rowLengths", 1], row: 1 }],
  ["unsorted row ids", () => RaggedTensor.fromValueRowids([1, 2, 3], [0, 2, 1]), { path: ["valueRowids", 2] }],
  ["a start past the end", () => RaggedTensor.fromRowStarts([1], [0, 1, 2]), { path: ["rowStarts", 2] }],
  [
    "uneven lists",
    () =>
      tf.constant([
        [[1], [2]],
        [[3], [4, 5]],
      ]),
    { code: "not-rectangular", path: [1, 1], axis: 2 },
  ],
  ["mixed depths", () => tf.ragged.constant([[1], [2, [3]]]), { code: "mixed-depths", path: [1, 1] }],
  ["mixed kinds", () => tf.ragged.constant([[1], ["a"]]), { code: "mixed-dtypes", path: [1, 0] }],
  ["a null", () => tf.ragged.constant([[1, null]]), { code: "not-a-tensor-value", path: [0, 1] }],
  ["a hole", () => tf.constant(Array(2)), { code: "not-a-tensor-value", path: [0] }],
  [
    "rows that do not broadcast",
    () => tf.add(rt, tf.ragged.constant([[1, 2], [3, 4], [5]])),
    { axis: 1, row: 1, expected: 1, actual: 2 },
  ],
  [
    "a gather past its row",
    () => tf.gather(rt, [[1], [1], [1]], { batchDims: 1 }),
    { path: ["indices", 1, 0], row: 1 },
  ],
  ["an integer zero divisor", () => tf.floordiv(rt, [[1], [0], [1]]), { code: "division-by-zero", path: ["y", 1, 0] }],
  [
    "a Python spelling",
    () => rt.toTensor({ default_value: 0 }),
    { code: "unknown-option", fix: "Spell it `defaultValue`." },
  ],
  ["an option by position", () => tf.reduceSum(rt, 1), { code: "options-not-an-object" }],
  ["a missing argument", () => tf.concat([rt]), { code: "missing-argument" }],
  ["an operator", () => rt + 1, { code: "operator-on-tensor" }],
  ["a dtype that we lack", () => tf.zeros([1], { dtype: "resource" }), { code: "unsupported-dtype" }],
  ["dtypes that differ", () => tf.add(rt, 0.5), { expected: "float32", actual: "int32", path: ["x"] }],
  ["a list that holds itself", () => tf.ragged.constant(cyclic(1)), { code: "cyclic-structure" }],
  ["a list that holds itself often", () => tf.constant(cyclic(1000)), { code: "cyclic-structure" }],
  [
    "a list that holds itself and a tensor",
    () => tf.convertToTensor(((list) => list.concat([list]))([rt.flatValues, ...cyclic(1)])),
    { code: expect.stringMatching(/cyclic|deep/) },
  ],
  ["deep lists", () => tf.ragged.constant(nested(100_000)), { code: "too-deep" }],
])("%s: the diagnosis says where", (_, body, diagnosis) => {
  expect(thrownBy(body).diagnosis).toMatchObject(diagnosis);
});

test.each([
  ["zeros", () => tf.zeros([1e6, 1e6])],
  ["fill", () => tf.fill([1e5, 1e3], "a hundred bytes ".repeat(7))],
  ["range", () => tf.range(1e12)],
  ["ragged range", () => tf.ragged.range([1e8, 1e8])],
  ["tile", () => tf.tile(rt, [1e6, 1e6])],
  ["repeat", () => tf.repeat([1, 2], 2e9)],
  ["broadcast", () => tf.add(tf.zeros([1e5, 1]), tf.zeros([1e5]))],
  ["padding", () => rt.toTensor({ shape: [1e6, 1e6] })],
  [
    "pad",
    () =>
      tf.pad(
        [[1]],
        [
          [0, 1e6],
          [0, 1e6],
        ],
      ),
  ],
  ["one hot", () => tf.oneHot([1, 2], 2e9)],
  ["sequence mask", () => tf.sequenceMask([2e9])],
  ["row ids", () => RaggedTensor.fromValueRowids([1], [1e12])],
  ["row splits", () => tf.RowPartition.fromRowSplits([0, 2 ** 32])],
  ["segments", () => tf.unsortedSegmentSum([1], [0], 2e9)],
  ["sparse", () => tf.sparse.toDense(new tf.SparseTensor([[0, 0]], [1], [1e6, 1e6]))],
  ["unstack", () => tf.unstack(tf.zeros([1e8, 0]))],
  ["toList", () => tf.zeros([1e8, 0]).toList()],
])("%s refuses a result past the size limit", (_, body) => {
  const error = thrownBy(body);
  expect([error.name, error.diagnosis.code]).toEqual(["ResourceExhaustedError", "too-large"]);
});

test("a broadcast that fails says where, what and what to do", () => {
  expect(thrownBy(() => tf.add(rt, tf.ragged.constant([[1, 2], [3, 4], [5]]))).message).toBe(
    "Cannot add these: along axis 1, row 1 has 1 value on the left and 2 on the right. Give both the same row lengths; only a uniform axis of size 1 stretches, never a ragged row of length 1.",
  );
});

test("a vector with one value for each row is told to become a column", () => {
  const error = thrownBy(() => tf.add(rt, [10, 20, 30]));
  expect(error.exhibits.edits).toMatchObject([{ kind: "wrap-argument", param: "y", callee: "expandDims", args: [1] }]);
  expect(tf.add(rt, tf.expandDims([10, 20, 30], 1)).toList()).toEqual([[11, 12], [23], [34, 35, 36]]);
});
