import * as tf from "@rowsplit/core";
import {
  compareSummaries,
  finish,
  type KeySummary,
  mergeSummaries,
  parseFunctionSource,
  readTfdsFolder,
  type SuggestedSpec,
  search,
  specSource,
  suggestSpec,
  valueCounts,
} from "@rowsplit/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { example, joined, opened, summaryOf, utf8, written } from "./support.ts";

type Records = (tf.TfExampleBuilder | Uint8Array)[];

const times = <Item>(length: number, make: (at: number) => Item): Item[] => Array.from({ length }, (_, at) => make(at));
const bytesOf = (tensor: tf.Tensor) =>
  (tensor as unknown as { storage: { bytesAt(at: number): Uint8Array } }).storage.bytesAt(0);
const png = (height: number, width = 4) => bytesOf(tf.io.encodePng(tf.ones([height, width, 3], { dtype: "uint8" })));
const serialized = (value: tf.TensorLike) => bytesOf(tf.io.serializeTensor(value));
const summarized = (records: Records) => summaryOf(written(records));
const keyOf = (records: Records) => summarized(records).keys[0] as KeySummary;
const folderOf = (files: Record<string, string>) =>
  readTfdsFolder(Object.entries(files).map(([name, text]) => ({ name, size: text.length, bytes: () => utf8(text) })));

/** Parses `record` with the spec that `seen` suggest, inside a `map`. */
function parsed(seen: Records, record = seen[0], features?: object) {
  const declared = features && folderOf({ "features.json": JSON.stringify(features) })?.features;
  const source = specSource(suggestSpec(summarized(seen), declared) as SuggestedSpec);
  const last = source.includes("function parse") ? "parse" : "(each) => tf.io.parseSingleExample(each, spec)";
  const parse = new Function("tf", `${source}\nreturn ${last};`)(tf);
  const bytes = record instanceof Uint8Array ? record : record.serializedExample;
  return [...tf.data.Dataset.fromTensors(tf.constant(bytes, { dtype: "string" })).map(parse)][0] as never as Record<
    string,
    tf.Tensor
  >;
}

const typeOf = ({ dtype, dims }: tf.Tensor) => `${dtype} ${dims.join("x")}`.trim();

test("a spec from one detection record parses records with any number of objects", () => {
  const detection = (objects: number) =>
    example()
      .addBytesFeature("image/encoded", png(2 + objects))
      .addFloatsFeature(
        "image/object/bbox/xmin",
        times(objects, () => 0.5),
      )
      .addBytesFeature(
        "image/object/mask",
        times(objects, () => png(2 + objects)),
      );
  for (const seen of [1, 3]) {
    expect(Object.values(parsed([detection(seen)], detection(5))).map(typeOf)).toEqual([
      "uint8 7x4x3",
      "float32 5",
      "uint8 5x7x4x3",
    ]);
    expect(parsed([detection(seen)], detection(0))["image/object/mask"].dims[0]).toBe(0);
  }
});

test("a graph's features have a row for each node, and its edges may be absent", () => {
  const nodes = (size: number) =>
    example()
      .addIntsFeature("nodes/a.#size", size)
      .addFloatsFeature("nodes/a.feat", times(3 * size, Number));
  const graph = parsed([nodes(2).addIntsFeature("edges/e.#source", 0)], nodes(5));
  expect([graph["nodes/a.feat"], graph["edges/e.#source"]].map(typeOf)).toEqual(["float32 5x3", "int64 0"]);
});

