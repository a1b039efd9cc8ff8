import * as tf from "@rowsplit/core";
import { describeValue } from "@rowsplit/pictures/describe";
import { expect, test } from "vitest";

test("a dataset's spec shows that of its elements", () => {
  const view = describeValue(tf.data.Dataset.range(3).batch(2).spec, {}, "spec");
  expect(view).toMatchObject({ kind: "value", text: expect.stringMatching(/DatasetSpec.*int64/) });
});
