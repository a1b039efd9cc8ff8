import * as tf from "@rowsplit/core";
import { expect, test } from "vitest";
import { viewAs } from "../../test/checked.ts";
import { wave } from "../../test/scenes.ts";
import { MARKS } from "../shared/view/region.ts";
import { heatOf } from "./heat-scale.ts";
import { pointedInSignal } from "./words.ts";

const long = tf.tensorScatterNdUpdate(tf.zeros([1_000_000]), [[612_345], [612_346], [999_999]], [2, -3, Number.NaN]);

test("a million points cross as a few hundred, and keep their spikes", () => {
  const view = viewAs("signal", long);
  expect([view.plot.rows, Math.max(...view.plot.most), Math.min(...view.plot.least)]).toEqual([480, 2, -3]);
  expect(view.plot.marks.at(-1)).toBe(MARKS.nonfinite);
  expect(pointedInSignal(view, [612_345, 0], "python")).toEqual({ access: "[610416:612500]", detail: "-3 to 2" });
});

test("zooming in ends at single values", () => {
  const view = viewAs("signal", long, { pinned: [612_345, 0], zoom: 99 });
  expect(pointedInSignal(view, [612_346, 0], "typescript")).toEqual({ access: ".get(612346)", detail: "-3" });
});

test("lines run along the longer axis, and a place is read in the tensor's own order", () => {
  const view = viewAs("signal", tf.stack([wave(100), tf.fill([100], 0.5)]));
  expect(view.plot).toMatchObject({ form: "lines", rows: 100, columns: 2 });
  expect(pointedInSignal(view, [70, 1], "python")).toEqual({ access: "[1, 70]", detail: "0.5" });
});

test("a heat map keeps an outlier, and marks it rather than fading the rest", () => {
  const matrix = tf.multiply(tf.expandDims(wave(1000), 1), wave(500));
  const { plot } = viewAs("signal", tf.tensorScatterNdUpdate(matrix, [[999, 0]], [-500]));
  const { low, high, marks } = heatOf(plot);
  expect([low, high, marks.at(-plot.columns), marks.filter(Boolean).length]).toEqual([-1, 1, MARKS.below, 1]);
});

test("of a batch of matrices, the one that is asked for is drawn", () => {
  const batch = tf.stack([tf.zeros([20, 30]), tf.ones([20, 30])]);
  const { slice, plot } = viewAs("signal", batch, { focus: [1] }, "spectrograms");
  expect([slice, plot.most[0]]).toEqual([[1], 1]);
});

test("colours diverge only for values that lie around zero", () => {
  const matrix = tf.multiply(tf.expandDims(wave(40), 1), wave(40));
  const ends = (value) => [heatOf(viewAs("signal", value).plot)].map(({ low, high }) => [low, high].map(Math.round))[0];
  expect([ends(tf.add(tf.multiply(matrix, 9), 1)), ends(tf.subtract(tf.multiply(matrix, 9), 5))]).toEqual([
    [-10, 10],
    [-14, 4],
  ]);
});
