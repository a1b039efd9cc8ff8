import * as tf from "@rowsplit/core";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { expectSnapshot } from "../../test/snapshot.ts";
import { describeValue } from "../describe-value.ts";
import { describeFailure } from "../failure/describe.ts";
import type { ViewRequest } from "../kinds.ts";
import { Comparison } from "./Comparison.tsx";
import { DatasetPicture } from "./DatasetPicture.tsx";
import { moveFrom, type Spot, sentenceOf, spotsOf, trailOf } from "./follow.ts";
import PipelineFault from "./PipelineFault.tsx";
import { layoutPipeline } from "./pipeline-layout.ts";
import type { DatasetView, PipelineFault as Fault } from "./schema.ts";
import { percent } from "./words.ts";

const { Dataset } = tf.data;
const viewOf = (dataset: unknown, request?: ViewRequest) => describeValue(dataset, request) as DatasetView;
const words = Dataset.fromTensorSlices(["a b c", "d", "e f"])
  .map((text) => tf.strings.split(text))
  .filter((row) => tf.greater(tf.size(row), 1));
const ignore = () => {};

beforeEach(() => void vi.spyOn(console, "error"));
afterEach(() => expect(console.error).not.toHaveBeenCalled());

test("a pipeline", async () => {
  const view = viewOf(words.paddedBatch(2));
  const picture = <DatasetPicture view={view} width={1200} expression="x" onRequest={ignore} onPoint={ignore} />;
  await expectSnapshot(picture, "dataset", "pipeline");
});

test("a comparison", async () => {
  const { comparison } = viewOf(words, { compare: 2 });
  const picture = comparison && <Comparison view={comparison} ownSize={2} width={1200} onBatchSize={ignore} />;
  await expectSnapshot(picture, "dataset", "comparison");
});

test("a failed batch", async () => {
  const failure = await Promise.resolve()
    .then(() => [...words.batch(2)])
    .then(() => null, describeFailure);
  const remedies = ["paddedBatch", "raggedBatch"].map((written) => ({ label: written, written, apply: ignore }));
  const picture = (
    <PipelineFault fault={failure?.pipeline as Fault} width={1200} remedies={remedies}>
      {failure?.message}
    </PipelineFault>
  );
  await expectSnapshot(picture, "dataset", "fault");
});

function follow(dataset: unknown, key: string) {
  const { stages } = viewOf(dataset);
  const spots = spotsOf(stages);
  const spot = [...spots.values()].find((each) => each.key === key) as Spot;
  const { subject, rest } = sentenceOf(trailOf(spots, spot), stages, "typescript");
  return { spots, spot, sentence: `${subject} ${rest}` };
}

test.each([
  [
    words.paddedBatch(2),
    "0/2/",
    "Element 2 becomes element 1 after `filter`, then row 1 of batch 0 after `paddedBatch`.",
  ],
  [words.paddedBatch(2), "1/1/", "Element 1 is dropped by `filter`."],
  [
    Dataset.range(4).window(2, { shift: 1 }),
    "0/1/",
    "Element 1 becomes row 1 of window 0 and row 0 of window 1 after `window`.",
  ],
  [
    Dataset.zip(Dataset.counter(), Dataset.range(2)),
    "2/1/",
    "Element 1 of `counter` and element 1 of `range` become element 1 after `zip`.",
  ],
])("a trail is told in a sentence (%#)", (dataset, key, sentence) => {
  expect(follow(dataset, key).sentence).toBe(sentence);
});

test("Left and Right keep to the trail, and the ends hold", () => {
  const { spots, spot } = follow(words.paddedBatch(2), "2/1/");
  const keys = ["ArrowLeft", "ArrowRight", "ArrowDown", "Home", "a"];
  expect(keys.map((key) => moveFrom(spots, spot, key)?.key)).toEqual(["1/2/", "3/0/1", "2/1/", "2/0/", undefined]);
});

test.each([330, 700, 1300])("at %i pixels, every stage is placed once and nothing leaves its column", (width) => {
  const rows = Dataset.range(1, 60).map((n) => ({ ids: tf.range(n), label: n }));
  const { stages } = viewOf(rows.shuffle(30, { seed: 1 }).skip(1).paddedBatch(3).prefetch(1));
  const bands = layoutPipeline(stages, width, "typescript");
  expect(bands.flatMap((band) => band.stages.map(({ stage }) => stage))).toEqual(stages);
  for (const band of bands) {
    expect(band.width).toBeLessThanOrEqual(width);
    for (const box of band.stages) {
      const lines = box.elements.elements.flatMap((element) => element.lines);
      expect(Math.max(...lines.map(({ right }) => right))).toBeLessThanOrEqual(box.width);
      expect(lines.every(({ y }, at) => at === 0 || y >= lines[at - 1].y + lines[at - 1].height)).toBe(true);
    }
  }
});

test("a share is never rounded to none or all", () => {
  expect([0, 1, 500, 999, 1000].map((part) => percent(part, 1000))).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
});

const pairs = tf.data.Dataset.range(4).batch(2);

test.each([
  [(batch) => tf.multiply(batch, 2), "Element 0 becomes row 0 of batch 0 after `batch`."],
  [
    (batch) => tf.reverse(batch, [0]),
    "Element 0 becomes row 0 of batch 0 after `batch`, then row 1 of batch 0 after `map`.",
  ],
  [
    (batch) => tf.random.shuffle(batch),
    "Element 0 becomes row 0 of batch 0 after `batch`. Its row is not followed through `map`.",
  ],
])("a row is followed through %s only as far as that is known", (func, sentence) => {
  expect(follow(pairs.map(func), "0/0/").sentence).toBe(sentence);
});

test("a fault names no source element for a row that a function may have moved", () => {
  const messageAfter = (func) => {
    try {
      return [
        ...pairs
          .map(func)
          .unbatch()
          .skip(1)
          .map((n) => tf.floordiv(1, tf.subtract(n, 2))),
      ];
    } catch (error) {
      return error.message;
    }
  };
  expect(messageAfter((batch) => tf.add(batch, 0))).toContain("element 1 (from source element 2)");
  expect(messageAfter((batch) => tf.reverse(batch, [0]))).toContain("failed on element 2.");
});
