import * as tf from "@rowsplit/core";
import { expect, test } from "vitest";
import { thrownBy } from "../../../test/arbitraries.ts";

const z = tf.complex([0.1, 3], [2, -4]);

test("a complex value is written with its fewest digits, and listed as a pair", () => {
  expect(String(z)).toBe("Tensor([0.1+2j, 3-4j], shape=[2], dtype=complex64)");
  expect(
    tf
      .pad(z, [[0, 1]])
      .get("1:")
      .toList(),
  ).toEqual([
    [3, -4],
    [0, 0],
  ]);
});

test.each([
  () => tf.log(z),
  () => tf.sort(z),
  () => tf.asString(z),
  () => tf.io.serializeTensor(z),
  () => tf.range(3, { dtype: "complex64" }),
  () => tf.data.Dataset.fromTensors(z).map((x) => tf.cumsum(x)),
])("%s is refused by name", (call) => {
  expect(thrownBy(call).diagnosis.code).toBe("unsupported-complex");
});

test.each([1, 2, 3, 12, 97, 256])("the spectrum of %i samples is the sum that defines it", (length) => {
  const signal = tf.random.statelessNormal([length], [1, length], { dtype: "float64" });
  const samples = signal.toList() as number[];
  for (const [k, parts] of (tf.signal.rfft(signal).toList() as number[][]).entries()) {
    const sum = (wave) => samples.reduce((total, x, at) => total + x * wave((-2 * Math.PI * k * at) / length), 0);
    expect(parts).toEqual([expect.closeTo(sum(Math.cos), 9), expect.closeTo(sum(Math.sin), 9)]);
  }
});
