import * as tf from "@rowsplit/core";
import { labelBytes, originsOf, recogniseTensor, recordKind, setRecorder } from "@rowsplit/core/internal";
import { expect, test } from "vitest";

const { FixedLenFeature, FixedLenSequenceFeature, RaggedFeature, VarLenFeature, parseExample } = tf.io;
const ints = (features: Record<string, number[]>): Uint8Array =>
  Object.entries(features).reduce((builder, entry) => builder.addIntsFeature(...entry), new tf.TfExampleBuilder())
    .serializedExample;
const steps = (...values: number[][]): Uint8Array =>
  new tf.train.SequenceExample({
    featureLists: { featureList: { xy: { feature: values.map((value) => ({ int64List: { value } })) } } },
  }).serialize();
const faulted = (diagnosis: object) => expect.objectContaining({ diagnosis: expect.objectContaining(diagnosis) });

test("a wrong length or dtype names the record and the key, and both sides", () => {
  const records = [ints({ a: [1, 2] }), ints({ a: [1, 2, 3] })];
  const parse = (spec) => () => parseExample(records, { a: spec }, { exampleNames: ["p", "q"] });
  expect(parse(new FixedLenFeature([2], "int64"))).toThrow(faulted({ path: ["a"], row: 1, expected: 2, actual: 3 }));
  expect(parse(new FixedLenFeature([2], "int64"))).toThrow(/^Record 1 \("q"\) stores 3 int64 values under "a"/);
  expect(parse(new VarLenFeature("string"))).toThrow(faulted({ row: 0, expected: "string", actual: "int64" }));
});

test("a missing key gets the nearest stored one, or the section that has it", () => {
  const spec = new FixedLenFeature([], "int64");
  expect(() => parseExample([ints({ id: [1], label: [1] })], { lable: spec })).toThrow(/nearest stored key, "label"/);
  expect(() => parseExample([ints({ id: [1] })], { weight: spec })).toThrow(/keys are: "id"\. If it is optional/);
  expect(() => parseExample([steps([1])], { xy: spec })).toThrow(/`sequenceFeatures`/);
});

test("a fault in a feature list names its step", () => {
  const sequenceFeatures = { xy: new FixedLenSequenceFeature([2], "int64") };
  expect(() => tf.io.parseSequenceExample([steps([1, 2]), steps([3, 4], [5])], { sequenceFeatures })).toThrow(
    faulted({ path: ["xy", 1], row: 1, expected: 2, actual: 1 }),
  );
});

test("a partition that misses its values is refused, validated or not", () => {
  const v = new RaggedFeature("int64", { partitions: [new RaggedFeature.RowLengths("n")] });
  expect(() => parseExample([ints({}), ints({ v: [1, 2, 3], n: [1, 1] })], { v })).toThrow(
    faulted({ code: "partition-misses-values", path: ["n"], row: 1, expected: 3, actual: 2 }),
  );
});

test("a default may be symbolic", () => {
  const parsed = tf.data.Dataset.range(2).map(
    (n) => tf.io.parseSingleExample(ints({}), { a: new FixedLenFeature([], "int64", { defaultValue: n }) }).a,
  );
  expect([...parsed].map((value) => value.toList())).toEqual([0, 1]);
});

test("each parsed cell comes from its own record", () => {
  const recorded = [];
  setRecorder({ place: () => null, record: (step) => recorded.push(step) });
  parseExample([ints({ a: [1] }), ints({ b: [1] }), ints({ a: [2, 3], b: [2] })], {
    a: new RaggedFeature("int64"),
    b: new VarLenFeature("int64"),
  });
  setRecorder(null);
  const origins = originsOf(recorded[0]);
  const recordsOf = (output: number, cells: number[]) => cells.map((cell) => [...origins(cell, output)][0].cell);
  expect([recordsOf(0, [0, 1, 2]), recordsOf(1, [0, 1])]).toEqual([
    [0, 2, 2],
    [1, 2],
  ]);
});

test("a list of Examples in another message is no Example, and is labelled by field numbers", () => {
  const inner = ints({ a: [300] });
  const outer = Uint8Array.of(0x0a, inner.length, ...inner, 0x12, inner.length, ...inner);
  const text = new TextEncoder().encode("plain text");
  expect([inner, steps([1]), outer, text].map(recordKind)).toEqual(["example", "sequence-example", "other", "other"]);
  expect(labelBytes(outer)).toMatchObject({ kind: "message" });
  expect(labelBytes(outer).spans.find((span) => span.text === "a")?.path).toEqual([1, 0, 1, 0, 1, 0, 1, 0]);
  expect(labelBytes(text)).toMatchObject({ kind: "bytes", spans: [{ text: "plain text" }] });
});

test("a value's bytes are labelled with its path", () => {
  const { spans } = labelBytes(ints({ ids: [12, 300, 7] }), { mostItems: 2 });
  const path = ["features", "feature", "ids", "int64List", "value", 1];
  expect(spans.at(-2)).toMatchObject({ start: 16, end: 18, role: "value", key: "ids", text: "300", path });
  expect(spans.at(-1)).toMatchObject({ role: "rest", start: 18, end: 19 });
});

test("a serialized tensor is recognised only when whole", () => {
  const bytes = new TextEncoder().encode(tf.io.serializeTensor([[1, 2, 3]]).toList());
  expect(recogniseTensor(bytes)).toEqual({ dtype: "int32", dims: [1, 3] });
  expect([bytes.subarray(0, -1), bytes.subarray(0, 12), ints({ a: [1] })].map(recogniseTensor)).toEqual([
    null,
    null,
    null,
  ]);
});
