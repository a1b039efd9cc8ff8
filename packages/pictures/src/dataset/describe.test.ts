import { readdirSync, readFileSync } from "node:fs";
import * as tf from "@rowsplit/core";
import { setRecorder } from "@rowsplit/core/internal";
import * as v from "valibot";
import { expect, test } from "vitest";
import { describeFailure } from "../failure/describe.ts";
import { failureViewSchema } from "../failure/schema.ts";
import { type ViewRequest, viewSchema } from "../kinds.ts";
import { isDataset, previewDataset } from "./describe.ts";
import { DATASET_LIMITS, type DatasetView } from "./schema.ts";

const { Dataset } = tf.data;

function viewOf(dataset: unknown, request: ViewRequest = {}): DatasetView {
  return v.parse(viewSchema, previewDataset(dataset as tf.data.Dataset, request).view) as DatasetView;
}

const linesOf = ({ elements }: DatasetView["stages"][number]) => elements.flatMap(({ lines }) => lines);
const labels = ({ pieces }: ReturnType<typeof linesOf>[number]) =>
  pieces.flatMap(({ grid }) => grid?.rows.flatMap(({ cells }) => cells.map(({ label, state }) => state ?? label)));

const tokens = Dataset.fromTensorSlices({ text: ["a b c d", "e", "f g", "h i j", "k l"], label: [1, 0, 0, 1, 1] })
  .map(({ text, label }) => ({ tokens: tf.strings.split(text), label }))
  .filter((x) => tf.greater(tf.size(x.tokens), 1));

test("a pipeline shows what changed, what was dropped and what is padding", () => {
  const { stages, padding } = viewOf(tokens.paddedBatch(2));
  expect(stages.map(({ keepsSpec, total }) => [keepsSpec, total])).toEqual([
    [false, 5],
    [false, 5],
    [true, 4],
    [false, 2],
  ]);
  expect(stages[1].columns.map(({ changed }) => changed.name)).toEqual([false, true]);
  expect(stages[3].columns[1].changed.axes).toEqual([0]);
  expect(stages[2].elements.map(({ dropped }) => dropped)).toEqual([false, true, false, false, false]);
  expect(labels(linesOf(stages[3])[1])).toEqual(["0", "f", "g", "padding", "padding"]);
  expect(padding).toMatchObject({ cost: { cells: 14, padding: 3 }, whole: true });
});

const numbers = Dataset.range(200);
const parity = (x: tf.Tensor) => tf.cast(tf.floormod(x, 2), "int32");
test.each(
  Object.entries({
    shuffled: numbers.shuffle(50, { seed: 1 }).batch(4).prefetch(1).unbatch(),
    windows: numbers.window(3, { shift: 2 }).flatMap((window) => window.batch(3)),
    buckets: numbers.bucketBySequenceLength(parity, [1], [2, 3]),
    zipped: Dataset.zip(numbers, numbers)
      .map((first, _second) => first)
      .batch(5),
    long: Array.from({ length: 40 }).reduce((dataset: typeof numbers) => dataset.prefetch(1), numbers.skip(2)),
  }),
)("every line of %s comes from a shown line that holds its value", (_, dataset) => {
  const { stages } = viewOf(dataset);
  const byId = new Map(stages.flatMap(linesOf).map((line) => [line.id, line]));
  const made = stages.filter(({ inputs }) => inputs.length > 0).flatMap(linesOf);
  expect(made.length).toBeGreaterThan(0);
  for (const line of made) {
    const earlier = byId.get(line.from[0]);
    expect(earlier && labels(earlier)[0]).toBe(labels(line)[0]);
  }
});

test("an image takes one line: its shape and the ends of its values", () => {
  const [line] = linesOf(viewOf(Dataset.fromTensors(tf.reshape(tf.range(48), [4, 4, 3]))).stages[0]);
  expect([line.pieces[0].dims, labels(line)]).toEqual([
    [4, 4, 3],
    ["0", "1", "47"],
  ]);
});

test("a preview that gets nowhere says so", () => {
  const { starved, stages } = viewOf(Dataset.counter().filter((x) => tf.less(x, 0)));
  expect([starved, stages[1].total]).toEqual([true, "endless"]);
});

test("the ways of batching count the same cells", () => {
  const { comparison, batchSize } = viewOf(tokens.paddedBatch(2), { compare: 2 });
  expect(batchSize).toBe(2);
  expect(comparison?.ways.map(({ error, cost }) => error ?? [cost.cells, cost.padding])).toEqual([
    "`tokens` of element 1 has size 2 along axis 0, and the first in its batch has 4.",
    [14, 3],
    [11, 0],
    [12, 1],
  ]);
});

