import * as tf from "@rowsplit/core";
import { trace } from "@rowsplit/core/internal";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { describeValue } from "./describe-value.ts";
import { type View, type ViewRequest, viewSchema } from "./kinds.ts";
import { formatValue } from "./shared/describe/format.ts";
import type { Grid } from "./shared/view/grid.ts";

function viewOf<Kind extends View["kind"]>(kind: Kind, value: unknown, request?: ViewRequest) {
  const view = v.parse(viewSchema, describeValue(value, request));
  expect(view.kind).toBe(kind);
  return view as Extract<View, { kind: Kind }>;
}

const cellsOf = (grid: Grid) => grid.rows.flatMap(({ cells }) => cells);
const labelsOf = (value: unknown) => cellsOf(viewOf("tensor", value).grid).map(({ label }) => label);

describe("dense tensors", () => {
  test("a scalar is one cell, and an empty axis has none", () => {
    expect(labelsOf(tf.constant(7))).toEqual(["7"]);
    expect(viewOf("tensor", tf.zeros([2, 0])).grid.rows.map(({ size }) => size)).toEqual([2, 0, 0]);
  });

  test("odd numbers stay recognisable, and rounded ones keep their exact text", () => {
    const odd = tf.constant([Number.NaN, -Infinity, -0, 0.1, 1 / 3, 1.5e-9]);
    expect(labelsOf(odd)).toEqual(["NaN", "-∞", "-0", "0.1", "0.333", "1.5e-9"]);
    expect(cellsOf(viewOf("tensor", odd).grid)[4].text).toBe("0.33333334");
    expect(labelsOf(tf.constant([2n ** 62n + 1n]))).toEqual(["4611686018427387905"]);
  });

  test("strings are quoted only where they would be hard to see, and other bytes are escaped", () => {
    const strings = tf.constant(["cat", "", " a", "\n", Uint8Array.of(255, 65)]);
    expect(labelsOf(strings)).toEqual(["cat", '""', '" a"', '"\\n"', 'b"\\xffA"']);
  });

  test("a long string is cut between characters, and says how long it is", () => {
    const [cell] = cellsOf(viewOf("tensor", tf.constant("語".repeat(1000))).grid);
    expect(cell.text).toMatch(/^"語+… \(3000 bytes\)$/);
  });

  test("a large tensor keeps both ends and whatever the request points at", () => {
    const large = tf.reshape(tf.range(10_000_000), [1000, 10_000]);
    const texts = cellsOf(viewOf("tensor", large, { focus: [500, 1234] }).grid).map(({ text }) => text);
    expect(texts).toEqual(expect.arrayContaining(["0", "5001234", "9999999"]));
  });

  test("a request left over from another value is clamped", () => {
    const request = { focus: [99, 99, 99], rules: "data", leaf: { path: ["a"] } } as const;
    expect(viewOf("tensor", tf.zeros([2, 3]), request).grid.focus).toEqual([1, 2]);
  });
});

describe("ragged tensors", () => {
  const rt = tf.ragged.constant([[3, 1, 4, 1], [], [5, 9, 2], [6], []]);

  test("rows carry their splits", () => {
    const [, ...rows] = viewOf("ragged", rt).grid.rows;
    expect(rows.map(({ start }) => start)).toEqual([0, 4, 4, 7, 8]);
    expect(rows.map(({ size }) => size)).toEqual([4, 0, 3, 1, 0]);
  });

  test("the histogram counts each length and knows a row of it", () => {
    const [lengths] = viewOf("ragged", rt).partitions;
    expect(lengths).toMatchObject({ shortest: 0, longest: 4, longestRow: [0], empty: 2, binWidth: 1 });
    expect(lengths.bins.map(({ rows }) => rows)).toEqual([2, 1, 0, 1, 1]);
    expect(lengths.bins.map(({ first }) => first)).toEqual([[1], [3], [], [2], [0]]);
  });

  test("the padded form is shown even where it could never be allocated", () => {
    const lengths = new Int32Array(1_000_000);
    lengths[0] = 1_000_000;
    const { padded } = viewOf("ragged", tf.RaggedTensor.fromRowLengths(tf.range(1_000_000), lengths));
    expect(padded.dims).toEqual([1_000_000, 1_000_000]);
    expect(padded.grid.rows[2].cells[0].state).toBe("padding");
  });

  test("a partition's cells are the positions that it cuts", () => {
    const { grid, lengths } = viewOf("partition", tf.RowPartition.fromRowLengths([2, 0, 1]));
    expect(grid.rows.slice(1).map(({ cells }) => cells.map(({ label }) => label))).toEqual([["0", "1"], [], ["2"]]);
    expect(lengths.uniform).toBe(false);
  });
});

describe("sparse tensors", () => {
  test.each([
    { order: "sorted", indices: [[0], [2]], values: [7, 0] },
    { order: "unsorted", indices: [[2], [0]], values: [0, 7] },
  ])("a stored zero differs from a missing cell, with $order indices", ({ indices, values }) => {
    const { grid } = viewOf("sparse", new tf.SparseTensor(indices, values, [3]));
    expect(cellsOf(grid).map(({ label, state }) => state ?? label)).toEqual(["7", "missing", "0"]);
  });

  test("each faulty index is named", () => {
    const { entries, faults } = viewOf("sparse", new tf.SparseTensor([[2], [1], [1], [9]], [1, 2, 3, 4], [3]));
    expect(entries.map(({ fault }) => fault)).toEqual([undefined, "out-of-order", "repeated", "out-of-bounds"]);
    expect(faults).toEqual({ "out-of-order": 1, repeated: 1, "out-of-bounds": 1 });
  });

  test("the first window of a huge one holds a stored value", () => {
    const { grid } = viewOf("sparse", new tf.SparseTensor([[777, 8888]], [5], [1e6, 1e6]));
    expect(cellsOf(grid).filter(({ state }) => state !== "missing")).toMatchObject([{ at: 8888, text: "5" }]);
  });
});

describe("specs, shapes and plain values", () => {
  test("a composite spec lists its components", () => {
    const { components, raggedRank } = viewOf("spec", new tf.RaggedTensorSpec({ shape: [3, null] }));
    expect(raggedRank).toBe(1);
    expect(components.map(({ name, summary }) => `${name} ${summary.dims}`)).toEqual(["flatValues ", "rowSplits 4"]);
  });

  test("a symbolic tensor is drawn as its spec", () => {
    const [symbol] = trace([new tf.TensorSpec([null, 3])], (inputs) => inputs).outputs;
    expect(viewOf("spec", symbol)).toMatchObject({ symbolic: true, summary: { type: "Tensor", dims: [null, 3] } });
  });

  test("a shape may have an unknown rank", () => {
    expect(viewOf("shape", new tf.TensorShape(null)).dims).toBeNull();
  });

  test.each([
    [-0, "-0"],
    [3n, "3n"],
    ["a\nb", '"a\\nb"'],
    [class Doc {}, "class Doc"],
    [Math.max, "function max()"],
    [new Set([1, "a"]), 'Set(2) {1, "a"}'],
    [Int32Array.of(1, 2), "Int32Array(2) [1, 2]"],
  ])("%s is one line", (value, text) => {
    expect(viewOf("value", value).text).toBe(text);
  });

  test("a value that refuses to be read still gets a view", () => {
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    expect(viewOf("value", proxy).text).toBe("[unreadable]");
    const throwing = Object.defineProperty({ a: 1 }, "b", { enumerable: true, get: () => JSON.parse("{") });
    expect(viewOf("value", throwing).text).toBe("{a: 1, b: [getter]}");
  });

  test("logged text is bare at the top, bounded, and safe from cycles", () => {
    const cyclic: unknown[] = ["a", tf.namedTuple("Point", ["x"])(1)];
    cyclic.push(cyclic);
    expect(formatValue("a")).toBe("a");
    expect(formatValue(cyclic)).toBe('["a", Point(x: 1), [circular]]');
    expect(formatValue(new Array(2 ** 31))).toMatch(/^\[undefined, .{300,400}…$/);
  });
});

describe("nests", () => {
  const nest = { tokens: tf.constant([1, 2]), meta: tf.tuple(7, [8, 9]) };
  const leavesOf = (request?: ViewRequest) =>
    viewOf("nest", nest, request).nodes.flatMap(({ kind, key, firstLeaf }) =>
      kind === "leaf" ? `${firstLeaf}:${key}` : [],
    );

  test("leaves are numbered in flatten order, and to tf.data a list is one of them", () => {
    expect(leavesOf()).toEqual(["0:0", "1:0", "2:1", "3:tokens"]);
    expect(leavesOf({ rules: "data" })).toEqual(["0:0", "1:1", "2:tokens"]);
  });

  test("a fold hides leaves without renumbering the rest", () => {
    expect(leavesOf({ folds: { '["meta"]': false } })).toEqual(["3:tokens"]);
  });

  test("a leaf opens in full, unless its path is gone", () => {
    expect(viewOf("nest", nest, { leaf: { path: ["tokens"] } }).leaf?.kind).toBe("tensor");
    expect(viewOf("nest", nest, { leaf: { path: ["gone"] } }).leaf).toBeUndefined();
  });

  test("pasted lists of numbers are rows of cells", () => {
    const [, ...rows] = viewOf("nest", [[1, 2], [], [3]]).nodes;
    expect(rows.map(({ preview }) => preview && cellsOf(preview).length)).toEqual([2, 0, 1]);
  });

  test("any item of a long list can be reached, with its number", () => {
    const pairs = Array.from({ length: 100_000 }, (_, at) => [at, at]);
    const { nodes } = viewOf("nest", pairs, { focus: [50_000] });
    expect(nodes.find(({ at }) => at === 50_000)).toMatchObject({ firstLeaf: 100_000, leaves: 2 });
  });

  test("a nest that cannot be counted says why", () => {
    const cyclic: Record<string, unknown> = {};
    cyclic.self = cyclic;
    const nested = (levels: number, wrap: (inner: unknown) => unknown) =>
      Array.from({ length: levels }).reduce(wrap, 1);
    expect(viewOf("nest", cyclic)).toMatchObject({ trouble: "cycle", nodes: [{ kind: "dict" }, { kind: "cycle" }] });
    expect(
      viewOf(
        "nest",
        nested(100_000, (inner) => [inner]),
      ).trouble,
    ).toBe("too-deep");
    expect(
      viewOf(
        "nest",
        nested(100, (inner) => [inner, inner]),
      ).trouble,
    ).toBe("too-large");
    expect(viewOf("nest", new Array(2 ** 31)).trouble).toBe("too-large");
  });
});
