import * as tf from "@rowsplit/core";
import fc from "fast-check";
import { expect, test } from "vitest";

const SEEDED = { seed: 20_240 };
const texts = (unit: fc.Arbitrary<string> | "grapheme") => fc.array(fc.string({ unit }), { minLength: 1 });

test("encoding undoes decoding", () => {
  const property = fc.property(
    texts("grapheme"),
    fc.constantFrom("UTF-8", "UTF-16-BE", "UTF-32-BE"),
    (list, encoding) => {
      const points = tf.strings.unicodeDecode(list, "UTF-8");
      expect(points.toList()).toEqual(list.map((text) => Array.from(text, (character) => character.codePointAt(0))));
      expect(tf.strings.unicodeDecode(tf.strings.unicodeEncode(points, encoding), encoding).toList()).toEqual(
        points.toList(),
      );
    },
  );
  fc.assert(property, SEEDED);
});

test("split agrees with JavaScript's, also on a slice that shares its bytes", () => {
  const property = fc.property(texts(fc.constantFrom("a", "é", ",")), fc.constantFrom(",", ",,", "aé"), (list, sep) => {
    const slice = tf.constant(["a,", ...list, ",a"]).get("1:-1");
    expect(tf.strings.split(slice, { sep }).toList()).toEqual(list.map((text) => text.split(sep)));
    expect(tf.strings.reduceJoin(tf.strings.bytesSplit(tf.strings.lower(slice)), { axis: 1 }).toList()).toEqual(list);
  });
  fc.assert(property, SEEDED);
});

test.each([
  ["float32", fc.float(), 8],
  ["float64", fc.double(), 16],
] as const)("enough digits give every %s back", (dtype, numbers, precision) => {
  const property = fc.property(fc.array(numbers), (list) => {
    const written = tf.strings.asString(tf.constant(list, { dtype }), { scientific: true, precision });
    expect(tf.strings.toNumber(written, { outType: dtype }).toList()).toEqual(list);
  });
  fc.assert(property, SEEDED);
});

test("a pattern that would make a backtracking engine hang gets its answer", () => {
  expect(tf.strings.regexFullMatch("a".repeat(50_000), "(a+)+b").toList()).toBe(false);
});
