import { gunzipSync, gzipSync } from "node:zlib";
import * as tf from "@rowsplit/core";
import { bytesSource, diskWith, setDisk, startCheck } from "@rowsplit/core/internal";
import { afterEach, describe, expect, test } from "vitest";

const { TextLineDataset, experimental } = tf.data;
const original = setDisk(diskWith([]));
afterEach(() => void setDisk(original));

function badFiles(name, contents, make) {
  setDisk(diskWith([[name, bytesSource(new Uint8Array(Buffer.from(contents)))]]));
  const advance = startCheck(make(name).stage);
  let progress = advance({ reads: 100 });
  while (progress.status === "paused") progress = advance({ reads: 100 });
  return progress.files;
}
const copyOf = (file) => Buffer.concat([...file.copy()]);

const DEFAULTS = ["int32", "string", "float32"];
const decode = (line) => tf.io.decodeCsv(line, [0, "", 0.5]);
const READERS = {
  "CsvDataset with a header": (name) => new experimental.CsvDataset(name, DEFAULTS, { header: true }),
  "CsvDataset without one": (name) => new experimental.CsvDataset(name, DEFAULTS),
  "lines after the first": (name) => new TextLineDataset(name).skip(1).map(decode),
};
const [ABOVE, BAD, BELOW] = ["1,a,0.5\n2,b,1.5\n", "x,c,2.5\n", "4,d,3.5\n5,e,4.5\n"];

describe.each(Object.entries(READERS))("read by %s, a copy loses only the bad row", (_, make) => {
  test.each([
    ["a header", "id,name,size\n"],
    ["a title", "Sizes\nid,name,size\n"],
    ["a padded title and a gap", "Sizes of 2024,,\n,,\n\nid,name,size\n"],
    ["a title with a comma", "Sizes, by id\nid,name,size\n"],
    ["a title as wide as the table", "Sizes, by id, in cm\nid,name,size\n"],
    ["a title with a line break", '"Sizes\nby id",,\nid,name,size\n'],
    ["blank lines", "\n\nid,name,size\n"],
    ["a byte-order mark and quotes", '\ufeff"id","name","size"\n'],
    ["a byte-order mark and a title", "\ufeffSizes\nid,name,size\n"],
    ["a byte-order mark before a row", "\ufeff0,z,0.5\n"],
    ["a line break in a name", 'Sizes\nid,"first\nname",size\n'],
    ["a title and years for names", "Sizes, by id\nid,2023,2024\n"],
    ["a row of units", "id,name,size\n,,cm\n"],
  ])("below %s", (_, heading) => {
    for (const ending of ["\n", "\r\n"]) {
      const saved = (text) => text.replaceAll("\n", ending);
      const [file] = badFiles("a.csv", saved(heading + ABOVE + BAD + BELOW), make);
      expect([copyOf(file).toString(), file.count]).toEqual([saved(heading + ABOVE + BELOW), 1]);
    }
  });
});

test("a compressed file keeps its header too, and says that it failed", () => {
  const heading = "Sizes\nid,name,size\n";
  const make = (name) => new experimental.CsvDataset(name, DEFAULTS, { header: true, compressionType: "GZIP" });
  const [file] = badFiles("a", gzipSync(heading + ABOVE + BAD + BELOW), make);
  expect([gunzipSync(copyOf(file)).toString(), file.keepsHeading]).toEqual([heading + ABOVE + BELOW, true]);
});

test("a title with stray quotes is not taken for the header", () => {
  const heading = '"Sizes" by id\nid,name,size\n';
  const [file] = badFiles("a.csv", heading + ABOVE + BAD + BELOW, READERS["lines after the first"]);
  expect(copyOf(file).toString()).toBe(heading + ABOVE + BELOW);
});

test("a header above nothing but text stays, and no copy is offered for it alone", () => {
  const make = (name) =>
    new TextLineDataset(name).skip(1).map((line) => tf.strings.toNumber(tf.strings.substr(line, 1, 1)));
  expect(badFiles("a.csv", "Pets\npath,label\np1,cat\np2,dog\np3,cat\n", make)).toEqual([]);
});

test.each([
  ["right below the header", "id,name,size\n", BAD],
  ["that is blank or short, right below the header", "id,name,size\n", "\nlost\n"],
  ["at the top of a file without a header", "", "1,a,x\n"],
])("a bad row %s is left out", (_, heading, bad) => {
  const make = (name) => new experimental.CsvDataset(name, DEFAULTS, { header: heading !== "" });
  const [file] = badFiles("a.csv", heading + bad + ABOVE + BELOW, make);
  expect([copyOf(file).toString(), file.keepsHeading]).toEqual([heading + ABOVE + BELOW, false]);
});

test("a first line of prose is no header", () => {
  const make = (name) => new TextLineDataset(name).map((line) => tf.strings.substr(line, 3, 1));
  expect(copyOf(badFiles("a.txt", "No\nOne, two\nThree\n", make)[0]).toString()).toBe("One, two\nThree\n");
});

test.each(["\n", "\r\n", "\r"])("a stray quote costs only its own line, with lines that end in %j", (ending) => {
  const saved = (text) => text.replaceAll("\n", ending);
  const [file] = badFiles("a.csv", saved(`${ABOVE}3,"c,2.5\n${BELOW}`), READERS["CsvDataset without one"]);
  expect(copyOf(file).toString()).toBe(saved(ABOVE + BELOW));
});
