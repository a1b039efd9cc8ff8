import * as tf from "@rowsplit/core";
import { expect, test } from "vitest";

test("literals get the narrowest dtype that holds them", () => {
  const literals = [
    [1, 2],
    [1, 2 ** 31],
    [1n],
    [1, 0.5],
    [1e30],
    [],
    [true],
    ["a"],
    Int16Array.of(1),
    Float64Array.of(1),
  ];
  expect(literals.map((literal) => tf.constant(literal).dtype)).toEqual([
    "int32",
    "int64",
    "int64",
    "float32",
    "float32",
    "float32",
    "bool",
    "string",
    "int16",
    "float64",
  ]);
});

test("int64 is exact, and is a bigint only beyond 2^53", () => {
  const big = tf.constant([2n ** 62n + 1n, -5]);
  expect(tf.add(big, 2).toList()).toEqual([2n ** 62n + 3n, -3]);
  expect(tf.reduceSum(big).toList()).toBe(2n ** 62n - 4n);
  expect(tf.multiply(big, 4).toList()).toEqual([4, -20]);
  expect(tf.cast(big, "int32").toList()).toEqual([1, -5]);
});

test("a whole-number literal counts as a float wherever a float is needed", () => {
  expect(tf.add(1, tf.constant([0.5])).toList()).toEqual([1.5]);
  expect(tf.sqrt([4, 9]).toList()).toEqual([2, 3]);
});

test("bytes that are not UTF-8 come back as bytes", () => {
  expect(tf.constant([Uint8Array.of(255), Uint8Array.of(104, 105), "\ufeffé"]).toList()).toEqual([
    Uint8Array.of(255),
    "hi",
    "\ufeffé",
  ]);
});

test("a tensor shares nothing that its maker or reader can change", () => {
  const [numbers, bytes] = [Int32Array.of(1, 2), Uint8Array.of(255)];
  const [vector, text] = [tf.constant(numbers), tf.constant(bytes)];
  numbers[0] = bytes[0] = text.toList()[0] = vector.shape.asList()[0] = 9;
  expect([vector.toList(), text.toList(), vector.shape.asList()]).toEqual([[1, 2], Uint8Array.of(255), [2]]);
  expect(Object.isFrozen(vector)).toBe(true);
});

test("a slice may have computed bounds", () => {
  const rt = tf.ragged.stack([tf.range(3), tf.range(1)]);
  expect(rt.get(":", { start: tf.constant(1) }).toList()).toEqual([[1, 2], []]);
});

test("a tensor prints its first values, its shape and its dtype", () => {
  expect(`${tf.ragged.constant([[0.1], []])}`).toBe("RaggedTensor([[0.1], []], shape=[2, null], dtype=float32)");
  expect(String(tf.range(1e6))).toMatch(/^Tensor\(\[0, 1, .*, \.\.\.\], shape=\[1000000\], dtype=int32\)$/);
});
