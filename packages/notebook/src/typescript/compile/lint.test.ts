import { expect, test } from "vitest";
import { failureOf, logged } from "../../../test/harness.ts";

test.each([
  ["tf.ragged.constant([[1, 2], [3, 4]\n[5, 6]])", /comma/, "["],
  ["tf.ragged.constant([[1, 2] [3]])", /comma/, "["],
  ["const a = tf.constant([1, 2])\n[a, a]", /semicolon/, "["],
  ["tf.ragged.constant([(1, 2), (3, 4, 5)])", /Write \[a, b\]/, "(1, 2)"],
])("%j is refused where the mistake is", async (source, message, underlined) => {
  expect(await failureOf(source)).toMatchObject({
    name: "SyntaxError",
    message: expect.stringMatching(message),
    underlined,
  });
});

test.each([
  ["tf.constant([1.0, -2.0])", /1\.0 is a whole number.*float32/],
  ["tf.constant([1234567890123456789])", /Write 1234567890123456789n/],
])("%s runs, with a warning", async (source, warning) => {
  expect(await logged(source)).toMatch(warning);
});

test.each([
  "tf.constant([1.0, 2.5])",
  'tf.constant([1.0], { dtype: "float32" })',
  "[[1, 2][0], (3), 9007199254740992]",
  "const rows = [\n  [1],\n  [2],\n];\nrows\n  [0]",
])("%j is left alone", async (source) => {
  expect(await logged(source)).toBe("");
});
