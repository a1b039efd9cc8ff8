import { expect, test } from "vitest";
import { stepsOf } from "../../../test/steps.ts";
import * as tf from "../../index.ts";
import { originsOf, type Step } from "../../values/dispatch.ts";

const counting = (...dims: number[]) => tf.reshape(tf.range(dims.reduce((size, side) => size * side)), dims);

function lastStep(body: () => unknown): Step {
  return stepsOf(body).at(-1) as Step;
}

const cellsFrom = (step: Step, cell: number) => Array.from(originsOf(step)(cell, 0), (origin) => origin.cell);

test("an interpolated pixel names the pixels that weigh in it", () => {
  const step = lastStep(() => tf.image.resize(counting(2, 4, 1), [2, 2]));
  expect(cellsFrom(step, 3)).toEqual([6, 7]);
});

test.each([
  ["randomCrop", () => tf.image.randomCrop(counting(6, 6, 1), [2, 3, 1])],
  ["randomFlipLeftRight", () => tf.image.randomFlipLeftRight(counting(8, 1, 3, 1))],
  ["RandomFlip", () => new tf.keras.layers.RandomFlip()(counting(8, 2, 2, 1))],
  ["RandomCrop", () => new tf.keras.layers.RandomCrop(2, 2)(counting(6, 6, 1))],
  ["RandomRotation", () => new tf.keras.layers.RandomRotation(0.5, { interpolation: "nearest" })(counting(4, 4, 1))],
])("%s names where each pixel really came from, whatever it drew", (_, change) => {
  const step = lastStep(change);
  const values = tf.reshape(step.result as tf.Tensor, [-1]).toList() as number[];
  expect(values.map((_, cell) => cellsFrom(step, cell))).toEqual(values.map((value) => [value]));
});

test.each([
  ["undecoded bytes", () => tf.image.resize("cat.jpg", [2, 2]), /Decode the bytes first/],
  ["a missing channel axis", () => tf.image.flipLeftRight(counting(4, 4)), /needs a channel axis/],
  ["channels in the size", () => tf.image.resize(counting(4, 4, 3), [2, 2, 3]), /without the channels/],
  ["an alpha channel", () => tf.image.rgbToGrayscale(counting(1, 1, 4)), /The fourth is alpha/],
  ["channels that come first", () => tf.image.adjustHue(counting(3, 5, 5), 0.1), /seem to come first/],
  ["a crop without its channels", () => tf.image.randomCrop(counting(4, 4, 3), [2, 2]), /a size for every axis/],
  ["a crop larger than the image", () => tf.image.cropToBoundingBox(counting(4, 4, 1), 1, 0, 4, 2), /height is only 4/],
  ["a size past the limit", () => tf.image.resize(counting(1, 1, 1), [1e5, 1e5]), /the limit is/],
])("%s is named in the refusal", (_, call, message) => {
  expect(call).toThrow(message);
});

test("an image of unknown rank that turns out to be a batch is refused, and not cut as one", () => {
  const frames = tf.data.Dataset.fromTensors(tf.io.serializeTensor(counting(2, 4, 4, 1)));
  const cut = frames.map((bytes) => tf.image.resizeWithCropOrPad(tf.io.parseTensor(bytes, "int32"), 2, 2));
  expect(() => [...cut]).toThrow(/taken for one image/);
});

test("only the dataset that comes straight from a folder has class names", () => {
  for (const name of ["b/1", "a/1"]) tf.io.writeFile(`notes/${name}.txt`, name);
  const lines: string[] = [];
  const notes = tf.keras.utils.textDatasetFromDirectory("notes", { verbose: (line) => lines.push(line) });
  expect([notes.classNames, lines]).toEqual([["a", "b"], ["Found 2 files belonging to 2 classes."]]);
  expect(() => notes.cache().classNames).toThrow(/Read it before `map`/);
});
