import * as tf from "@rowsplit/core";
import { expect, test } from "vitest";
import { inspect } from "./format.ts";

test("a message inside a container shows its contents on one line", () => {
  const feature = new tf.train.Feature({ int64List: { value: [1, 2] } });
  expect(inspect([feature])).toBe("[Feature(int64_list { value: 1 value: 2 })]");
});

test("what has state is named, and never shown as an empty object", () => {
  expect(inspect([tf.random.Generator.fromSeed(1), new tf.Variable(2)])).toMatch(/^\[Generator, Variable\(2,/);
});
