// The samples were written by the Python package, from TensorFlow 2.19.1. Saved outputs and links hold these forms, so
// the samples never change.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { abridgementOf, openExtension } from "@rowsplit/core/internal";
import { readFragment } from "@rowsplit/notebook";
import { describeValue } from "@rowsplit/pictures/describe";
import { expect, test } from "vitest";
import { describeSurroundings } from "./describe.ts";
import { readCapture } from "./read-capture.ts";

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url));
const captureOf = (name) => readCapture(new Uint8Array(gunzipSync(sample(`${name}.rspl.gz`))));

test("values arrive as core's own", () => {
  const { ragged, sparse, array, masked, record } = captureOf("values").value;
  expect(ragged.toList()).toEqual([["a", "é"], []]);
  expect([sparse.contents.indices.toList(), sparse.contents.values.toList()]).toEqual([[[0, 1]], [7]]);
  expect([array.typeName, array.value.dtype, array.value.toList()]).toEqual(["ndarray", "int16", [0, 1, 2]]);
  expect(openExtension(masked).fields.map(([name]) => name)).toEqual(["values", "mask", "unit"]);
  expect(describeValue(record).kind).toBe("record");
});

test("a pipeline has its stages, its lineage and the stage that fails", () => {
  const { stages } = describeValue(captureOf("check").value);
  expect(stages.map(({ name, failed }) => [name, failed])).toEqual([
    ["TFRecordDataset", false],
    ["map", false],
    ["batch", true],
  ]);
  expect(stages[1].elements[5].lines[0].from).toEqual([stages[0].elements[5].lines[0].id]);
});

test("a failed batch is diagnosed by core's batching, and a check lists its records", () => {
  const { failures, check } = describeSurroundings(captureOf("check"));
  expect(failures[0].message).toContain('is 2 in element 0 (record 0 of "a.tfrecord") and 3 in element 5 (record 5');
  expect(check.progress).toMatchObject({ status: "failed", read: 120, bad: 3, causes: [{ verdict: "records" }] });
  expect(check.progress.causes[0].elements.map(({ places: [{ file, record }] }) => `${file} ${record}`)).toEqual([
    "a.tfrecord 5",
    "b.tfrecord 0",
    "b.tfrecord 41",
  ]);
});

test("an image that was thinned keeps its shape and its range, and a row that was left out has no cells", () => {
  const { value } = captureOf("large");
  const [images, numbers] = value.stage.captured.preview().stages.at(-1).elements[0].leaves;
  expect([images.dims, abridgementOf(images)]).toEqual([[16, 200, 200, 3], { rows: 12, isThinned: true }]);
  expect([images.storage[0], images.storage[100 * 600], images.storage.at(-1)]).toEqual([0, 100, 198]);
  expect(images.storage.includes(199)).toBe(true);
  abridgementOf(numbers).rows = 1;
  const [first, second] = describeValue(value).stages.at(-1).elements[0].lines;
  expect(first.pieces.map((piece) => Boolean(piece.thumbnail ?? piece.grid))).toEqual([true, true]);
  expect(second.pieces[1]).toEqual({ text: "left out", dims: [2000] });
});

test("a link from Python opens as a notebook", () => {
  const { notebook, problem } = readFragment(String(sample("failure.link")).trim());
  expect([problem, notebook.language]).toEqual([undefined, "python"]);
  expect(notebook.cells[1].source).toContain("tf.constant([1, 2, 3], tf.int64),  # fails: element 5 (record 5 of");
});
