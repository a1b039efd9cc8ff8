import { gzipSync } from "node:zlib";
import * as tf from "@rowsplit/core";
import { bytesSource, formatOf, readContents } from "@rowsplit/core/internal";
import { expect, test } from "vitest";
import { listed, refusal, utf8 } from "./support.ts";

function described(nest: tf.io.JsonNest): unknown {
  if (nest instanceof tf.Tensor || nest instanceof tf.RaggedTensor)
    return [nest.dtype, nest.shape.asList(), nest.toList()];
  return Object.fromEntries(Object.entries(nest).map(([key, inner]) => [key, described(inner)]));
}

const read = (text: string) => described(tf.io.readJson(utf8(text)));
const ROWS = [
  '{"id": 9007199254740993, "words": ["a", "é"], "at": {"x": 1.0}}',
  '{"id": 2, "words": [], "stars": 4, "at": {"x": 2}}',
];

test.each([
  ["JSON Lines", utf8(ROWS.join("\n"))],
  ["a mark, CRLF and blank lines", utf8(`\ufeff\r\n${ROWS.join("\r\n \r\n")}\r\n`)],
  ["one list", utf8(`[\n${ROWS.join(",\n")}\n]`)],
  ["a stream of values on several lines", utf8(ROWS.map((row) => row.replaceAll(", ", ",\n  ")).join("\n"))],
  ["values without line breaks", utf8(ROWS.join(""))],
  ["UTF-16", Buffer.from(`\ufeff${ROWS.join("\r\n")}`, "utf16le")],
  ["gzip", gzipSync(ROWS.join("\n"))],
])("%s gives one tensor for each key", (_, bytes) => {
  expect(formatOf(bytesSource(bytes), "data")).toBe("json");
  expect(described(tf.io.readJson(bytes))).toEqual({
    id: ["int64", [2], [9007199254740993n, 2]],
    words: ["string", [2, null], [["a", "é"], []]],
    at: { x: ["float32", [2], [1, 2]] },
    stars: ["int32", [2, null], [[], [4]]],
  });
});

test("lists of objects turn inside out, and equal lengths stay dense", () => {
  expect(read('[[{"p": [1, 2]}], []]')).toEqual({ p: ["int32", [2, null, 2], [[[1, 2]], []]] });
});

test("Python's NaN and Infinity are read, and a timestamp keeps its digits", () => {
  expect(read('{"a": [NaN, -Infinity], "b": "NaN", "t": 1700000000.5}')).toEqual({
    a: ["float32", [2], [Number.NaN, -Infinity]],
    b: ["string", [], "NaN"],
    t: ["float64", [], 1700000000.5],
  });
});

test("a printed list is the rows, also where lines were expected", () => {
  expect(tf.io.readJson(utf8('[\n{"a": 1},\n{"a": 2}\n]'), { lines: true }).a.toList()).toEqual([1, 2]);
});

test("NaN is a missing value, except among numbers", () => {
  expect(read('{"s": "a", "l": [1], "x": NaN}\n{"s": NaN, "l": NaN, "x": 1}')).toEqual({
    s: ["string", [2, null], [["a"], []]],
    l: ["int32", [2, null], [[1], []]],
    x: ["float32", [2], [Number.NaN, 1]],
  });
});

test.each([
  ['{"a": 1}\n\n{"a": "x"}', "json-mixed-types", 'on line 3, `["a"]` is the string "x", but on line 1'],
  ['[\n{"a": [1]},\n{"b": "]", "a": [\n[2]]}]', "json-mixed-types", 'on line 4, `[1]["a"][0]` is a list'],
  ['{"a": 1}\n{"a": 2,}', "invalid-json", "on line 2, column 9"],
  ['{\n"a": 1\n}\n{\n"a": "x"\n}', "json-mixed-types", "on line 5"],
  ['{\n"a": 1\n}\n{\n"a":', "invalid-json", "on line 5"],
  ["{'a': 1}\n{'a': 2}", "invalid-json", "straight double quotes"],
  ['{"a": 1}\n{"a": [2', "invalid-json", "breaks off"],
  ["[0.5, 9007199254740993]", "json-integer-too-large", "rounded"],
  ["[".repeat(50_000), "too-deep", "nested"],
  [" \n", "empty-file", "empty"],
])("refusal %# names the place and the cause", (text, code, words) => {
  expect(refusal(() => read(text))).toMatchObject({ diagnosis: { code }, message: expect.stringContaining(words) });
});

test("bytes that are not UTF-8 are blamed on their line", () => {
  expect(refusal(() => tf.io.readJson(Buffer.from('"a"\n"é"', "latin1"))).diagnosis).toMatchObject({
    code: "not-utf8",
    row: 1,
  });
});

test("TextLineDataset splits as TensorFlow does, and readLines as an editor does", () => {
  const bytes = utf8("\ufeffa\r\n\nb\rc\n\r\nd\r");
  expect(listed(new tf.data.TextLineDataset(bytes))).toEqual(["\ufeffa", "", "bc", "", "d"]);
  expect(tf.io.readLines(bytes).toList()).toEqual(["a", "", "b", "c", "", "d"]);
  expect(readContents(bytesSource(bytes), "a.txt").code.typescript.value).toContain("readLines");
  expect(readContents(bytesSource(utf8("[2024-01-31] up\n")), "log").code.python.value).toContain("TextLineDataset");
});

test("lines longer than a chunk come out whole", () => {
  const lines = ["x".repeat(100_000), "", "y".repeat(3_000_000)];
  const dataset = new tf.data.TextLineDataset(gzipSync(lines.join("\n")), { compressionType: "GZIP" });
  expect(listed(dataset)).toEqual(lines);
});

test("integers too large for int64 keep their digits as strings, and the other keys stay numbers", () => {
  const { id, hash } = tf.io.readJson(
    new TextEncoder().encode('{"id": 1, "hash": 7}\n{"id": 2, "hash": 18446744073709551615}'),
  );
  expect([id.toList(), hash.toList()]).toEqual([
    [1, 2],
    ["7", "18446744073709551615"],
  ]);
});
