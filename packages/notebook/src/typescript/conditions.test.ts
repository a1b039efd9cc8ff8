import { expect, test } from "vitest";
import { failureOf, logged } from "../../test/harness.ts";

const TEST = "const t = tf.greater(-1, 0), v = new tf.Variable(false);";

test.each([
  ["if (t) 1", "t"],
  ["if (tf.greater(1, 0)) 1", "tf.greater(1, 0)"],
  ["while (v) break", "v"],
  ["do {} while (t)", "t"],
  ["for (; t; ) break", "t"],
  ["t ? 1 : 2", "t"],
  ["!t", "t"],
  ["t && 1", "t"],
  ["if (1 && t) 1", "1 && t"],
  ["t || 1", "t"],
  ["Boolean(t)", "t"],
  ["[1].filter(() => t)", "[1].filter(() => t)"],
  ["tf.data.Dataset.range(1).map((x) => (tf.less(x, 0) ? x : x))", "tf.less(x, 0)"],
])("a tensor is refused as the condition in %s", async (source, underlined) => {
  const failure = await failureOf(TEST, source);
  expect(failure).toMatchObject({ name: "TypeError", message: expect.stringContaining("as a condition"), underlined });
});

test("every other value is a condition as ever", async () => {
  const source = `const ds = tf.data.Dataset.range(3).filter((x) => tf.less(x, 1)), none = undefined;
    function f(x) { return!x }
    console.log(t.toList() ? 1 : 2, (none ?? t) === t, ds && f(0), [0, 1].filter(Boolean), none?.a.some(f), (0, 1) || 2)`;
  expect(await logged(TEST, source)).toBe("2 true true [1] undefined 1");
});
