import { gunzipSync, gzipSync } from "node:zlib";
import * as tf from "@rowsplit/core";
import {
  bytesSource,
  diskWith,
  frameOf,
  pipelineFailureOf,
  previewOf,
  setDisk,
  startCheck,
} from "@rowsplit/core/internal";
import { afterEach, describe, expect, test } from "vitest";
import { thrownBy } from "../../../test/arbitraries.ts";

const { Dataset, TFRecordDataset, TextLineDataset, FixedLengthRecordDataset, experimental } = tf.data;
const original = setDisk(diskWith([]));
afterEach(() => void setDisk(original));

function open(files) {
  setDisk(
    diskWith(Object.entries(files).map(([name, data]) => [name, bytesSource(new Uint8Array(Buffer.from(data)))])),
  );
}

function example(length, label = 1) {
  const builder = new tf.TfExampleBuilder().addIntsFeature("x", new Array(length).fill(7));
  return (label === null ? builder : builder.addIntsFeature("y", [label])).example.serialize();
}
const shard = (length, odd = {}) => Buffer.concat(Array.from({ length }, (_, at) => frameOf(odd[at] ?? example(4))));

function check({ stage }, options?) {
  const advance = startCheck(stage, options);
  let progress = advance({ reads: 7 });
  while (progress.status === "paused") progress = advance({ reads: 7 });
  return progress;
}
const placesOf = ({ elements }) =>
  elements.map(({ places }) => places.map(({ file, record }) => `${file}:${record}`).join()).sort();
const copyOf = (file) => Buffer.concat([...file.copy()]);

const FIXED = { x: new tf.io.FixedLenFeature([4], "int64"), y: new tf.io.FixedLenFeature([], "int64") };
const parse = (record) => tf.io.parseExample(record, FIXED);
const parseAny = (record) => tf.io.parseSingleExample(record, { x: new tf.io.RaggedFeature("int64") }).x;
const records = () =>
  Dataset.listFiles("s*", { seed: 1 }).interleave((name) => new TFRecordDataset(name), { cycleLength: 3 });
const four = (x) => tf.reshape(x, [4]);

const PIPELINES = {
  "a parse": () => records().shuffle(30, { seed: 2 }).map(parse).batch(8),
  "a batched parse": () => records().shuffle(30, { seed: 2 }).batch(8).map(parse),
  "a batch": () => records().map(parseAny).shuffle(30, { seed: 2 }).batch(8),
  "an inner parse": () => Dataset.listFiles("s*").flatMap((name) => new TFRecordDataset(name).batch(5).map(parse)),
  "a map of one fixed batch size": () =>
    records()
      .batch(10)
      .map((all) => tf.reshape(tf.io.parseExample(all, { x: new tf.io.RaggedFeature("int64") }).x.flatValues, [10, 4])),
  "the second map of a batch": () =>
    records()
      .batch(8)
      .map((all) => tf.reverse(tf.io.parseExample(all, { x: new tf.io.RaggedFeature("int64") }).x.rowLengths(), [0]))
      .prefetch(1)
      .map((lengths) => tf.gather([0, 1], tf.subtract(lengths, 4))),
  "a mapFn": () =>
    records()
      .batch(8)
      .map((all) => tf.mapFn((one) => parse(one).y, all, { fnOutputSignature: "int64" })),
  "a map after unbatch": () =>
    records()
      .batch(8)
      .map((all) => tf.io.parseExample(all, { x: new tf.io.RaggedFeature("int64") }).x)
      .unbatch()
      .shuffle(9)
      .map(four),
  "a map after slicing batches": () =>
    records()
      .batch(8)
      .flatMap((all) => Dataset.fromTensorSlices(all))
      .map(parse),
  "a map after zip and cache": () =>
    Dataset.zip(Dataset.counter(), records().cache()).map((_, record) => parse(record)),
  "a map of windows": () =>
    records()
      .window(3, { shift: 1, dropRemainder: true })
      .flatMap((w) => w.batch(3))
      .map(parse),
  "an endless pipeline": () =>
    records()
      .repeat()
      .shuffle(20)
      .batch(7, { dropRemainder: true })
      .map(parse)
      .map(({ y }) => tf.reshape(y, [7])),
  "three epochs": () => records().cache().repeat({ count: 3 }).map(parse),
};

