import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as tf from "@rowsplit/core";
import { afterAll, expect, test } from "vitest";
import { run } from "./run.ts";

const folder = mkdtempSync(join(tmpdir(), "rowsplit-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name: string, contents: Uint8Array | string): string {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

function records(key: string, ...values: string[]): Uint8Array {
  const writer = new tf.io.TFRecordWriter();
  for (const value of values) writer.write(new tf.TfExampleBuilder().addBytesFeature(key, value).example.serialize());
  return writer.close();
}

function rowsplit(...args: string[]) {
  const printed = { out: "", err: "" };
  const status = run(args, { out: (text) => (printed.out += text), err: (text) => (printed.err += text), status() {} });
  return { ...printed, status };
}

test("shards are summarised together, with a parse spec", () => {
  const { out, status } = rowsplit(
    "inspect",
    saved("a", records("lang", "en", "fr")),
    saved("b", records("lang", "pt")),
  );
  expect(status).toBe(0);
  expect(out).toContain("3 records in 2 files");
  expect(out).toMatch(/lang +bytes_list +3 \(100%\) +1 +"en"/);
  expect(out).toContain('"lang": tf.io.FixedLenFeature([], tf.string, default_value=""),  # a guess');
  expect(rowsplit("inspect", "--typescript", join(folder, "a")).out).toContain(
    'new tf.io.FixedLenFeature([], "string"',
  );
  expect(JSON.parse(rowsplit("inspect", "--json", join(folder, "a")).out).pythonSpec).toContain(
    "def parse(serialized):",
  );
});

test("a features.json beside a shard is used, and is not described as data", () => {
  mkdirSync(join(folder, "tfds"));
  const declared = { featuresDict: { features: { a: { featuresDict: { features: { b: { text: {} } } } } } } };
  const paths = [
    saved("tfds/features.json", JSON.stringify(declared)),
    saved("tfds/x-train.tfrecord-00000-of-00001", records("a/b", "hi")),
  ];
  const { pythonSpec, texts } = JSON.parse(rowsplit("inspect", "--json", ...paths).out);
  expect([pythonSpec, texts]).toEqual([expect.stringMatching(/"a": \{\s+"b": example\["a\/b"\]/), []]);
});

test("a folder is read as the files in it, without the hidden ones", () => {
  const data = join(folder, "data");
  mkdirSync(data);
  saved("data/.DS_Store", "\0\0\0\x01Bud1");
  expect(rowsplit("inspect", data)).toMatchObject({ status: 1, err: expect.stringContaining("folder is empty") });
  const shards = [saved("data/a", records("k", "x", "y")), saved("data/b", records("k", "z"))];
  expect(rowsplit("inspect", data)).toEqual({ ...rowsplit("inspect", ...shards), status: 0 });
  mkdirSync(join(data, "inner"));
  expect(rowsplit("inspect", data)).toMatchObject({
    status: 1,
    out: expect.stringContaining("3 records in 2 files"),
    err: expect.stringContaining("inside a folder"),
  });
});

test("two sets are compared, and keys that are left out are mentioned", () => {
  const [train, other] = [
    saved("train", records("label", "cat", "dog")),
    saved("test", records("label", "cat", "fox")),
  ];
  expect(rowsplit("inspect", train, "--versus", other).out).toMatch(/label +Only A has "dog".\n +Only B has "fox"/);
  expect(rowsplit("inspect", train, "--versus").status).toBe(2);
  expect(rowsplit("inspect", saved("long", records("k".repeat(2000), "a"))).out).toContain("Some keys are left out");
});

test("damage, a missing file and a file that is no TFRecord exit with 1", () => {
  const cut = rowsplit("inspect", "--json", saved("cut", records("k", "a", "b").subarray(0, -1)));
  expect([cut.status, JSON.parse(cut.out)]).toMatchObject([1, { records: 1, files: [{ damage: [{ index: 1 }] }] }]);
  expect(rowsplit("inspect", join(folder, "none"))).toMatchObject({
    status: 1,
    err: expect.stringContaining("no such file"),
  });
  expect(rowsplit("inspect", saved("x.tfrecord", "some words"))).toMatchObject({
    status: 1,
    out: expect.stringContaining("no TFRecord"),
  });
});

test("control characters never reach the terminal, and JSON keeps them", () => {
  const key = "\x1b[2J\x9b\u202e\n";
  const path = saved("odd", records(key, "\x7f\x9b\r"));
  const json = rowsplit("inspect", "--json", path).out;
  for (const out of [rowsplit("inspect", path).out, json])
    expect(out.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  expect(JSON.parse(json).keys[0].key).toBe(key);
});

test("JSON Lines are described as tensors", () => {
  expect(rowsplit("inspect", saved("a.jsonl", '{"n": [1]}\n{"n": []}')).out).toMatch(
    /n +int32 +\[2, ragged\] +\[\[1\], \[\]\]\n/,
  );
});

test("JSON is known by its bytes, whatever its name", () => {
  expect(rowsplit("inspect", saved("data-00000", '{"n": 1}\n{"n": 2}'))).toMatchObject({
    status: 0,
    out: expect.stringMatching(/n +int32/),
  });
});

test("a table comes with its cell, and a format that is not read is named", () => {
  const { out, status } = rowsplit("inspect", saved("flats.csv", "rooms;town\n2;Bath\n3;York\n"));
  expect(status).toBe(0);
  expect(out).toMatch(/CSV with semicolons · 2 rows.*rooms +int32 +\[2\] +\[2, 3\].*flats = .*make_csv_dataset/s);
  expect(rowsplit("inspect", saved("part-0", "PAR1\x15\x04\0"))).toMatchObject({
    status: 1,
    err: expect.stringContaining("it is a Parquet file"),
  });
});

test("the command line is explained", () => {
  expect(rowsplit("--help").out).toContain("Usage");
  expect(rowsplit("--version").out).toMatch(/^\d+\.\d+\.\d+\n$/);
  for (const args of [["inspect"], ["look"], ["inspect", "--jsn", "a"], ["--json"], ["inspect", "-p", "1", "a"]]) {
    expect(rowsplit(...args).status).toBe(2);
  }
  for (const port of ["http", "65536", "1.5", ""]) expect(rowsplit("--port", port).err).toContain("from 0 to 65535");
});
