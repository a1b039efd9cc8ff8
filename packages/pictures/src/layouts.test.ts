import * as tf from "@rowsplit/core";
import { expect, test } from "vitest";
import { describeValue } from "./describe-value.ts";
import { describeFailure } from "./failure/describe.ts";
import { layoutReach } from "./failure/reach-layout.ts";
import { itemsOf } from "./nest/items.ts";
import { layoutNest } from "./nest/layout.ts";
import type { NestView } from "./nest/schema.ts";
import { paddedLine, panelLines } from "./ragged/panel-lines.ts";
import type { RaggedView } from "./ragged/schema.ts";
import { spread } from "./ragged/spread.ts";
import { SCALES } from "./shared/grid/columns.ts";
import { layoutGrid } from "./shared/grid/layout.ts";
import { moveInGrid } from "./shared/grid/moves.ts";
import { treeOf } from "./shared/grid/tree.ts";
import { parseIndex } from "./shared/parts/Jump.tsx";
import { entryAccess, indexAccess, receiver, splitsAccess } from "./shared/words/spelling.ts";
import { heatScale } from "./tensor/heat.ts";

const rt = tf.ragged.constant([[3, 1, 4, 1], [], [5, 9, 2], [6], []]);
const { grid, partitions } = describeValue(rt) as RaggedView;
const root = treeOf(grid);

test.each(Object.entries(SCALES))(
  "rows start at one edge, in equal cells, and empty ones keep a line: %s",
  (_, scale) => {
    const { cells, rows, empties } = layoutGrid(grid, 560, scale);
    expect(new Set(cells.filter(({ cell }) => cell.at === 0).map(({ x }) => x)).size).toBe(1);
    expect(new Set(cells.map(({ width }) => width)).size).toBe(1);
    expect(new Set(rows.map(({ y }) => y)).size).toBe(5);
    expect(empties.map(({ index }) => index)).toEqual([[1], [4]]);
  },
);

test("a gap says exactly how many cells it hides", () => {
  const { cells, gaps } = layoutGrid((describeValue(tf.range(1000)) as RaggedView).grid, 340);
  expect(gaps.map(({ label }) => label)).toEqual([`+${1000 - cells.length}`]);
});

test("the panel lights one row's entries in every encoding", () => {
  const lines = Object.entries(panelLines(root, partitions[0], root.rows[2], 200));
  const lit = lines.map(([name, entries]) => [name, entries.flatMap((entry) => (entry.lit ? entry.text : [])).join()]);
  expect(Object.fromEntries(lit)).toEqual({
    rowSplits: "4,7",
    rowLengths: "3",
    valueRowids: "2,2,2",
    rowStarts: "4",
    rowLimits: "7",
  });
  expect(paddedLine(root.rows[2], 4, 200).map(({ text, kind }) => kind ?? text)).toEqual(["5", "9", "2", "padding"]);
});

test("splits that coincide fan out around their place, and the others stay put", () => {
  expect(spread([0, 100, 100, 200], [0, 20, 20, 20], 0)).toEqual([0, 90, 110, 200]);
});

test.each([
  [[0, 3], "ArrowDown", [1]],
  [[2, 2], "ArrowDown", [3, 0]],
  [[2], "ArrowRight", [2, 0]],
  [[2, 0], "ArrowLeft", [2]],
  [[2, 0], "End", [2, 2]],
  [[4], "ArrowDown", [4]],
  [[2], "a", undefined],
])("from %j, %s leads to %j", (from, key, to) => {
  expect(moveInGrid(root, 2, from, key)).toEqual(to);
});

test.each([
  ["500", [500]],
  ["500,000", [500_000]],
  ["12, 3", [12, 3]],
  ["[12, 345]", [12, 345]],
  ["-1", [999_999]],
  ["1000000", null],
  ["1, 2, 3", null],
  ["1.5", null],
])("typing %s goes to %j", (typed, index) => {
  expect(parseIndex(typed, 1_000_000, 2)).toEqual(index);
});

test.each([
  { encoding: "fromRowSplits", entries: [0, 3, 2, 4], rows: [false, true, false], left: [] },
  { encoding: "fromRowLengths", entries: [1, 2], rows: [false, false], left: [3] },
  { encoding: "fromRowStarts", entries: [0, 6], rows: [true, true], left: [] },
] as const)("a bad partition shows which rows cannot be and which values are left: $encoding", async (given) => {
  const make = () => tf.RaggedTensor[given.encoding]([1, 2, 3, 4], [...given.entries]);
  const failure = await Promise.resolve()
    .then(make)
    .then(() => null, describeFailure);
  const reach = failure?.exhibit?.kind === "partition" ? layoutReach(failure.exhibit, 500) : null;
  expect(reach?.rows.map(({ fault }) => fault)).toEqual(given.rows);
  expect(reach?.values.flatMap(({ at, uncovered }) => (uncovered ? at : []))).toEqual(given.left);
});

test("heat diverges for signed data and clips an outlier", () => {
  expect(heatScale([-2, -1, 0, 0, 0, 1, 2, 3, 4])).toMatchObject({ low: -4, high: 4, clipped: false });
  expect(heatScale([...Array.from({ length: 20 }, (_, at) => at), 1e6])).toMatchObject({
    low: 0,
    high: 19,
    clipped: true,
  });
  expect(heatScale(new Array(20).fill(3))).toBeNull();
});

test("a nest that is too wide to branch becomes an outline that fits", () => {
  const items = itemsOf(
    describeValue({ features: { context: tf.tuple(rt, { weights: rt }) } }) as NestView,
    "typescript",
  );
  const [wide, narrow] = [900, 340].map((width) => layoutNest(items, { width, numbered: true }, "typescript"));
  expect(narrow.width).toBeLessThanOrEqual(340);
  expect(new Set(narrow.items.map(({ y }) => y)).size).toBe(items.length);
  expect(wide.height).toBeLessThan(narrow.height);
});

test.each([
  ['tf.ragged.constant([["a)"], []])', 'tf.ragged.constant([["a)"], []])'],
  ["[1, 2]", "[1, 2]"],
  ["a ?? b", "(a ?? b)"],
  ["{ a: 1 }", "({ a: 1 })"],
  ["await x", "(await x)"],
])("%s is copied as %s", (expression, copied) => {
  expect(receiver(expression)).toBe(copied);
});

test.each([
  [rt, indexAccess([2, 1]), 9],
  [tf.RowPartition.fromRowLengths([4, 0, 3]), splitsAccess(2), [4, 7]],
  [new tf.SparseTensor([[0], [2]], [7, 8], [3]), entryAccess(1), 8],
])("copied code runs: %s%s", (value, access, result) => {
  expect(new Function("x", `return x${access}.toList()`)(value)).toEqual(result);
});
