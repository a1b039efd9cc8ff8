import * as tf from "@rowsplit/core";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { describeFailure } from "../../failure/describe.ts";
import PipelineFault from "../PipelineFault.tsx";

const writer = new tf.io.TFRecordWriter("boxes.tfrecord");
const inner = new tf.TfExampleBuilder().addIntsFeature("deep", 1).serializedExample;
for (const box of [[1, 2], [3]])
  writer.write(new tf.TfExampleBuilder().addBytesFeature("inner", inner).addIntsFeature("box", box).serializedExample);
writer.close();

const records = new tf.data.TFRecordDataset("boxes.tfrecord");
const ints = (...shape: number[]) => new tf.io.FixedLenFeature(shape, "int64");

function failureOf(dataset) {
  try {
    Array.from(dataset);
  } catch (error) {
    return describeFailure(error);
  }
}

test.each([
  ["alone", records.map((record) => tf.io.parseSingleExample(record, { box: ints(2) }))],
  ["in a batch", records.batch(2).map((batch) => tf.io.parseExample(batch, { box: ints(2) }))],
])("a record that fails %s is named once, and drawn by its keys", (_, dataset) => {
  const { pipeline, exhibit } = failureOf(dataset);
  expect(pipeline.elements[0].record.features).toMatchObject([
    { name: "box", preview: "3", atFault: true },
    { name: "inner", atFault: false },
  ]);
  expect(exhibit).toBeUndefined();
  const html = renderToStaticMarkup(
    <PipelineFault fault={pipeline} width={800} remedies={[]}>
      {pipeline.problem}
    </PipelineFault>,
  );
  expect(html).toContain("asks for 2");
  expect(html.match(/boxes\.tfrecord/g)).toHaveLength(1);
});

test("a missing key is marked, unless it is a record inside that lacks it", () => {
  const marked = (parse) =>
    failureOf(records.map(parse)).pipeline.elements[0].record.features.filter(({ atFault }) => atFault);
  const label = (record) => tf.io.parseSingleExample(record, { label: ints() });
  const innerOf = (record) =>
    tf.io.parseSingleExample(record, { inner: new tf.io.FixedLenFeature([], "string") }).inner;
  expect(marked(label)).toMatchObject([{ name: "label", preview: "missing" }]);
  expect(marked((record) => label(innerOf(record)))).toEqual([]);
});

test("the key whose bytes do not decode is marked, unless other bytes were decoded", () => {
  const marked = (contentsOf) => {
    const decode = (record) =>
      tf.io.decodeJpeg(
        contentsOf(tf.io.parseSingleExample(record, { inner: new tf.io.FixedLenFeature([], "string") })),
      );
    return failureOf(records.map(decode)).pipeline.elements[0].record.features.filter(({ atFault }) => atFault);
  };
  expect(marked(({ inner }) => inner)).toMatchObject([{ name: "inner" }]);
  expect(marked(({ inner }) => tf.strings.join([inner, "!"]))).toEqual([]);
});
