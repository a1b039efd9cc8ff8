import * as tf from "@rowsplit/core";
import { findingsOf, functionOfGraph, previewOf, startCheck } from "@rowsplit/core/internal";
import { expect, test } from "vitest";
import { meanOverlap } from "./split-overlaps.ts";

const { Dataset } = tf.data;

test.each([
  [50, 50, 40],
  [200, 20, 150],
  [200, 90, 150],
])(
  "the overlap stated for %i elements, a buffer of %i and a cut at %i is the mean of real passes",
  (length, buffer, cut) => {
    const shuffled = Dataset.range(length).shuffle(buffer, { seed: 1 });
    const numbers = (dataset) => [...dataset].map((each) => each.toList());
    let overlap = 0;
    for (let pass = 0; pass < 100; pass++) {
      const taken = new Set(numbers(shuffled.take(cut)));
      overlap += numbers(shuffled.skip(cut)).filter((each) => taken.has(each)).length / 100;
    }
    expect(Math.abs(meanOverlap(cut, buffer, length) / overlap - 1)).toBeLessThan(0.06);
  },
);

test("the evidence of a zip is the source elements that a loop then pairs", () => {
  const pairs = Dataset.zip(Dataset.range(6).shuffle(6, { seed: 1 }), Dataset.range(6));
  const [{ evidence }] = previewOf(pairs.stage, 6).findings;
  const looped = [...pairs].map((pair) => [...pair].map((side) => String(side.toList())));
  expect(evidence.map(({ cells }) => cells.map(({ text }) => text))).toEqual(
    [0, 1].map((side) => looped.map((pair) => pair[side])),
  );
});

test("a check that ends an endless dataset after one pass invents no empty batch", () => {
  const { status, findings } = startCheck(Dataset.range(5).repeat().batch(8, { dropRemainder: true }).stage)({});
  expect([status, findings]).toEqual(["ended", []]);
});

/** A source and a `map` whose graph is as TensorFlow traces it, and is a chain from its one argument. */
function captured(value, ...chain) {
  const nodes = [{ type: "Placeholder", inputs: [], dtype: value.dtype, leaf: 0 }];
  for (const [type, dtype, constant] of chain) {
    const inputs = [nodes.length - 1];
    if (constant !== undefined) inputs.push(nodes.push({ type: "Const", inputs: [], dtype, constant }) - 1);
    nodes.push({ type, inputs, dtype });
  }
  const stage = (id, dtype) => ({ id, length: 1, args: {}, leaves: [{ path: [], dtype, dims: [null] }] });
  const stages = [
    { ...stage(0, value.dtype), name: "fromTensorSlices", inputs: [] },
    { ...stage(1, nodes.at(-1).dtype), name: "map", inputs: [0], fn: functionOfGraph(nodes, [nodes.length - 1]) },
  ];
  const reads = stages.map(() => ({ made: 1, ended: true, elements: [{ leaves: [value], source: 0 }] }));
  return findingsOf({ stages }, reads).map(({ code }) => code);
}

test("a pipeline that was captured from TensorFlow gets findings from its graph and its elements", () => {
  const bytes = tf.constant([0, 9, 200, 255], { dtype: "uint8" });
  const converted = [
    ["Cast", "float32"],
    ["Mul", "float32", 1 / 255],
    ["ResizeBilinear", "float32"],
  ];
  expect(captured(bytes, ...converted, ["RealDiv", "float32", 255])).toEqual(["scaled-twice"]);
  expect(captured(bytes, ...converted)).toEqual([]);
  expect(captured(tf.constant([3, 300]), ["Cast", "uint8"])).toEqual(["cast-loses"]);
  expect(captured(tf.constant([3, 30]), ["Cast", "uint8"])).toEqual([]);
});
