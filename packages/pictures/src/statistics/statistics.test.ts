import * as tf from "@rowsplit/core";
import { expect, test } from "vitest";
import { describeStatistics } from "./describe.ts";

test("the summary is of every value, with NaN and infinities counted apart", () => {
  const odd = tf.constant([Number.NaN, Infinity, -Infinity, -0.1]);
  const { histogram, ...rest } = describeStatistics(
    tf.concat([tf.fill([70_000], 2.5), odd, tf.fill([70_000], 0.5)], 0),
  );
  expect(rest).toEqual({
    size: 140_004,
    nan: 1,
    infinite: 2,
    finite: { least: "-0.1", most: "2.5", mean: expect.closeTo(1.5, 3) },
  });
  expect(histogram.bins.filter(Boolean)).toEqual([1, 70_000, 70_000]);
});

test("a few integers get a bin each, and a large one is printed exactly", () => {
  expect(describeStatistics(tf.constant([3, 5, 5])).histogram).toEqual({
    edges: [3, 4, 5, 6],
    isWhole: true,
    bins: [1, 0, 2],
  });
  expect(describeStatistics(tf.constant([1n, 2n ** 62n + 1n], { dtype: "int64" })).finite.most).toBe(
    "4611686018427387905",
  );
});

test("the mean of the largest floats does not overflow, and only NaN has no range", () => {
  expect(describeStatistics(tf.constant([1e308, 1e308], { dtype: "float64" })).finite.mean).toBe(1e308);
  expect(describeStatistics(tf.constant([Number.NaN]))).toMatchObject({
    nan: 1,
    finite: undefined,
    histogram: undefined,
  });
});

test.each(["float32", "float64"])("a %s on a bin's edge is in the bin that starts there", (dtype) => {
  const tenths = tf.constant(
    Array.from({ length: 21 }, (_, at) => at / 10),
    { dtype },
  );
  expect(describeStatistics(tenths).histogram.bins).toEqual(new Array(21).fill(1));
});

test("int64s that round to one double keep their own ends", () => {
  const times = tf.constant(
    [1n, 0n, 99n].map((late) => 1_700_000_000_000_000_000n + late),
    { dtype: "int64" },
  );
  expect(describeStatistics(times).finite).toMatchObject({ least: "1700000000000000000", most: "1700000000000000099" });
});