describe.each(Object.entries(PIPELINES))("%s", (_, make) => {
  test.each([0, 1, 41, 49])("names record %i, and blames it and not the code", (record) => {
    open({ s0: shard(50), s1: shard(50, { [record]: example(3) }), s2: shard(50) });
    const dataset = make();
    const looped = thrownBy(() => [...dataset.take(500)]);
    for (const error of [looped, check(dataset).error]) {
      expect(error.diagnosis).toMatchObject({ file: expect.stringMatching(/s1$/), record });
      expect(error.message).toMatch(new RegExp(`record ${record} of ".*s1".*likely in this record`));
      expect(error.exhibits.edits).toBeUndefined();
    }
  });

  test("a check lists each bad record once, and no good one", () => {
    const short = example(3);
    open({
      s0: shard(50, { 0: short, 1: short, 2: short }),
      s1: shard(50, { 1: short, 49: short }),
      s2: shard(50, { 49: short }),
    });
    const found = [];
    const { causes, status } = check(make(), { onBad: (bad) => found.push(bad) });
    expect(status).toBe("failed");
    expect(causes).toHaveLength(1);
    expect(placesOf({ elements: found }).map((place) => place.replace("./", ""))).toEqual([
      "s0:0",
      "s0:1",
      "s0:2",
      "s1:1",
      "s1:49",
      "s2:49",
    ]);
  });

  test("a check of sound records finds nothing", () => {
    open({ s0: shard(50), s1: shard(50), s2: shard(50) });
    expect(check(make())).toMatchObject({ status: "ended", causes: [], error: null });
  });
});

test("a bad batch hides no record that fails in another way, or at a later stage", () => {
  open({ s: shard(100, { 3: example(3), 4: example(4, null), 5: example(4, 9), 6: example(5) }) });
  const dataset = new TFRecordDataset("s")
    .batch(10)
    .map(parse)
    .map(({ y }) => tf.gather([0, 1], y));
  const { causes, bad, read } = check(dataset);
  expect(causes.map((cause) => [cause.stage, placesOf(cause), cause.passed]).sort()).toEqual([
    [2, ["s:3", "s:6"], 97],
    [2, ["s:4"], 97],
    [3, ["s:5"], 96],
  ]);
  expect([bad, read]).toEqual([4, 100]);
});

test("a spec that most records fail is blamed, in a loop and in a preview", () => {
  open({ s: shard(100, { 0: example(3) }) });
  const dataset = new TFRecordDataset("s").map((one) =>
    tf.io.parseExample(one, { x: new tf.io.FixedLenFeature([3], "int64") }),
  );
  for (const error of [thrownBy(() => [...dataset]), previewOf(dataset.stage, 6).error, check(dataset).error])
    expect(error.diagnosis.fix).toMatch(/likely in the pipeline\. Use the shape \[4\]/);
});

test("a run of odd records is found whole, although a batch of only those stacks", () => {
  open({ s: shard(100, Object.fromEntries(Array.from({ length: 15 }, (_, at) => [42 + at, example(3)]))) });
  const { causes } = check(new TFRecordDataset("s").map(parseAny).batch(4));
  expect(causes[0].elements.map(({ places }) => places[0].record)).toEqual(
    Array.from({ length: 15 }, (_, at) => 42 + at),
  );
});

test("a batch that fails only for being short blames no record", () => {
  open({ s: shard(23) });
  const dataset = new TFRecordDataset("s").batch(10).map((all) => tf.reshape(parse(all).y, [10]));
  const { causes, files, error } = check(dataset);
  expect(causes).toMatchObject([{ count: 1, elements: [{ isGroup: true, element: 2 }] }]);
  expect([files, error.diagnosis.record, thrownBy(() => [...dataset]).diagnosis.record]).toEqual([
    [],
    undefined,
    undefined,
  ]);
});

test("a bad element leaves the two sides of a zip in step", () => {
  const texts = Dataset.fromTensorSlices(["0", "x", "2", "3"]).map((text) =>
    tf.strings.toNumber(text, { outType: "int64" }),
  );
  const pairs = Dataset.zip(texts.shuffle(4, { seed: 1 }), Dataset.range(4).shuffle(4, { seed: 1 }));
  expect(check(pairs.map((a, b) => tf.gather([1], tf.subtract(a, b)))).causes).toMatchObject([{ count: 1, stage: 1 }]);
});

