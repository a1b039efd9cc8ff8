import * as tf from "@rowsplit/core";
import { compareBatchings, costOf, previewOf, stagesOf, startCheck } from "@rowsplit/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Inspection } from "./inspection.ts";

const { Dataset } = tf.data;
const parity = (x) => tf.floormod(x, 2);

/** Each keeps scalars as they are, so that a value tells which source element it is. */
const MOVES = [
  (ds) => ds.filter((x) => tf.notEqual(tf.floormod(x, 3), 1)),
  (ds) => ds.shuffle(4, { seed: 1 }),
  (ds) => ds.skip(1).repeat({ count: 2 }),
  (ds) => ds.cache().repeat({ count: 2 }),
  (ds) => ds.batch(3).unbatch(),
  (ds) => ds.batch(3).rebatch(2).prefetch(1).unbatch(),
  (ds) => ds.window(3, { shift: 2, stride: 2 }).flatMap((w) => w.take(2)),
  (ds) =>
    ds
      .window(2, { shift: 3 })
      .flatMap((w) => w.batch(2))
      .unbatch(),
  (ds) => ds.window(3).interleave((w) => w.skip(1), { cycleLength: 2 }),
  (ds) => ds.interleave((x) => Dataset.fromTensors(x).repeat({ count: 2 }), { cycleLength: 3 }),
  (ds) => ds.groupByWindow(parity, (_, w) => w.batch(2), { windowSize: 3 }).unbatch(),
  (ds) => ds.bucketBySequenceLength((x) => tf.cast(parity(x), "int32"), [1], [2, 3]).unbatch(),
  (ds) => Dataset.zip(ds, ds.skip(1)).map((first, _) => first),
  (ds) => ds.concatenate(ds),
];
const pipelines = fc
  .array(fc.constantFrom(...MOVES), { minLength: 1, maxLength: 3 })
  .map((moves) => moves.reduce((ds, move) => move(ds), Dataset.range(9)));

/** Follows links back to the source, as a picture would. */
function sourceValue(stages, element, part) {
  const byRow = part !== null && element.links.some(({ row }) => row !== null);
  const link = byRow ? element.links.find(({ row }) => row === part) : element.links[0];
  if (link === undefined) return element.leaves[0].toList();
  const earlier = stages[link.stage].elements.find(({ position }) => position === link.position);
  return sourceValue(stages, earlier, byRow ? link.part : (link.part ?? part));
}

test("every previewed element leads back to the source element that it is", () => {
  const property = fc.property(pipelines, (dataset) => {
    const { stages } = previewOf(dataset.stage, 12);
    const { elements } = stages.at(-1);
    const values = Array.from(dataset.take(12), (x) => x.toList());
    expect(elements.map(({ leaves }) => leaves[0].toList())).toEqual(values);
    expect(elements.map(({ source }) => source)).toEqual(values);
    expect(elements.map((element) => sourceValue(stages, element, null))).toEqual(values);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("pausing after every read loses no element", () => {
  const property = fc.property(pipelines, (dataset) => {
    const [inspection, values] = [new Inspection(dataset.stage), []];
    while (inspection.advance({ reads: 1 }, ({ leaves }) => values.push(leaves[0].toList()) > 0) === "paused");
    expect(values).toEqual(Array.from(dataset, (x) => x.toList()));
  });
  fc.assert(property, { seed: 2, numRuns: 150 });
});

const split = (text) => tf.strings.split(text);
const tokens = Dataset.fromTensorSlices(["the cat sat down", "hi", "dogs bark", "we like rows", "see you"]).map(split);

test("a preview shows what a filter dropped and what is padding", () => {
  const dataset = tokens.filter((words) => tf.greater(tf.size(words), 1)).paddedBatch(2, { dropRemainder: true });
  const { stages, status } = previewOf(dataset.stage, 8);
  expect(stages.map(({ name, text, made, dropped }) => [name, text, made, dropped])).toEqual([
    ["fromTensorSlices", "", 5, 0],
    ["map", "split", 5, 0],
    ["filter", "", 4, 1],
    ["paddedBatch", "2, { dropRemainder: true }", 2, 0],
  ]);
  expect([status, stages[1].elements.map(({ dropped }) => dropped)]).toEqual([
    "ended",
    [false, true, false, false, false],
  ]);
  expect(stages[3].elements[0].unpadded).toEqual([[[4], [2]]]);
  expect(costOf(stages[3].elements)).toMatchObject({ cells: 14, padding: 3 });
});

test("nothing endless or huge can hang a preview", () => {
  const counter = Dataset.counter();
  const statusOf = ({ stage }) => previewOf(stage, 5, { reads: 100 }).status;
  expect(statusOf(counter.filter(() => false))).toBe("paused");
  expect(statusOf(counter.shuffle(1e9))).toBe("paused");
  expect(statusOf(counter.flatMap(() => counter.skip(1e15)))).toBe("paused");
  expect(statusOf(counter.map((x) => counter.reduce(x, (state) => state)))).toBe("stuck");
});

test("a check goes on in slices, and past a bad element", () => {
  const dataset = Dataset.range(500)
    .map((n) => tf.zeros([tf.cast(tf.equal(n, 301), "int32")]))
    .batch(10);
  const next = startCheck(dataset.stage);
  const slices = Array.from({ length: 3 }, () => next({ reads: 200 }));
  expect(slices.map(({ status, read, bad }) => [status, read, bad])).toEqual([
    ["paused", 200, 0],
    ["paused", 400, 1],
    ["failed", 500, 1],
  ]);
  expect(slices[2].error.diagnosis).toMatchObject({ code: "cannot-batch", element: 301 });
});

test("a stage that is read twice is listed twice", () => {
  expect(stagesOf(Dataset.zip(tokens, tokens).stage).map(({ inputs }) => inputs)).toEqual([[], [0], [], [2], [1, 3]]);
});

test("the ways of batching are compared on the same elements", () => {
  const rows = Dataset.fromTensorSlices(tf.ragged.constant([[1], [2, 3, 4, 5], [6], [7, 8, 9, 10]]));
  const summary = ({ stage }) =>
    compareBatchings(stage, 2, 10).outcomes.map(({ cost, error }) => error?.diagnosis.code ?? cost);
  const ragged = { cells: 10, padding: 0, bytes: 10 * 4 + 6 * 8 };
  const others = [{ cells: 16, padding: 6, bytes: 64 }, ragged, { cells: 10, padding: 0, bytes: 40 }];
  expect(summary(rows)).toEqual([ragged, ...others]);
  expect(summary(rows.map((row) => row))).toEqual(["cannot-batch", ...others]);
});

test("the output of zip or enumerate can be compared, although its batch fails", () => {
  for (const { stage } of [Dataset.zip(tokens, tokens), tokens.enumerate()]) {
    expect(compareBatchings(stage, 2, 4).outcomes[0].error.diagnosis.code).toBe("cannot-batch");
  }
});
