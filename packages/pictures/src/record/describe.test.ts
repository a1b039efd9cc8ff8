import * as tf from "@rowsplit/core";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { describeValue } from "../describe-value.ts";
import { describeRecord } from "./describe.ts";
import { recordSchema } from "./schema.ts";

const builder = () => new tf.TfExampleBuilder();
const PNG = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const SEQUENCE = tf.train.SequenceExample.fromText(`
  context { feature { key: "a" value { int64_list { value: 7 } } } }
  feature_lists { feature_list { key: "a" value { feature { float_list { value: 0.5 } } feature {} } } }`);

/** Also checks that the view would pass into the page, and accounts for every byte. */
function viewOf(bytes: Uint8Array, focus?: number) {
  const view = v.parse(recordSchema, describeRecord(bytes, focus));
  expect(view.fields.reduce((sum, { size }) => sum + size, 0)).toBe(bytes.length);
  expect(view.spans.every(({ start }, at) => start === (view.spans[at - 1]?.end ?? 0))).toBe(true);
  return view;
}

const previews = (bytes: Uint8Array) => viewOf(bytes).fields.map(({ name, preview }) => `${name}: ${preview}`);

test("each feature is a field, with exact values and tensors recognised", () => {
  const record = builder()
    .addIntsFeature("id", 2n ** 60n + 1n)
    .addBytesFeature("raw", Uint8Array.of(0, 255))
    .addBytesFeature("t", tf.io.serializeTensor(tf.constant([[1, 2]])));
  expect(previews(record.serializedExample)).toEqual([
    "features: 3 entries",
    "id: 1152921504606846977",
    "raw: hex 00 ff",
    "t: tensor int32 [1, 2] (1, 2)",
  ]);
});

test("a context feature and a feature list of one key stay apart", () => {
  expect(previews(SEQUENCE.serialize())).toEqual([
    "context: 1 entry",
    "a: 7",
    "feature_lists: 1 entry",
    "a: 2 steps: [0.5], …",
  ]);
});

test("other messages are shown by field number, and plain bytes as themselves", () => {
  expect(previews(Uint8Array.of(8, 150, 1, 26, 2, 104, 105))).toEqual(["field 1: 150", 'field 3: "hi"']);
  expect(previews(new TextEncoder().encode("hello"))).toEqual(['bytes: "hello"']);
});

test("builders and whole records get the view, and describing changes nothing", () => {
  const { example } = builder().addIntsFeature("a", 1);
  const before = example.serialize();
  expect(describeValue(example)).toMatchObject({ kind: "record", type: "Example" });
  expect(example.serialize()).toEqual(before);
  expect(describeValue(builder())).toMatchObject({ kind: "record", type: "TfExampleBuilder" });
  expect(describeValue(example.features).kind).toBe("value");
});

test("only JPEG and PNG values are pictures, and incomplete boxes are left out", () => {
  const record = builder().addBytesFeature("image/encoded", PNG).addBytesFeature("other", ["<svg/>", "GIF89a"]);
  for (const side of ["xmin", "ymin", "xmax"]) record.addFloatsFeature(`image/object/bbox/${side}`, [0.25, 0.5]);
  record.addFloatsFeature("image/object/bbox/ymax", 1).addBytesFeature("image/object/class/text", ["cat", "dog"]);
  expect(viewOf(record.serializedExample).pictures).toEqual([
    { name: "image/encoded", bytes: PNG, boxes: [{ xmin: 0.25, ymin: 0.25, xmax: 0.25, ymax: 1, label: "cat" }] },
  ]);
});

test.each([
  [[], [7, 0], ["7", "0"]],
  [
    ["", "dog"],
    [7, 0],
    ["7", "dog"],
  ],
  [["dog"], [], ["", ""]],
])("boxes with the texts %j and the labels %j are named %j", (texts, labels, names) => {
  const record = builder().addBytesFeature("image/encoded", PNG);
  for (const side of ["xmin", "ymin", "xmax", "ymax"]) record.addFloatsFeature(`image/object/bbox/${side}`, [0, 1]);
  record.addBytesFeature("image/object/class/text", texts).addIntsFeature("image/object/class/label", labels);
  expect(viewOf(record.serializedExample).pictures[0].boxes.map(({ label }) => label)).toEqual(names);
});

test("a long value is cut from the middle, and any byte of it can be asked for", () => {
  const bytes = builder().addBytesFeature("blob", new Uint8Array(1_000_000)).serializedExample;
  expect(viewOf(bytes).lines.length).toBeLessThan(8);
  expect(viewOf(bytes, 500_000).lines.map(({ offset }) => offset)).toContain(500_000);
});

test("a record of very many or very long keys stays within the view's limits", () => {
  const record = builder().addIntsFeature("\u202e".repeat(500), 1);
  for (let key = 0; key < 3000; key++) record.addIntsFeature(`k${key}`, [1, 2, 3, 4]);
  const { fields } = viewOf(record.serializedExample);
  expect(fields.at(-1)?.name).toBe("the rest");
  expect(fields[1].name).toMatch(/^\\u202e.*…$/);
});

test("any mutation of a record gives a valid view", () => {
  const originals = [
    SEQUENCE.serialize(),
    builder().addBytesFeature("p", PNG).addIntsFeature("i", -1).serializedExample,
  ];
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 });
  const property = fc.property(fc.constantFrom(...originals), edits, (original, changes) => {
    const bytes = original.slice();
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
    expect(viewOf(bytes).size).toBe(bytes.length);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("long text is given as text, with its lines, and says how much is left out", () => {
  const [poem, book] = ["Tyger Tyger, burning bright,\nIn the forests of the night", "é".repeat(30_000)];
  const builder = new tf.TfExampleBuilder()
    .addBytesFeature("poem", poem)
    .addBytesFeature("book", book)
    .addBytesFeature("id", "a7");
  const fields = describeRecord(builder.serializedExample).fields;
  const fullOf = (key) => fields.find(({ name }) => name === key).full;
  expect([fullOf("poem"), fullOf("id")]).toEqual([{ text: poem, omitted: 0 }, undefined]);
  expect(fullOf("book")).toEqual({ text: "é".repeat(25_000), omitted: 10_000 });
});

test("raw pixels beside their height and width are drawn, and read as numbers", () => {
  const pixels = new Uint8Array(Float32Array.from({ length: 72 }, (_, at) => (at + 1) / 80).buffer);
  const record = builder().addIntsFeature("height", 4).addIntsFeature("width", 6).addBytesFeature("data", pixels);
  const { pictures, fields } = viewOf(record.serializedExample);
  expect(pictures).toMatchObject([{ name: "data", array: { text: "float32 [4, 6, 3], drawn as 0 to 1" } }]);
  expect(fields.find(({ name }) => name === "data")?.preview).toMatch(/^float32 \[4, 6, 3\]: 0.0125, 0.025/);
});