test.each([
  [3, 4, /RaggedFeature.*too few to fix it/],
  [12, 16, /FixedLenFeature\(\[16\], tf.int64\), {2}# a guess/],
  [30, 4, /FixedLenFeature\(\[4\], tf.int64\),\n/],
  [3, 1, /default_value=-1\), {2}# a guess/],
  [10, 1, /FixedLenFeature\(\[\], tf.int64\),\n/],
])("%i records of %i values give %s", (records, length, line) => {
  const summary = summarized(times(records, () => example().addIntsFeature("v", times(length, Number))));
  expect(parseFunctionSource(suggestSpec(summary) as SuggestedSpec)).toMatch(line);
});

test("serialized tensors are decoded as features, as whole records and inside a string tensor", () => {
  const grid = (rows: number) => serialized(tf.ones([rows, 2]));
  expect(typeOf(parsed([example().addBytesFeature("x", grid(1))], example().addBytesFeature("x", grid(3))).x)).toBe(
    "float32 3x2",
  );
  expect(typeOf(parsed([grid(1)], grid(4)) as never)).toBe("float32 4x2");
  expect(typeOf(parsed([serialized([grid(2), grid(2)])], serialized(times(3, () => grid(2)))) as never)).toBe(
    "float32 3x2x2",
  );
  const pair = parsed([serialized([grid(2), serialized(7)])]);
  expect([typeOf(pair[0]), pair[1].toList()]).toEqual(["float32 2x2", 7]);
});

test.each([
  [Uint8Array, 3, "uint8 4x6x3"],
  [Uint8Array, 4, "uint8 4x6x4"],
  [Float32Array, 1, "float32 4x6x1"],
  [Float64Array, 3, "float64 4x6x3"],
  [Int32Array, 1, "int32 4x6x1"],
])("raw bytes beside a height and a width are pixels (%#)", (Numbers, channels, type) => {
  const record = (height: number) => {
    const values = new Numbers(times(height * 6 * channels, (at) => ((at * 37) % 251) + 0.25));
    return example()
      .addIntsFeature("height", height)
      .addIntsFeature("width", 6)
      .addBytesFeature("raw", new Uint8Array(values.buffer));
  };
  expect(typeOf(parsed([record(5)], record(4)).raw)).toBe(type);
});

test("a value that is no image keeps the key encoded, and the search says what is wrong with each", () => {
  const records = [png(9), png(9).subarray(0, 40), png(9), utf8("<html>")].map((bytes) =>
    example().addBytesFeature("image", bytes),
  );
  expect(parsed(records, records[3]).image.toList()).toBe("<html>");
  expect(finish(search(opened(written(records)), { key: "image", undecodable: true }, 0, 9))).toMatchObject({
    indexes: [1, 3],
    problems: [expect.stringContaining("cut short"), expect.stringContaining("no JPEG")],
  });
});

const MODULE = "tensorflow_datasets.core.features";
const BOX = { pythonClassName: `${MODULE}.bounding_boxes.BBoxFeature`, boundingBox: {} };
const CONTENT = {
  features: {
    flag: { tensor: { dtype: "bool", shape: {} } },
    objects: {
      sequence: {
        length: "-1",
        feature: { featuresDict: { features: { bbox: BOX, label: { classLabel: { numClasses: "2" } } } } },
      },
    },
  },
};
const old = (name: string, content: object) => ({ type: `${MODULE}.${name}`, content });
const LAYOUTS = {
  new: { pythonClassName: `${MODULE}.features_dict.FeaturesDict`, featuresDict: CONTENT },
  middle: { type: `${MODULE}.features_dict.FeaturesDict`, content: JSON.stringify(CONTENT) },
  old: old("FeaturesDict", {
    flag: old("Tensor", { shape: [], dtype: "bool" }),
    objects: old("Sequence", {
      length: null,
      feature: old("FeaturesDict", { bbox: old("BBoxFeature", {}), label: old("ClassLabel", { num_classes: 2 }) }),
    }),
  }),
};

test.each(Object.entries(LAYOUTS))(
  "features.json in the %s layout gives shapes, dtypes, nesting and names",
  (_, features) => {
    const record = example()
      .addIntsFeature("flag", 1)
      .addFloatsFeature("objects/bbox", times(8, Number))
      .addIntsFeature("objects/label", [1, 1]);
    const { flag, objects } = parsed([record], record, features);
    expect([flag, ...Object.values(objects)].map(typeOf)).toEqual(["bool", "float32 2x4", "int64 2"]);
    const folder = folderOf({
      "features.json": JSON.stringify(features),
      "objects-label.labels.txt": "cat\r\ndog\r\n",
    });
    expect(valueCounts(summarized([record]).keys[2], folder?.features[2].names)).toEqual([
      { value: "1", name: "dog", count: 2 },
    ]);
  },
);

test("records count for more than a features.json that they do not fit", () => {
  const declared = folderOf({ "features.json": JSON.stringify(LAYOUTS.new) })?.features;
  const spec = suggestSpec(summarized([example().addFloatsFeature("flag", 0.5)]), declared);
  expect(spec?.entries).toMatchObject([{ key: "flag", feature: { dtype: "float32" } }]);
  expect(spec?.warnings.at(-1)).toContain('"flag"');
});

test.each([
  ["{", "not valid JSON"],
  ['["age", "height"]', "no description of TFDS's"],
  ['{"tensor": {"dtype": "tf.int32); evil("}}', "unknown dtype"],
  ['{"tensor": {"dtype": "int32", "shape": ["x"]}}', "the size"],
])("the features.json %s is passed over, with the cause", (text, cause) => {
  expect(folderOf({ "features.json": text })).toEqual({ features: [], problems: [expect.stringContaining(cause)] });
});

test("a TensorBoard log gives its tags, steps and scalars", () => {
  const field = (number: number, bytes: Uint8Array) => joined(Uint8Array.of(8 * number + 2, bytes.length), bytes);
  const time = joined(Uint8Array.of(9), new Uint8Array(Float64Array.of(1.7e9).buffer));
  const event = (step: number, value: Uint8Array) =>
    joined(time, Uint8Array.of(16, step), field(5, field(1, joined(field(1, utf8("loss")), value))));
  const simple = joined(Uint8Array.of(21), new Uint8Array(Float32Array.of(2).buffer));
  const summary = summarized([
    joined(time, field(3, utf8("brain.Event:2"))),
    event(3, simple),
    event(9, field(8, serialized(0.5))),
  ]);
  expect(summary).toMatchObject({ kind: "event", tags: [{ tag: "loss", kind: "scalars", minStep: 3, maxStep: 9 }] });
  expect(summary.tags[0].points.flat()).toEqual([3, 2, 9, 0.5]);
});

test("another protobuf is listed by field, with the keys of the examples in it", () => {
  const inner = example().addIntsFeature("a", 1).serializedExample;
  const { fields } = summarized([Uint8Array.of(10, inner.length, ...inner, 24, 7)]);
  expect(fields?.list.map(({ path, holds }) => `${path} ${holds}`)).toEqual([
    "1 tf.train.Example",
    "1,a int64_list",
    "3 varint",
  ]);
});

test("every number falls in its bin, however the records are split into shards", () => {
  const floats = fc.array(fc.float(), { minLength: 1, maxLength: 20 });
  const integers = fc.array(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), { minLength: 1, maxLength: 20 });
  fc.assert(
    fc.property(fc.oneof(fc.tuple(floats, floats), fc.tuple(integers, integers)), (lists) => {
      const records = lists.map((list) =>
        typeof list[0] === "bigint"
          ? example().addIntsFeature("v", list)
          : example().addFloatsFeature("v", list as number[]),
      );
      const { step = 1, histogram } = keyOf(records).numbers ?? {};
      const starts = lists
        .flat()
        .map(Number)
        .filter(Number.isFinite)
        .map((value) => Math.floor(value / step) * step + 0);
      expect(histogram?.flatMap(({ from, count }) => times(count, () => from + 0))).toEqual(
        starts.sort((a, b) => a - b),
      );
      expect(mergeSummaries(records.map((record) => summarized([record]))).keys[0].numbers?.histogram).toEqual(
        histogram,
      );
    }),
    { seed: 3 },
  );
});

