import * as tf from "@rowsplit/core";
import { forgetSeed, trace } from "@rowsplit/core/internal";
import { afterEach, expect, test, vi } from "vitest";

afterEach(() => {
  forgetSeed();
  vi.restoreAllMocks();
});

const draw = (seed?: number): number[] => tf.random.uniform([4], { seed }).toList() as number[];
const meanOf = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;

test("a seed repeats a whole series of calls, each with new numbers", () => {
  const series = (seed: number): number[][] => {
    tf.random.setSeed(seed);
    return [draw(), draw()];
  };
  const [first, second] = series(1);
  expect(first).not.toEqual(second);
  expect(series(1)).toEqual([first, second]);
  expect(series(2)[0]).not.toEqual(first);
});

test("a call's own seed does not depend on the calls around it", () => {
  tf.random.setSeed(1);
  const alone = draw(5);
  tf.random.setSeed(1);
  draw();
  expect(draw(5)).toEqual(alone);
  expect(draw(5)).not.toEqual(alone);
});

test("once the seed is forgotten, the numbers depend on Math.random alone", () => {
  const drawWith = (random: number): number[] => {
    vi.spyOn(Math, "random").mockReturnValue(random);
    return draw();
  };
  tf.random.setSeed(1);
  forgetSeed();
  expect(drawWith(0.25)).toEqual(drawWith(0.25));
  expect(drawWith(0.25)).not.toEqual(drawWith(0.5));
});

test.each(["int32", "int64"] as const)("%s draws cover their range evenly", (dtype) => {
  const values = tf.random.uniform([9000], { minval: -1, maxval: 2, dtype, seed: 3 }).toList() as number[];
  expect(new Set(values)).toEqual(new Set([-1, 0, 1]));
  for (const value of [-1, 0, 1]) expect(meanOf(values.map((each) => Number(each === value)))).toBeCloseTo(1 / 3, 1);
});

test("normal draws have the mean and deviation asked for", () => {
  const values = tf.random.normal([40_000], { mean: 10, stddev: 2, seed: 3 }).toList() as number[];
  expect(meanOf(values)).toBeCloseTo(10, 1);
  expect(Math.sqrt(meanOf(values.map((value) => (value - 10) ** 2)))).toBeCloseTo(2, 1);
});

test("shuffle keeps rows whole and reaches every order", () => {
  const rows = ["aA", "bB", "cC"].map((pair) => [...pair]);
  const orders = Array.from({ length: 100 }, () =>
    (tf.random.shuffle(rows, { seed: 3 }).toList() as string[][]).flat().join(""),
  );
  expect([...new Set(orders)].sort()).toEqual(["aAbBcC", "aAcCbB", "bBaAcC", "bBcCaA", "cCaAbB", "cCbBaA"]);
});

test("a traced draw is made anew at each replay", () => {
  const traced = trace([], () => [tf.random.uniform([4], { seed: 1 })]);
  const replayed = (): unknown => (traced.replay([])[0] as tf.Tensor).toList();
  expect(replayed()).not.toEqual(replayed());
});
