import * as tf from "@rowsplit/core";
import { expect, test } from "vitest";
import { finishedDatasets } from "./finished.ts";

/** Each entry is a line of a script: the dataset that it made, and the variable that holds it. */
const linesChecked = (...lines) =>
  finishedDatasets(lines.map(([{ stage }, name = null], at) => ({ stage, name, file: "", line: at + 1 }))).map(
    ({ line }) => line,
  );

const source = tf.data.Dataset.range(10);

test("a dataset that another reads whole needs no check of its own", () => {
  expect(linesChecked([source, "raw"], [source.batch(2), "ds"])).toEqual([2]);
  expect(linesChecked([source, "all"], [source.take(8), "train"], [source.skip(8), "test"])).toEqual([2, 3]);
});

test("a zip may leave the end of an input unread", () => {
  const longer = tf.data.Dataset.range(20);
  expect(linesChecked([source], [longer, "labels"], [tf.data.Dataset.zip(source, longer), "ds"])).toEqual([2, 3]);
});

test("a look at a dataset stands for the dataset", () => {
  expect(linesChecked([source], [source.take(1)])).toEqual([1]);
  expect(linesChecked([source], [source.take(1)], [source.batch(2), "ds"])).toEqual([3]);
  expect(linesChecked([source, "ds"], [source.batch(2).take(1)])).toEqual([1, 2]);
});

test("a window is an element, and no dataset of the script's", () => {
  const windows = source.window(5);
  const [first] = windows;
  expect(linesChecked([windows, "windows"], [first, "window"], [first.batch(5)])).toEqual([1]);
});
