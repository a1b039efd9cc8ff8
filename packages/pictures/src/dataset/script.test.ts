import * as tf from "@rowsplit/core";
import { expect, test } from "vitest";
import { viewAs } from "../../test/checked.ts";
import { spotsOf } from "./follow.ts";
import { layoutPipeline } from "./pipeline-layout.ts";
import { scriptOf } from "./script.ts";

function captionsOf(dataset) {
  const { stages } = viewAs("dataset", dataset);
  return scriptOf(stages, spotsOf(stages), "python").map(({ caption }) => caption.replaceAll("`", ""));
}

test("elements move in the order in which they were made, and padding follows its batch", () => {
  const rows = tf.data.Dataset.range(1, 4)
    .filter((n) => tf.notEqual(n, 2))
    .map((n) => tf.range(n));
  expect(captionsOf(rows.paddedBatch(2))).toEqual([
    "range gives element 0.",
    "filter gives element 0, from element 0 of range.",
    "map gives element 0, from element 0 of filter.",
    "range gives element 1.",
    "filter drops element 1.",
    "range gives element 2.",
    "filter gives element 1, from element 2 of range.",
    "map gives element 1, from element 1 of filter.",
    "padded_batch gives batch 0, from element 0 and element 1 of map.",
    "padded_batch fills batch 0: 33% padding · 2 of 6 cells.",
  ]);
});

test("a shuffle's buffer fills before anything leaves it, whether or not all of it is shown", () => {
  const captions = captionsOf(tf.data.Dataset.range(5).shuffle(3, { seed: 1 }));
  expect(captions.findIndex((caption) => caption.startsWith("shuffle"))).toBe(3);
  expect(captionsOf(tf.data.Dataset.range(100).shuffle(50)).find((caption) => caption.startsWith("shuffle"))).toMatch(
    /It has read 50 elements so far.$/,
  );
});

test("short tokens are not cut for a long one, nor for the stages beside them", () => {
  const texts = tf.data.Dataset.fromTensorSlices(["the cat sat", "a dog", "incomprehensibly so"]);
  const pairs = texts.map((text) => tf.tuple(tf.strings.split(text), tf.strings.split(text), text));
  const bands = layoutPipeline(viewAs("dataset", pairs.shuffle(1).paddedBatch(2)).stages, 950, "typescript");
  for (const { elements } of bands.flatMap(({ stages }) => stages).slice(1)) {
    expect(elements.elements[0].lines[0].pieces[0].grid.cells.map(({ label }) => label)).toEqual(["the", "cat", "sat"]);
  }
});
