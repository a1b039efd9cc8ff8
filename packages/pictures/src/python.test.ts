import * as tf from "@rowsplit/core";
import { TypedNumber } from "@rowsplit/core/internal";
import { afterAll, beforeAll, expect, test } from "vitest";
import { describeValue } from "./describe-value.ts";
import { inspect } from "./shared/describe/format.ts";
import { setViewLanguage } from "./shared/describe/language.ts";

beforeAll(() => setViewLanguage("python"));
afterAll(() => setViewLanguage("typescript"));

function cellTexts(value: unknown): string[] {
  const view = describeValue(value);
  const grid = view.kind === "nest" ? view.nodes[0].preview : view.kind === "tensor" ? view.grid : undefined;
  return grid?.rows[0].cells.map(({ text }) => text) ?? [];
}

test("cells hold what Python prints", () => {
  const floats = tf.constant([1, -0, 0.1, 1e-5, 1e16, Number.NaN, -Infinity], { dtype: "float32" });
  expect(cellTexts(floats)).toEqual(["1.0", "-0.0", "0.1", "1e-05", "1e+16", "nan", "-inf"]);
  expect(cellTexts(tf.constant([true, false]))).toEqual(["True", "False"]);
  const strings = tf.constant(["en", "it's", "a\n\u202e", new Uint8Array([0xff, 0x41, 0x27, 0x22])]);
  expect(cellTexts(strings)).toEqual(["'en'", `"it's"`, "'a\\n\\u202e'", `b'\\xffA\\'"'`]);
  expect(cellTexts([1, new TypedNumber(1, "float32"), null])).toEqual(["1", "1.0", "None"]);
});

test("containers are printed as Python prints them", () => {
  const Point = tf.namedTuple("Point", ["x", "y"]);
  const value = { a: tf.tuple(2n ** 70n), b: new Map([[3, Point(true, new Uint8Array([1]))]]) };
  expect(inspect(value)).toBe("{'a': (1180591620717411303424,), 'b': {3: Point(x=True, y=b'\\x01')}}");
});

test("a stage's options are keywords", () => {
  const view = describeValue(tf.data.Dataset.range(4).batch(2, { dropRemainder: true }));
  expect(view).toMatchObject({ stages: [{}, { args: "2, drop_remainder=True" }] });
});
