import { expect, test } from "vitest";
import { failureOf } from "../../test/harness.ts";

test.each([
  ["tf.constant([True])", "write true"],
  ["rt = tf.constant(1)", "declare it: const rt ="],
  ["tf.reduce_sum([1])", "write tf.reduceSum."],
  ["tf.math.reduce_max([1])", "write tf.reduceMax."],
  ["tf.RaggedTensor.from_row_splits([1], [0, 1])", "write tf.RaggedTensor.fromRowSplits."],
  ["tf.ragged.constant([[1]]).to_tensor()", "write toTensor."],
  ["tf.constant([1]).shape.as_list()", "write asList."],
  ["tf.constant([1]).numpy()", "write toList."],
  ["tf.hessians([1], [1])", "no `tf.hessians`"],
  ["new tf.keras.layers.Dense(1)", "no `tf.keras.layers.Dense`"],
  ["tf.ragged.constant([[1]])[0]", "Brackets do not index a tensor"],
])("%s is told what to write", async (source, advice) => {
  expect((await failureOf(source)).message).toContain(advice);
});

test.each([
  ["missing + 1", "missing is not defined"],
  ["({}).some_method()", expect.stringMatching(/some_method is not a function$/)],
])("%s keeps its plain message", async (source, message) => {
  expect((await failureOf(source)).message).toEqual(message);
});
