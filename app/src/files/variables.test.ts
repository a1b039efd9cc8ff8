import { expect, test } from "vitest";
import { isSameCell, withOwnVariables } from "./variables.ts";

test("a cell keeps its variables unless another cell uses one of them", () => {
  const source = 'data = read("b/x")\ndata';
  expect(withOwnVariables(source, ['tf.data  # data\n"data"'], "python", "b/x")).toBe(source);
  const second = withOwnVariables(source, ["data = 1"], "python", "b/x");
  expect(second).toBe('b_data = read("b/x")\nb_data');
  expect(withOwnVariables(source, ["data = 1", second], "python", "b/x")).toContain("b_data_2 =");
  expect([isSameCell(source, second, "python"), isSameCell(source, source.replace("b/", "a/"), "python")]).toEqual([
    true,
    false,
  ]);
});

test.each([
  [
    "python",
    'spec = {"spec": 1}\ndef parse(x):\n    return tf.spec(x, spec=spec)\nparse',
    'test_spec = {"spec": 1}\ndef test_parse(x):\n    return tf.spec(x, spec=test_spec)\ntest_parse',
  ],
  [
    "typescript",
    "const spec = {};\nf(x, { spec, a: spec }, { spec: 1 }, spec);",
    "const testSpec = {};\nf(x, { spec: testSpec, a: testSpec }, { spec: 1 }, testSpec);",
  ],
] as const)("in %s, keys, keywords and members keep their names", (language, source, expected) => {
  expect(withOwnVariables(source, ["spec"], language, "data/test-0.tfrecord")).toBe(expected);
});
