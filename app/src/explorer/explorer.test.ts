import * as tf from "@rowsplit/core";
import {
  bytesSource,
  finish,
  parseCellSource,
  RecordFile,
  search,
  specSource,
  suggestSpec,
  summarize,
} from "@rowsplit/core/internal";
import { expect, test } from "vitest";
import { lengthBounds, NO_FILTER, queryOf } from "./filter.ts";
import { typedIndex } from "./GoTo.tsx";
import { histogramBars, MOST_BARS } from "./histogram.ts";
import { loadPage, type Page, placeOf } from "./pages.ts";
import { percentText, rangeText } from "./words.ts";

/** One record for each length. Only the first has a score. */
function shard(lengths: readonly number[], key = "ids"): Uint8Array {
  const writer = new tf.io.TFRecordWriter();
  for (const [at, length] of lengths.entries()) {
    const record = new tf.TfExampleBuilder().addIntsFeature(key, new Array(length).fill(1));
    writer.write((at === 0 ? record.addFloatsFeature("score", 0.5) : record).serializedExample);
  }
  return writer.close();
}

const open = (file: unknown) => new RecordFile(bytesSource(file as Uint8Array));
const summaryOf = (file: Uint8Array) => finish(summarize(open(file), "a"));
/** The pool's two reads, without its workers. */
const pool: Parameters<typeof loadPage>[0] = {
  read: async (file, start, count) => finish(open(file).read(start, count)),
  search: async (file, query, { start = 0, limit = 100 } = {}) => finish(search(open(file), query, start, limit)),
};
const placesOf = ({ rows }: Page) => rows.map(placeOf).map(({ file, index }) => `${file}:${index}`);

test("a page runs across shards, also empty ones, and says where the next starts", async () => {
  const files = [shard([1, 1, 1]), shard([]), shard(new Array(9).fill(1))];
  const page = await loadPage(pool, files, { from: { file: 0, index: 1 } });
  expect(placesOf(page).slice(0, 3)).toEqual(["0:1", "0:2", "2:0"]);
  expect(page.next).toEqual({ file: 2, index: 8 });
  expect((await loadPage(pool, files, { from: { file: 0, index: 2 } })).next).toBeNull();
});

test("a page of large records ends early, and the next takes up from there", async () => {
  const writer = new tf.io.TFRecordWriter();
  for (let index = 0; index < 5; index++) writer.write(new Uint8Array(10_000_000));
  const page = await loadPage(pool, [writer.close()], { from: { file: 0, index: 0 } });
  expect([placesOf(page), page.next]).toEqual([["0:0", "0:1"], { file: 0, index: 2 }]);
});

test("a filter finds its records in every shard", async () => {
  const query = queryOf({ ...NO_FILTER, key: "ids", length: ">2" }) ?? undefined;
  const page = await loadPage(pool, [shard([3, 2, 4]), shard([1, 9])], { from: { file: 0, index: 0 }, query });
  expect(placesOf(page)).toEqual(["0:0", "0:2", "1:1"]);
});

test.each([
  ["3", { minLength: 3, maxLength: 3 }],
  ["2 - 1,000", { minLength: 2, maxLength: 1000 }],
  ["<4", { maxLength: 3 }],
  [">=4", { minLength: 4 }],
  ["2-", null],
])("the length filter reads %s", (typed, bounds) => expect(lengthBounds(typed)).toEqual(bounds));

test("an index counts back from the end only once the end is known", () => {
  expect([typedIndex("-1", 40), typedIndex("5,000", undefined)]).toEqual([39, 5000]);
  expect(typedIndex("-1", undefined)).toContain("not known");
  expect(typedIndex("1.5", 40)).toContain("Type an index");
});

test("a histogram spans the lengths in a bounded number of bars, and keeps an outlier", () => {
  const { lengths } = summaryOf(shard([2, 2, 2, 3, 5000])).keys[0];
  const bars = lengths ? histogramBars(lengths) : [];
  expect(bars).toHaveLength(MOST_BARS);
  expect(bars[0]).toMatchObject({ from: 2, height: 1 });
  expect(bars.at(-1)?.to).toBe(5000);
  expect(bars.slice(1).reduce((sum, { height }) => sum + height, 0)).toBeCloseTo(0.25, 1);
});

test("evenly spread lengths give level bars", () => {
  const { lengths } = summaryOf(shard(Array.from({ length: 25 }, (_, length) => length))).keys[0];
  expect(lengths && histogramBars(lengths).map(({ height }) => height)).toEqual(new Array(13).fill(1));
});

test("a share never rounds to all or none", () => {
  expect([999, 1, 1000, 0].map((part) => percentText(part, 1000))).toEqual([">99%", "<1%", "100%", "0%"]);
});

test("the spec is also spelled for Python, with keys escaped as Python reads them", () => {
  const spec = suggestSpec(summaryOf(shard([1, 2], 'a"\n\u{e0001}')));
  expect(
    spec && specSource({ ...spec, entries: spec.entries.map((entry) => ({ ...entry, obvious: true })) }, "python"),
  ).toBe(String.raw`spec = {
    "a\"\n\U000e0001": tf.io.RaggedFeature(tf.int64),
    "score": tf.io.FixedLenFeature([], tf.float32, default_value=float("nan")),  # a guess: 1 value in the only record
}`);
});

test("the Python lines read each file with its own compression", () => {
  const files = [
    { name: "a", compression: "" },
    { name: "b", compression: "ZLIB" },
  ] as const;
  const spec = suggestSpec(summaryOf(shard([1])));
  expect(spec && parseCellSource({ ...spec, files }, "python")).toContain(`batches = (
    tf.data.TFRecordDataset("a")
    .concatenate(tf.data.TFRecordDataset("b", compression_type="ZLIB"))
    .batch(32)
    .map(lambda records: tf.io.parse_example(records, spec))
)`);
});

test("a page that runs on into the next shard is counted against all of them", () => {
  const rows = [0, 1].flatMap((file) => [0, 1, 2, 3].map((index) => ({ file, entry: { index } })));
  const shard = { records: 4, damaged: 0, size: 9, bytesRead: 9 };
  expect(rangeText(rows, { files: [shard, shard] })).toBe("0:0–1:3 of 8");
  expect(rangeText(rows, { files: [shard, { ...shard, bytesRead: 0 }] })).toBe("0:0–1:3");
  expect(rangeText(rows.slice(0, 4), { files: [shard] })).toBe("0–3 of 4");
});
