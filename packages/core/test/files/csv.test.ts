import * as tf from "@rowsplit/core";
import { diskWith, withDisk } from "@rowsplit/core/internal";
import { expect, test } from "vitest";
import { hostFiles, refusal, utf8, written } from "./support.ts";

const { CsvDataset, makeCsvDataset } = tf.data.experimental;

function faultIn(text: string, read: () => Iterable<unknown>) {
  hostFiles({ "t.csv": utf8(text) });
  return refusal(() => [...read()]);
}

test.each([
  ["n;town\n1;Ely\n", true, 2, /semicolons.*`fieldDelim` to ";"/],
  ['"n"\t"town"\n1\tEly\n', true, 1, /tabs/],
  ["n,town\n1,Ely\n", false, 1, /"n" in column 1.*header.*`header` to `true`/],
  ["Flats in 2024\nn,town\n1,Ely\n", true, 2, /"Flats in 2024", which looks like a title/],
  ["\ufeff1,Ely\n", false, 1, /byte-order mark/],
  ["n,town\r\n1,Ely\r\n\r\n", true, 3, /blank/],
  ['n,town\n1,"two\nlines"\nNA,Ely\n', true, 4, /column 1 \("n"\).*`naValue` to "NA"/],
  ["n,town\n1,Bath, Somerset\n", true, 2, /3 fields.*needs quotes/],
  ["n,town\n1,Ely,\n", true, 2, /ends in a delimiter/],
  ['n,town\n"1,5",Ely\n', true, 2, /decimal comma/],
])("the fault in %j is placed, with its cause", (text, header, line, cause) => {
  const error = faultIn(text, () => new CsvDataset("t.csv", [0, ""], { header }));
  expect(error.diagnosis).toMatchObject({ file: "t.csv", record: line - 1 });
  expect(error.message).toContain(`Line ${line} of "t.csv"`);
  expect(error.message).toMatch(cause);
});

test.each([
  ["n;town\n1;Ely\n", /semicolons/],
  ["\ufeffn,town\n1,Ely\n", /byte-order mark.*utf-8-sig/],
  ["Flats,,\nn,town,sold\n1,Ely,0\n", /title/],
  [`n,town\n${"1,Ely\n".repeat(120)}1.5,Ely\n`, /Line 122.*\("n"\).*first 100 rows.*`numRowsForInference`/],
])("makeCsvDataset names the cause in file %#", (text, cause) => {
  expect(faultIn(text, () => makeCsvDataset("t.csv", 2, { labelName: "n", numEpochs: 1 })).message).toMatch(cause);
});

test("a fault in a map names the line that the element, or that row of a batch, was read from", () => {
  const lines = () => tf.data.Dataset.listFiles("t.csv").flatMap((file) => new tf.data.TextLineDataset(file).skip(1));
  const decode = (records: tf.Tensor) => tf.io.decodeCsv(records, [0])[0];
  for (const read of [() => lines().map(decode), () => lines().batch(4).map(decode)]) {
    const error = faultIn("n\n1\n2\nx\n4\n", read);
    expect(error.diagnosis).toMatchObject({ file: "t.csv", record: 3 });
    expect(error.message).toContain('line 4 of "t.csv"');
  }
});

test("the right line is named though a function has moved the rows", () => {
  const turned = () => new tf.data.TextLineDataset("t.csv").batch(2).map((lines) => tf.reverse(lines, [0]));
  const parsed = () => turned().map((records) => tf.io.decodeCsv(records, [0])[0]);
  expect(["1\nx\n", "x\n1\n"].map((text) => faultIn(text, parsed).diagnosis.record)).toEqual([1, 0]);
});

test("a record that was cut from CRLF text by hand is blamed on its carriage return", () => {
  expect(refusal(() => tf.io.decodeCsv("1,a\r", [0, ""])).message).toContain("CRLF");
});

test("records are whole wherever the chunks of a file end", () => {
  const rows = Array.from({ length: 9000 }, (_, at) => [at, `a"\r\n${"é".repeat(at % 13)}`] as const);
  const text = rows.map(([number, word]) => `${number},"${word.replace('"', '""')}"\r\n`).join("");
  const read = Array.from(new CsvDataset(utf8(text), [0, ""]), (row) => row.map((value) => value.toList()));
  expect(read).toEqual(rows);
});

test("only the start of a huge file is read for its first batch", () => {
  let bytesRead = 0;
  const read = (offset: number, length: number) => {
    bytesRead += length;
    return Uint8Array.from({ length }, (_, at) => "1,2\n".charCodeAt((offset + at) % 4));
  };
  const [batch] = withDisk(diskWith([["huge.csv", { size: 2 ** 40, read }]]), () => [
    ...makeCsvDataset("huge.csv", 2, { shuffle: false }).take(1),
  ]);
  expect(batch["2"].toList()).toEqual([2, 2]);
  expect(bytesRead).toBeLessThan(2 ** 18);
});

test("a fixed-length file of the wrong length says what would fit", () => {
  const error = refusal(() => [...new tf.data.FixedLengthRecordDataset(new Uint8Array(3 * 3073), 3072)]);
  expect(error.message).toMatch(/3 bytes over.*3073 bytes would fit/);
  const packed = written(["a"], "GZIP");
  expect(refusal(() => [...new tf.data.FixedLengthRecordDataset(packed, 1000)]).message).toContain("gzip");
});