test("a thousand classes are each counted", () => {
  const counts = valueCounts(keyOf(times(1001, (at) => example().addIntsFeature("image/class/label", at % 1000))));
  expect([counts?.length, counts?.[0]]).toEqual([1000, { value: "0", count: 2 }]);
});

test("a comparison names what differs, and is quiet about samples of one kind", () => {
  const set = (seed: number, scale: number, classes: number) =>
    times(200, (at) =>
      example()
        .addIntsFeature("label", at % classes)
        .addFloatsFeature("x", scale * Math.sin(seed * at)),
    );
  const differences = (other: Records) =>
    compareSummaries(summarized(set(1, 1, 9)), summarized(other)).map((key) => key.differences);
  expect(differences(set(2, 1, 9))).toEqual([[], []]);
  expect(differences(set(2, 255, 10).map((record) => record.addIntsFeature("z", 0)))).toEqual([
    ["Only B has 9."],
    [expect.stringContaining("spread differently")],
    ["Only B has it."],
  ]);
});

test("a default is a value that no record uses, or else the key is ragged", () => {
  const missing = (...records: Records) =>
    parsed([...records, example().addIntsFeature("other", 1)], example()).x.toList();
  const ints = (...values: number[]) => values.map((value) => example().addIntsFeature("x", value));
  const floats = (...values: number[]) => values.map((value) => example().addFloatsFeature("x", value));
  const texts = (...values: string[]) => values.map((value) => example().addBytesFeature("x", value));
  expect([ints(0, 1), ints(-1, 1), ints(-5, 0)].map((records) => missing(...records))).toEqual([-1, -2, -1]);
  expect([floats(0), floats(0, NaN), floats(-1, NaN)].map((records) => missing(...records))).toEqual([NaN, -1, []]);
  expect([texts("a"), texts("a", "")].map((records) => missing(...records))).toEqual(["", []]);
});

test("the spec counts the few records that differ from the rest, across shards", () => {
  const record = (length: number) => example().addFloatsFeature("emb", times(length, Number));
  const sourceOf = (...shards: Records[]) =>
    specSource(suggestSpec(mergeSummaries(shards.map(summarized))) as SuggestedSpec, "python");
  for (const usual of [4, 128]) {
    const sound = times(99, () => record(usual).addIntsFeature("label", 0));
    const source = sourceOf([...sound, record(usual - 1).addIntsFeature("label", 1)], [...sound, record(usual + 1)]);
    expect(source).toContain(`# 2 of 200 records have a length other than ${usual}: they may be bad`);
    expect(source).toContain("default_value=-1),  # 1 of 200 records lacks this key: it may be bad");
  }
  expect(sourceOf(times(200, (at) => record(128 + (at % 3))))).not.toContain("may be bad");
});