test("a view stays within its schema however much is asked for", () => {
  const wide = Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`${"k".repeat(60)}${at}`, tf.ones([9, 30])]));
  const view = viewOf(Dataset.fromTensors(wide).repeat().batch(70), { lines: 1e9, compare: Number.NaN });
  expect([view.lines, view.stages[0].omittedColumns]).toEqual([DATASET_LIMITS.lines, 14]);
});

const folder = new URL("../../../../conformance/", import.meta.url);
const twins: Record<string, string> = (await import(new URL("twins/datasets.ts", folder).href)).twins;

/** The datasets that a case builds, and what it throws. */
function run(body: string): { datasets: unknown[]; thrown?: unknown } {
  const datasets: unknown[] = [];
  setRecorder({ place: () => null, record: ({ result }) => void (isDataset(result) && datasets.push(result)) });
  try {
    new Function("tf", body)(tf);
    return { datasets };
  } catch (thrown) {
    return { datasets, thrown };
  } finally {
    setRecorder(null);
  }
}

test("every dataset and failure of the conformance cases is described within the schemas", { timeout: 240_000 }, () => {
  const cases = readdirSync(new URL("cases/", folder))
    .flatMap((file) =>
      readFileSync(new URL(`cases/${file}`, folder), "utf8")
        .trim()
        .split("\n"),
    )
    .map((line): { id: string; ts?: string } => JSON.parse(line));
  const faults: string[] = [];
  let described = 0;
  for (const { id, ts = twins[id] } of cases) {
    if (!ts?.includes("Dataset")) continue;
    const { datasets, thrown } = run(ts);
    try {
      for (const dataset of datasets) viewOf(dataset, dataset === datasets.at(-1) ? { compare: 2 } : {});
      described += datasets.length;
      if (!(thrown instanceof tf.errors.RowsplitError)) continue;
      // A describer that throws falls back to the bare message, which has no `pipeline` key.
      expect(v.parse(failureViewSchema, describeFailure(thrown))).toHaveProperty("pipeline");
    } catch (error) {
      faults.push(`${id}: ${error}`);
    }
  }
  expect(faults.slice(0, 8)).toEqual([]);
  expect(described).toBeGreaterThan(300);
});

test.each(Object.keys(twins).filter((id) => !id.endsWith("-fixed")))("the pitfall %s has a picture and a fix", (id) => {
  const { pipeline, exhibit, fix } = describeFailure(run(twins[id]).thrown);
  expect([pipeline ?? exhibit, fix]).toEqual([expect.any(Object), expect.any(String)]);
});

test("a clash names its elements by their index in the dataset, with the key, the axis and the cause", () => {
  const { pipeline, exhibit } = describeFailure(run(twins["batch-one-grey-image"]).thrown);
  expect(exhibit).toBeUndefined();
  expect(pipeline).toMatchObject({
    axis: 2,
    making: { unit: "batch", index: 1 },
    elements: [{ index: 2 }, { index: 3 }],
  });
  expect(pipeline?.elements[1].leaves.find(({ atFault }) => atFault)).toMatchObject({
    name: "pixels",
    dims: [2, 2, 1],
  });
  expect(pipeline?.chain.find(({ isCause }) => isCause)?.name).toBe("map");
});

test("a stage that the user did not write names the call that it is a part of", () => {
  const { stages } = viewOf(tf.keras.utils.timeseriesDatasetFromArray(tf.range(6), null, 2).enumerate());
  expect(stages[0].partOf).toBe("timeseriesDatasetFromArray");
  expect(stages.at(-1)?.partOf).toBeUndefined();
});

test("AUTOTUNE is shown by its name", () => {
  const { stages } = viewOf(numbers.prefetch(tf.data.AUTOTUNE));
  expect(stages.at(-1)?.args).toBe("AUTOTUNE");
});

test("of large batches the preview reads few, and more when asked, without calling that a shortfall", () => {
  const batches = tf.data.Dataset.fromTensors(tf.zeros([1000, 1000], { dtype: "bool" }))
    .repeat()
    .batch(3);
  const read = (lines) => previewDataset(batches, { lines }).view;
  expect([read(6), read(12)].map(({ stages, starved }) => [stages.at(-1).made, starved])).toEqual([
    [1, false],
    [4, false],
  ]);
});
