import * as tf from "@rowsplit/core";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { describeFailure, describeValue } from "../../../packages/notebook/src/view/describe.ts";
import { FailurePicture } from "./failure/FailurePicture.tsx";
import { Picture } from "./Picture.tsx";
import { markupOf } from "./test-markup.ts";

const rt = tf.ragged.constant([[3, 1, 4, 1], [], [5, 9, 2], [6], []]);

const VALUES: Record<string, () => unknown> = {
  ragged: () => rt,
  "ragged-nested": () => tf.ragged.constant([[[1, 2], [3]], [], [[4], []]]),
  partition: () => tf.RowPartition.fromUniformRowLength(2, { nvals: 4 }),
  tensor: () => tf.reshape(tf.range(-4, 8), [2, 2, 3]),
  "tensor-window": () => tf.range(10_000),
  sparse: () => new tf.SparseTensor([[2], [0], [9]], [0, 7, 1], [3]),
  spec: () => new tf.RaggedTensorSpec({ shape: [null, null, 3], raggedRank: 1 }),
  shape: () => new tf.TensorShape([2, null]),
  "dynamic-shape": () => tf.shape(tf.expandDims(rt, 2)),
  nest: () => ({ tokens: rt, meta: tf.tuple(tf.constant(7), ["en", 0.5]) }),
  value: () => "<b>text</b>",
};

const REFUSALS: Record<string, () => unknown> = {
  "error-structures": () => tf.nest.assertSameStructure({ a: [1, 2] }, { a: tf.tuple(1, 2) }),
  "error-partition": () => tf.RaggedTensor.fromRowSplits([1, 2, 3], [0, 2, 1, 3]),
  "error-lists": () => tf.constant([[1, 2], [3]]),
  "error-operands": () => new tf.SparseTensor([[0]], [1, 2], [2]),
};

beforeEach(() => void vi.spyOn(console, "error"));
afterEach(() => expect(console.error).not.toHaveBeenCalled());

test.each(Object.keys(VALUES))("%s", async (name) => {
  const view = describeValue(VALUES[name]());
  const picture = <Picture view={view} name="x" expression="x" onRequest={() => {}} onPoint={() => {}} />;
  await expect(markupOf(picture)).toMatchFileSnapshot(`__snapshots__/${name}.html`);
});

test.each(Object.keys(REFUSALS))("%s", async (name) => {
  const failure = await Promise.resolve()
    .then(REFUSALS[name])
    .then(() => null, describeFailure);
  const picture = failure && <FailurePicture failure={failure} place={{ line: 1, column: 5 }} />;
  await expect(markupOf(picture)).toMatchFileSnapshot(`__snapshots__/${name}.html`);
});
