import { expect, test } from "vitest";
import { pythonPaths, spellInPython } from "./index.ts";

test.each([
  ["Use `paddedBatch` or `tf.sparse.toDense`.", "Use `padded_batch` or `tf.sparse.to_dense`."],
  ["Use `tf.unsortedSegmentSum`.", "Use `tf.math.unsorted_segment_sum`."],
  ["Open it with `tf.rawOps.raggedTensorFromVariant`.", "Open it with `tf.raw_ops.RaggedTensorFromVariant`."],
  [
    'Pass `new tf.RaggedTensorSpec({ shape: [null], dtype: "int32", raggedRank: 0 })`.',
    "Pass `tf.RaggedTensorSpec(shape=[None], dtype=tf.int32, ragged_rank=0)`.",
  ],
  ['Write `{ "ids": new tf.io.RaggedFeature("int64") }`.', 'Write `{"ids": tf.io.RaggedFeature(tf.int64)}`.'],
  ["Use `flatMap((w) => w.batch(n))`.", "Use `flat_map(lambda w: w.batch(n))`."],
  ['The key "userId" at `["userId"]["int32"]` is null.', 'The key "userId" at `["userId"]["int32"]` is null.'],
])("%s is respelled", (message, python) => {
  expect(spellInPython(message)).toBe(python);
  expect(spellInPython(python)).toBe(python);
});

test("a path has its usual name first, and none where Python has syntax", () => {
  expect(pythonPaths("reduceSum")).toEqual(["tf.reduce_sum", "tf.math.reduce_sum"]);
  expect(pythonPaths("TensorSpec.batch")).toEqual(["tf.TensorSpec._batch"]);
  expect(pythonPaths("namedTuple")).toEqual([]);
});
