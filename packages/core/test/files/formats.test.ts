import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import * as tf from "@rowsplit/core";
import {
  bytesSource,
  cellSource,
  diskWith,
  formatOf,
  readContents,
  variableFor,
  withDisk,
} from "@rowsplit/core/internal";
import { expect, test } from "vitest";
import { refusal, utf8 } from "./support.ts";

const sourceOf = (contents) => bytesSource(typeof contents === "string" ? utf8(contents) : new Uint8Array(contents));
const read = (contents, path = "a.csv") => readContents(sourceOf(contents), path);
const listed = (entries) =>
  Object.fromEntries([...entries].map(([key, tensor]) => [key, [tensor.dtype, tensor.toList()]]));
const made = (name) => new Uint8Array(readFileSync(new URL(`made/${name}`, import.meta.url)));

/** The columns that the explorer shows, after checking that its cell gives the same. */
function columns(contents, path = "a.csv") {
  const { value, code } = read(contents, path);
  const source = cellSource(code, path, "typescript").replace(/\w+;$/, "return [...$&]").replace(";]", "]");
  const [batch] = withDisk(diskWith([[path, sourceOf(contents)]]), () => new Function("tf", source)(tf));
  expect(listed(Object.entries(batch))).toEqual(listed(value));
  return listed(value);
}

const FLATS = 'rooms,town,price\n2,"Bath, Somerset",1.5\n3,Zürich,20\n';

