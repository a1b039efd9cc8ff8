import * as tf from "@rowsplit/core";
import { pipelineFailureOf, previewOf } from "@rowsplit/core/internal";
import { expect, test } from "vitest";
import { thrownBy } from "../../test/arbitraries.ts";

const { Dataset } = tf.data;

test("the stage that made a shape vary is blamed, not a later one that changes the dtype", () => {
  const tokens = Dataset.fromTensorSlices(["a b", "c"]).map((text) => tf.strings.split(text));
  const error = thrownBy(() => [...tokens.map((row) => tf.strings.length(row)).batch(2)]);
  expect(pipelineFailureOf(error).cause === tokens.stage).toBe(true);
});

test.each([0, 1, 2, 3])("the odd element is blamed when it is at position %i of its batch", (odd) => {
  const rows = Dataset.range(4).map((n) => tf.zeros([tf.cast(tf.equal(n, odd), "int32")]));
  expect(thrownBy(() => [...rows.batch(4)]).diagnosis).toMatchObject({ element: odd, expected: 0, actual: 1 });
});

test("a preview counts the errors that ignoreErrors hides", () => {
  const numbers = Dataset.fromTensorSlices(["1", "x", "3"]).map((text) => tf.strings.toNumber(text));
  const { stages } = previewOf(numbers.ignoreErrors().stage, 5);
  expect(stages.map(({ made, errors }) => [made, errors])).toEqual([
    [3, 0],
    [2, 1],
    [2, 0],
  ]);
});
