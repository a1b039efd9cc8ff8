import { createHash } from "node:crypto";
import * as tf from "@rowsplit/core";
import { bytesSource, detectCompression, finish, frameOf, RecordFile, summarize } from "@rowsplit/core/internal";
import { expect, test } from "vitest";
import expected from "./expected.json" with { type: "json" };
import { fixture, hostFiles, listed, refusal, utf8, written } from "./support.ts";

const { TFRecordDataset } = tf.data;

test.each(expected)("$file reads as it does in TensorFlow", ({ file, compression, records, sha256, then }) => {
  const bytes = fixture(file);
  expect(detectCompression(bytesSource(bytes))).toBe(compression);
  const hash = createHash("sha256");
  let count = 0;
  const readAll = (): void => {
    for (const record of new TFRecordDataset(bytes, { compressionType: compression as tf.io.CompressionType })) {
      hash.update(record.toList() as string | Uint8Array);
      count++;
    }
  };
  if (then === undefined) readAll();
  else expect(refusal(readAll)).toMatchObject({ name: then, diagnosis: { element: records } });
  expect([count, hash.digest("hex")]).toEqual([records, sha256]);
});

// TensorFlow 2.19.1 read each of these back as the same three records.
test.each([
  ["", "BQAAAAAAAADqsgQ+Y2Fmw6khJfTAAAAAAAAAAAApA5gH2OqCogIAAAAAAAAAeCcLNAD/EKOJ6w=="],
  ["GZIP", "H4sIAAAAAAAAA2NlgIBXm1jskhPTDq9UVP1yACrGoMk8g/3Gq6ZFTFB+hTq3CcN/gcWdrwFF9kvmNwAAAA=="],
  ["ZLIB", "eJxjZYCAV5tY7JIT0w6vVFT9cgAqxqDJPIP9xqumRUxQfoU6twnDf4HFna8BZ+wOKw=="],
] as const)("the writer's bytes for compression %j are ones that TensorFlow reads", (type, base64) => {
  expect(Buffer.from(written(["café", "", Uint8Array.of(0, 255)], type)).toString("base64")).toBe(base64);
});

test.each([
  ["GZIP", "", 'Set `compressionType` to "GZIP".'],
  ["ZLIB", "GZIP", 'Set `compressionType` to "ZLIB".'],
  ["", "ZLIB", "Leave out `compressionType`."],
] as const)("a %j file read as %j says which it is", (stored, compressionType, fix) => {
  const error = refusal(() => [...new TFRecordDataset(written(["a"], stored), { compressionType })]);
  expect(error).toMatchObject({ name: "DataLossError", diagnosis: { code: "wrong-compression", fix } });
});

test("a plain file whose first length spells gzip's magic number is still plain", () => {
  expect(detectCompression(bytesSource(written([new Uint8Array(0x8b1f)])))).toBe("");
});

test("files are named by lists, tensors and datasets, also inside a traced function", () => {
  hostFiles({ a: written(["a0", "a1", "a2"]), b: written(["b0"]), c: written(["c0", "c1"]) });
  const names = ["a", "b", "c"];
  const inOrder = ["a0", "a1", "a2", "b0", "c0", "c1"];
  const sliced = tf.data.Dataset.fromTensorSlices(names);
  for (const files of [names, tf.constant(names), sliced]) expect(listed(new TFRecordDataset(files))).toEqual(inOrder);
  expect(listed(sliced.flatMap((name) => new TFRecordDataset(name)))).toEqual(inOrder);
  expect(listed(new TFRecordDataset(names, { numParallelReads: 2 }))).toEqual(["a0", "b0", "a1", "a2", "c0", "c1"]);
  expect(refusal(() => [...new TFRecordDataset("data/a")])).toMatchObject({
    name: "NotFoundError",
    diagnosis: { fix: 'If you mean "a", which exists, use that path.' },
  });
});

test("a named writer's file can be read once flushed, and a closed writer refuses more", () => {
  hostFiles({});
  const writer = new tf.io.TFRecordWriter("out", { compressionType: "GZIP" });
  writer.write("one");
  writer.flush();
  const dataset = new TFRecordDataset("out", { compressionType: "GZIP" });
  expect(listed(dataset)).toEqual(["one"]);
  writer.write("two");
  writer.close();
  expect(listed(dataset)).toEqual(["one", "two"]);
  expect(refusal(() => writer.write("three")).name).toBe("FailedPreconditionError");
});

test.each(["", "GZIP", "ZLIB"] as const)("after a scan, a jump reads only a part of a %j file", (compressionType) => {
  const record = (index: number): string =>
    `${index} ${createHash("sha512").update(`${index}`).digest("hex")}`.repeat(4);
  const bytes = written(
    Array.from({ length: 20_000 }, (_, index) => record(index)),
    compressionType,
  );
  let lowest = 0;
  const file = new RecordFile({
    size: bytes.length,
    read(offset, length) {
      lowest = Math.min(lowest, offset);
      return bytes.subarray(offset, offset + length);
    },
  });
  expect(finish(summarize(file, "")).records).toBe(20_000);
  for (const index of [19_999, 7777, 19_999, 12_345, 0]) {
    lowest = bytes.length;
    expect(finish(file.read(index, 1))).toMatchObject([{ index, bytes: utf8(record(index)) }]);
    expect(lowest / bytes.length).toBeGreaterThan(index / 20_000 - 0.25);
  }
  expect(finish(file.read(19_998, 5))).toHaveLength(2);
});

test("a dataset keeps the records that it was given, also across the pieces of its copy", () => {
  const sizes = [0, 5, 2 ** 22, 2 ** 22, 0, 2 ** 23 + 1, 7];
  const file = Buffer.concat(sizes.map((size, at) => frameOf(new Uint8Array(size).fill(97 + at))));
  const dataset = new tf.data.TFRecordDataset(file);
  file.fill(0);
  for (const size of [1, 2, 7]) {
    const batches = [...dataset.batch(size)];
    expect(batches.flatMap((batch) => tf.strings.length(batch).toList())).toEqual(sizes);
    expect(batches.flatMap((batch) => tf.strings.substr(batch, 0, 2).toList()).join()).toBe(",bb,cc,dd,,ff,gg");
  }
});

test("no record is lost where a piece ends early, at a round number of them", () => {
  const sizes = Array.from({ length: 600 }, (_, at) => 20_000 + at);
  const dataset = new tf.data.TFRecordDataset(Buffer.concat(sizes.map((size) => frameOf(new Uint8Array(size)))));
  expect([...dataset.batch(100)].flatMap((batch) => tf.strings.length(batch).toList())).toEqual(sizes);
});