test.each([
  ["a clean file", FLATS, true],
  ["semicolons", "rooms;town;price\n2;Bath, Somerset;1.5\n3;Zürich;20\n", true],
  ["tabs", "rooms\ttown\tprice\n2\tBath, Somerset\t1.5\n3\tZürich\t20\n", true],
  ["a byte-order mark and CRLF", `\ufeff${FLATS.replaceAll("\n", "\r\n")}`, true],
  ["gzip", gzipSync(FLATS), true],
  ["decimal commas", "rooms;town;price\n2;Bath, Somerset;1,5\n3;Zürich;20\n", false],
  ["a title", `Flats, 2024\n\n${FLATS}`, false],
  ["a padded title", `Flats,,\n,,\n${FLATS}`, false],
  ["empty rows", `${FLATS.replace("1.5\n", "1.5\n,,\n")}\n`, false],
  ["delimiters at the ends of lines", FLATS.replaceAll("\n", ",\n"), false],
  ["spaces after commas", FLATS.replace(/,(?! )/g, ", "), false],
  ["spaces after most commas", FLATS.replace(/,(?![ "])/g, ", "), false],
  ["UTF-16", Buffer.from(`\ufeff${FLATS}`, "utf16le"), false],
])("a table with %s gives the same columns", (_, contents, suitsTensorFlow) => {
  expect(columns(contents)).toEqual({
    rooms: ["int32", [2, 3]],
    town: ["string", ["Bath, Somerset", "Zürich"]],
    price: ["float32", [1.5, 20]],
  });
  expect(read(contents).code.python.value.includes("make_csv_dataset")).toBe(suitsTensorFlow);
});

test("a missing number is NaN and not 0, and a text that looks like its mark stays", () => {
  expect(columns("n,country\n1,NA\nNA,SE\n,FR\n")).toEqual({
    n: ["float32", [1, Number.NaN, Number.NaN]],
    country: ["string", ["NA", "SE", "FR"]],
  });
});

test("what a number would lose or might misread stays text, with a note", () => {
  const text = "zip;id;sum\n01234;9007199254740993;1,234\n90210;2;2,500\n";
  expect(columns(text)).toEqual({
    zip: ["string", ["01234", "90210"]],
    id: ["int64", [9007199254740993n, 2]],
    sum: ["string", ["1,234", "2,500"]],
  });
  expect(read(text).notes).toEqual([expect.stringContaining('line 2 has "01234"'), expect.stringContaining('"1,234"')]);
});

test.each([
  ["5.1,setosa\n4.9,setosa\n", ["column_0", "column_1"]],
  ["name,2019,2020\nx,1,2\n", ["name", "2019", "2020"]],
  [",a,a\n0,1,2\n", ["column_0", "a", "a_2"]],
  ['["id"],name\n1,a\n', ['["id"]', "name"]],
])("the columns of %j are named", (text, names) => {
  expect([...read(text).value.keys()]).toEqual(names);
  columns(text);
});

test.each([
  ["a,n\nx,1\ny,2\nTotal,3\n", 'Line 4 starts with "Total"'],
  ["a;n\nx;12.000\ny;3\n", '"12.000" is read as a decimal point'],
  ["a,n\n,kg\nx,1\ny,2\n", 'line 2 has "kg"'],
  ["Flats\na,n\nx,1\n", 'left out: "Flats"'],
])("what %j leaves in doubt is said", (text, words) => {
  expect(read(text).notes).toEqual([expect.stringContaining(words)]);
});

test("a quote in a TSV file may be a letter", () => {
  expect(columns('s\tn\n"Hi" she said\t1\n5" pipe\t0\n', "a.tsv").s[1]).toEqual(['"Hi" she said', '5" pipe']);
});

test.each([
  ["a,b\n1,2\n3,4,5\n6,7\n", "on line 3, there are 3 fields"],
  ['a,b\n"x\ny",2\n3\n', "on line 4, there is 1 field"],
  ['a,b\n1,2\n"3,4\n', "on line 3, a field starts with a quote"],
  [Buffer.from("a\né", "latin1"), "on line 2, some bytes are not UTF-8"],
  ["", "it is empty"],
])("bad table %# is refused with its line", (contents, words) => {
  expect(refusal(() => read(contents)).message).toContain(words);
});

test("of a large table only the start is shown, and both the page and the cell say so", () => {
  const text = `n,s\n${`1,"${"word\n".repeat(20_000)}"\n`.repeat(170)}`;
  const { facts, code } = read(text);
  expect([facts[1], code.python.comments]).toEqual(["more than 167 rows", [expect.stringContaining("first 167 rows")]]);
});

test.each([
  ["iris.data", "5.1,a\n4.9,b\n4.7,c\n", "csv"],
  ["data", "[1],a,5\n[2],b,6\n[3],c,7\n", "csv"],
  ["data", "[1, 2]\n[3]\n", "json"],
  ["a.csv", "PAR1,b\n", "csv"],
  ["a.csv", "a,b\n1,x\0\n", "csv"],
  ["poem.txt", "So, then\nAnd, yet\nBut, no\n", "text"],
  ["a.tfrecord", "<html>", "tfrecord"],
  ["a.zip", made("arrays.npz"), "other"],
  ["arrays", made("arrays.npz"), "npz"],
])("case %# is recognised, under the name %s", (path, contents, format) => {
  expect(formatOf(sourceOf(contents), path)).toBe(format);
});

test.each([
  ["PAR1\x15\x04\0", "a Parquet file"],
  ["\x89HDF\r\n\x1a\n\0", "an HDF5 file"],
  ["\x83\xaf\x70\xd1\x0d\x88\x4a\x3f\0", "an ArrayRecord file"],
])("other format %# is named", (start, name) => {
  expect(refusal(() => read(Buffer.from(start, "latin1"), "part-0")).message).toContain(`it is ${name}`);
});

test("numpy's arrays are read in either byte order and layout, and objects are left out by name", () => {
  const { value, notes } = read(made("arrays.npz"), "arrays.npz");
  expect(listed(value)).toEqual({
    big: ["int16", [1, -2, 300]],
    fortran: [
      "float64",
      [
        [0, 1, 2],
        [3, 4, 5],
      ],
    ],
    half: ["float16", [0.5, -2]],
    flag: ["bool", true],
    words: ["string", ["é😀", ""]],
  });
  expect(notes).toEqual([expect.stringMatching(/"settings".*pickled/)]);
});

test("a damaged archive of arrays is refused", () => {
  const bytes = made("arrays.npz");
  expect(refusal(() => tf.io.readTensors(bytes.subarray(0, 300))).message).toContain("cut short");
  bytes[90] ^= 1;
  expect(refusal(() => tf.io.readTensors(bytes)).message).toContain("checksum");
});

test("a header that claims more than the file holds is refused before anything is allocated", () => {
  const header = "{'descr': '<f8', 'fortran_order': False, 'shape': (100000000,), }";
  const bytes = Buffer.from(`\x93NUMPY\x01\0${String.fromCharCode(header.length)}\0${header}`, "latin1");
  expect(refusal(() => tf.io.readTensors(bytes)).message).toContain("0 of the 800,000,000 bytes");
});

test("an image and a sound give what TensorFlow's decoders do", () => {
  const pixels = tf.constant([[[1], [60_000]]], { dtype: "uint16" });
  const image = read(tf.io.encodePng(pixels).toList(), "a");
  expect([image.value.toList(), image.code.python.value]).toEqual([
    pixels.toList(),
    'tf.io.decode_png(tf.io.read_file("a"), dtype=tf.uint16)',
  ]);
  expect(tf.io.readTensors(tf.audio.encodeWav([[-0.25], [0.5]], 8000).toList()).toList()).toEqual([[-0.25], [0.5]]);
});

test("a variable is named after its file, and never after a keyword or a built-in", () => {
  const paths = ["data/Train Sét.csv.gz", "001.png", "class.txt", "json.jsonl", "表.csv"];
  expect(paths.map((path) => variableFor(path, "python"))).toEqual([
    "train_set",
    "data_001",
    "class_data",
    "json_data",
    "data",
  ]);
  expect(variableFor(paths[0], "typescript")).toBe("trainSet");
});