test("a check shows what ignoreErrors hides, and counts what a loop gets", () => {
  open({ s: shard(40, { 3: example(3), 5: example(3), 25: example(3) }) });
  const dataset = new TFRecordDataset("s").batch(10).map(parse).ignoreErrors();
  const progress = check(dataset);
  expect(progress).toMatchObject({ status: "ended", error: null, bad: 0, ignored: 3, lost: 17 });
  expect(placesOf(progress.causes[0])).toEqual(["s:25", "s:3", "s:5"]);
  expect(progress.tallies.at(-1).made).toBe([...dataset].length);
});

test("a check goes on past damage, a missing file and a file of another kind", () => {
  const damaged = shard(5, { 4: example(3) });
  damaged[shard(2).length + 20] ^= 1;
  open({ a: damaged, c: "no records", d: shard(5, { 1: example(3) }) });
  const { causes, files } = check(new TFRecordDataset(["a", "b", "c", "d"]).map(parse));
  expect(causes.map(placesOf)).toEqual([["a:2"], ["a:4", "d:1"], ["b:undefined"], ["c:undefined"]]);
  expect(files.map((file) => [file.file, copyOf(file)])).toEqual([
    ["a", shard(3)],
    ["d", shard(4)],
  ]);
});

test("a copy keeps its file's compression", () => {
  open({ s: gzipSync(shard(30, { 7: example(3) })) });
  const { files, error } = check(new TFRecordDataset("s", { compressionType: "GZIP" }).map(parse));
  expect(error.diagnosis).toMatchObject({ file: "s", record: 7 });
  expect(gunzipSync(copyOf(files[0]))).toEqual(shard(29));
});

test.each([
  [
    "text",
    "n\r\n1\r\nx\r\n3",
    () =>
      new TextLineDataset("f")
        .skip(1)
        .batch(2)
        .map((all) => tf.strings.toNumber(all)),
    2,
    "n\r\n1\r\n3",
  ],
  [
    "CSV",
    'a,b\n1,"p\nq"\nx,r\n3,s\n',
    () => new experimental.CsvDataset("f", ["int32", "?"], { header: true }),
    3,
    'a,b\n1,"p\nq"\n3,s\n',
  ],
  [
    "a stray quote",
    'a,b\n1,"p\n2,q\n',
    () => new experimental.CsvDataset("f", ["int32", "?"], { header: true }),
    1,
    "a,b\n2,q\n",
  ],
  [
    "makeCsvDataset",
    "a,b\n0,p\n5,q\n1,r\n",
    () => experimental.makeCsvDataset("f", 2).map(({ a }) => tf.gather([0, 1], a)),
    2,
    "a,b\n0,p\n1,r\n",
  ],
  [
    "fixed lengths",
    "H11xx33F",
    () =>
      new FixedLengthRecordDataset("f", 2, { headerBytes: 1, footerBytes: 1 }).map((one) => tf.strings.toNumber(one)),
    1,
    "H1133F",
  ],
])("%s: the bad record is named, and a copy keeps every other byte", (_, text, make, record, clean) => {
  open({ f: text });
  const { error, files, bad } = check(make());
  expect([bad, error.diagnosis.record, thrownBy(() => [...make().take(50)]).diagnosis.record]).toEqual([
    1,
    record,
    record,
  ]);
  expect(copyOf(files[0]).toString()).toBe(clean);
});

test("a file that a map reads is named, at that stage and at later ones", () => {
  const png = (side) => tf.io.encodePng(tf.zeros([side, side, 1], { dtype: "uint8" })).storage.bytesAt(0);
  open({ "a.png": png(2), "b.png": "text", "c.png": png(3), "d.png": png(2), list: "c.png\na.png\nb.png\nd.png\n" });
  const images = new TextLineDataset("list").map((name) => tf.io.readFile(name)).map((bytes) => tf.io.decodePng(bytes));
  const { causes, errors } = check(images.batch(4));
  expect(causes.map(placesOf)).toEqual([["b.png:undefined,list:2"], ["c.png:undefined,list:0"]]);
  expect(errors.map(({ diagnosis }) => [diagnosis.file, diagnosis.record])).toEqual([
    ["b.png", undefined],
    ["c.png", undefined],
  ]);
});

