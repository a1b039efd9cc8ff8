import * as tf from "@rowsplit/core";
import { pipelineFailureOf, previewOf } from "@rowsplit/core/internal";
import { expect, test, vi } from "vitest";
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

test("a preview of a full cache shows the earlier stages as they were when it was filled, and changes nothing", ({
  onTestFinished,
}) => {
  // Only elements that were quick to make are made again.
  const clock = vi.spyOn(Date, "now").mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const make = () => Dataset.range(9).shuffle(9, { seed: 5 });
  const [shuffled, twin] = [make(), make()];
  const cached = shuffled.map((n) => tf.add(tf.cast(n, "float32"), tf.random.uniform([]))).cache();
  const kept = [...cached].map((x) => x.toList());
  const shown = previewOf(cached.repeat({ count: 2 }).stage, 18).stages.map(({ elements }) =>
    elements.map(({ leaves }) => leaves[0].toList()),
  );
  expect([shown[1].map(Number), shown[2], shown[4]]).toEqual([kept.map(Math.floor), kept, [...kept, ...kept]]);
  expect([...twin]).toHaveLength(9);
  expect([...shuffled].map((n) => n.toList())).toEqual([...twin].map((n) => n.toList()));
});

test("a preview of a full cache gives what it holds, although its input has changed", () => {
  const step = new tf.Variable(1);
  const cached = Dataset.fromTensorSlices([1, 2])
    .map((n) => tf.multiply(n, step))
    .cache();
  expect([...cached]).toHaveLength(2);
  step.assign(10);
  expect(previewOf(cached.stage, 5).stages[2].elements.map(({ leaves }) => leaves[0].toList())).toEqual([1, 2]);
  expect(step.readValue().toList()).toBe(10);
});