test("a loop calls the user's own function no more often for a failure", () => {
  let calls = 0;
  const counted = (all) => tf.pyFunction((texts) => (++calls > 0 ? tf.strings.toNumber(texts) : 0), [all], "float32");
  thrownBy(() => [...Dataset.fromTensorSlices(["1", "x", "3"]).batch(3).map(counted)]);
  expect(calls).toBe(1);
});

test("finding the guilty rows leaves the next pass's order as it would have been", () => {
  const shuffled = () => Dataset.range(30).shuffle(30, { seed: 3 });
  const [failing, plain] = [shuffled(), shuffled()];
  thrownBy(() => [...failing.batch(4).map((all) => tf.gather([0], all))]);
  expect([...plain]).toHaveLength(30);
  expect([...failing].map((n) => n.toList())).toEqual([...plain].map((n) => n.toList()));
});

test.each([
  ["a counter", () => Dataset.counter(), "start"],
  ["nested repeats", () => Dataset.range(3).repeat().repeat(), "one-pass"],
  ["an inner repeat", () => Dataset.range(3).interleave(() => Dataset.range(2).repeat()), "one-pass"],
  [
    "short windows",
    () =>
      Dataset.range(7)
        .repeat()
        .window(4)
        .flatMap((w) => w.batch(4))
        .map(four),
    "one-pass",
  ],
  ["a repeat that is ended anyway", () => Dataset.zip(Dataset.range(9), Dataset.range(2).repeat()), "whole"],
])("a check of %s ends, and says how", (_, make, extent) => {
  expect(check(make())).toMatchObject({ status: "ended", extent });
});

test("each side of an endless zip gets a whole pass", () => {
  const long = Dataset.range(50)
    .repeat()
    .map((n) => tf.gather(tf.range(49), n));
  expect(check(Dataset.zip(Dataset.range(2).repeat(), long)).causes).toMatchObject([{ elements: [{ source: 49 }] }]);
});

test("a take of endless bad elements ends", () => {
  expect(
    check(
      Dataset.counter({ start: 1 })
        .map((n) => tf.gather([0], n))
        .batch(2)
        .take(3),
    ).bad,
  ).toBe(6);
});

test("a failure comes with its bad inputs and a good one", () => {
  const dataset = Dataset.fromTensorSlices(["x", "2", "y"])
    .batch(3)
    .map((all) => tf.strings.toNumber(all));
  const { areRows, bad, good } = pipelineFailureOf(check(dataset).error).sample;
  expect([areRows, [...bad, good].map(([leaf]) => leaf.toList())]).toEqual([true, ["x", "y", "2"]]);
});

test("the list has every bad line, keeps few in full, and gives a spreadsheet no formula", () => {
  open({ "=f": "x\n".repeat(12_000) });
  const progress = startCheck(new TextLineDataset("=f").map((line) => tf.strings.toNumber(line)).stage)({});
  const lines = [...progress.list()].join("").trimEnd().split("\r\n");
  expect([progress.bad, progress.causes[0].elements.length, lines.length]).toEqual([12_000, 20, 12_001]);
  expect(lines[1]).toMatch(/^"'=f",,1,,map \(stage 1\),.*""x""/);
  expect(lines[12_000]).toMatch(/^"'=f",,12000,.*,no,$/);
});

test("an element that one branch ignores still fails another", () => {
  open({ s0: shard(50, { 7: example(3) }) });
  const parsed = new TFRecordDataset("s0").map(parse);
  expect(check(parsed.ignoreErrors().concatenate(parsed))).toMatchObject({ status: "failed", bad: 1, ignored: 1 });
});

test("what only Rowsplit refuses is no bad record, and is never ignored", () => {
  open({ list: "gs://bucket/a\n" });
  const read = new TextLineDataset("list").map((path) => tf.io.readFile(path)).ignoreErrors();
  expect(check(read)).toMatchObject({ status: "failed", bad: 0, ignored: 0, files: [] });
  expect(thrownBy(() => [...read]).diagnosis.code).toBe("unsupported-url");
});
