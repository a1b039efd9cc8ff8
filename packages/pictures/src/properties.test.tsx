import * as tf from "@rowsplit/core";
import fc from "fast-check";
import { renderToStaticMarkup } from "react-dom/server";
import * as v from "valibot";
import { expect, test } from "vitest";
import { describeValue } from "./describe-value.ts";
import { type View, type ViewRequest, viewSchema } from "./kinds.ts";
import { itemsOf } from "./nest/items.ts";
import { Picture } from "./Picture.tsx";
import { ENCODINGS } from "./ragged/encodings.ts";
import { layoutStorage } from "./ragged/storage-layout.ts";
import { layoutGrid } from "./shared/grid/layout.ts";
import { moveInGrid } from "./shared/grid/moves.ts";
import { treeOf } from "./shared/grid/tree.ts";

const RUNS = { seed: 2024, numRuns: 150 };

const size = fc.oneof(fc.nat(4), fc.nat(40));
const dense = fc
  .array(size, { maxLength: 4 })
  .map((dims) => tf.reshape(tf.range(dims.reduce((a, b) => a * b, 1)), dims));
/** Each layer's row lengths repeat a random pattern. */
const ragged = fc
  .tuple(size, fc.array(fc.array(size, { minLength: 1, maxLength: 5 }), { minLength: 1, maxLength: 3 }))
  .map(([nrows, patterns]) => {
    let items = nrows;
    const layers = patterns.map((pattern) => {
      const lengths = Int32Array.from({ length: items }, (_, row) => pattern[row % pattern.length]);
      items = lengths.reduce((a, b) => a + b, 0);
      return lengths;
    });
    return tf.RaggedTensor.fromNestedRowLengths(tf.range(items), layers) as tf.RaggedTensor;
  });
const sparse = fc
  .array(fc.tuple(fc.integer({ min: -1, max: 50 }), fc.nat(50)), { minLength: 1, maxLength: 30 })
  .map((indices) => new tf.SparseTensor(indices, tf.range(indices.length), [40, 40]));
const strings = fc.array(fc.oneof(fc.string({ unit: "binary", maxLength: 600 }), fc.uint8Array()), { minLength: 1 });
const floats = fc.array(fc.double(), { maxLength: 30 }).map((values) => tf.constant(values, { dtype: "float64" }));
const anything = fc.anything({
  withBigInt: true,
  withMap: true,
  withSet: true,
  withDate: true,
  withSparseArray: true,
  withTypedArray: true,
  withNullPrototype: true,
});
const focus = fc.array(fc.nat(45), { maxLength: 4 });
const request: fc.Arbitrary<ViewRequest> = fc.record(
  {
    focus: fc.array(fc.oneof(fc.nat(45), fc.double()), { maxLength: 5 }),
    entry: fc.double(),
    rules: fc.constantFrom("nest", "data"),
    leaf: fc.record({ path: fc.array(fc.oneof(fc.nat(2), fc.string()), { maxLength: 2 }) }),
  },
  { requiredKeys: [] },
);

function viewOf<Kind extends View["kind"]>(value: unknown, asked: ViewRequest = {}) {
  return v.parse(viewSchema, describeValue(value, asked)) as Extract<View, { kind: Kind }>;
}

test("whatever the value and the request, the view passes its schema, is small and can be drawn", () => {
  const value = fc.oneof(
    dense,
    ragged,
    sparse,
    floats,
    strings.map((each) => tf.constant(each)),
    anything,
    fc.array(fc.oneof(dense, ragged, anything), { maxLength: 4 }),
  );
  const property = fc.property(value, request, (each, asked) => {
    const view = viewOf(each, asked);
    expect(JSON.stringify(view).length).toBeLessThan(100_000);
    const markup = renderToStaticMarkup(<Picture view={view} expression="x" onRequest={() => {}} onPoint={() => {}} />);
    expect(markup).not.toMatch(/ (x|y|d|width|height|style)="[^"]*(NaN|Infinity|undefined)/);
  });
  fc.assert(property, { ...RUNS, numRuns: 250 });
});

test("every cell drawn holds the value at its index, in order; the focus is drawn, and the grid fits", () => {
  const property = fc.property(fc.oneof(dense, ragged), focus, fc.constantFrom(340, 560), (tensor, asked, width) => {
    const { grid } = viewOf<"tensor">(tensor, { focus: asked });
    const layout = layoutGrid(grid, width);
    for (const { index, item, cell } of layout.cells.filter((_, at) => at % 7 === 0)) {
      expect([cell.number, item]).toEqual([tensor.get(...index).toList(), cell.number]);
    }
    const drawn = [...layout.rows, ...layout.cells].map(({ index }) => String(index));
    if (grid.focus.length > 0) expect(drawn).toContain(String(grid.focus));
    expect(layout.width).toBeLessThanOrEqual(width);
    const items = layout.cells.map(({ item }) => item);
    expect(items).toEqual(items.toSorted((a, b) => a - b));
  });
  fc.assert(property, RUNS);
});

test("the storage shows true entries of each encoding, in order and without overlap", () => {
  const property = fc.property(ragged, focus, fc.constantFrom(...ENCODINGS), (rt, asked, encoding) => {
    const { grid, partitions } = viewOf<"ragged">(rt, { focus: asked });
    const layout = layoutStorage(
      { root: treeOf(grid), partitions, encoding, anchor: grid.focus, width: 560 },
      "typescript",
    );
    expect(layout.width).toBeLessThanOrEqual(560);
    let level = rt;
    for (const { pills } of layout.layers.toReversed()) {
      const entries = (encoding === "rowSplits" ? level.rowSplits : level[encoding]()).toList() as number[];
      expect(pills.map(({ value }) => value)).toEqual(pills.map(({ key }) => entries[key]));
      expect(
        pills.filter(({ x, width }, at) => at > 0 && x - pills[at - 1].x < (width + pills[at - 1].width) / 2 - 1),
      ).toEqual([]);
      level = level.values as tf.RaggedTensor;
    }
  });
  fc.assert(property, RUNS);
});

test("the keys only lead to rows that exist", () => {
  const key = fc.constantFrom("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown");
  const property = fc.property(ragged, fc.array(key, { minLength: 8, maxLength: 20 }), (rt, keys) => {
    let index: readonly number[] = [];
    for (const pressed of keys) {
      const { grid } = viewOf<"ragged">(rt, { focus: index });
      // A step into a row that the window lacks keeps its column, and only the worker knows if the row is that long.
      const rowOf = (each: readonly number[]) => each.slice(0, grid.rank - 1);
      expect(rowOf(grid.focus)).toEqual(rowOf(index));
      index = moveInGrid(treeOf(grid), grid.rank, grid.focus, pressed) ?? index;
    }
  });
  fc.assert(property, RUNS);
});

test.each(["nest", "data"] as const)(
  "a leaf's number and its copied path agree with flatten, under %s rules",
  (rules) => {
    const Pair = tf.namedTuple("Pair", ["left", "right"]);
    const { nest } = fc.letrec((tie) => ({
      nest: fc.oneof(
        { maxDepth: 3 },
        fc.integer(),
        fc.array(tie("nest"), { maxLength: 4 }),
        fc.array(tie("nest"), { maxLength: 15 }).map((items) => tf.tuple(...items)),
        fc.tuple(tie("nest"), tie("nest")).map(([left, right]) => Pair(left, right)),
        fc.dictionary(fc.string(), tie("nest"), { maxKeys: 4 }),
        fc.array(fc.tuple(fc.integer(), tie("nest")), { maxLength: 3 }).map((entries) => new Map(entries)),
      ),
    }));
    const property = fc.property(nest, (inner) => {
      const x = tf.tuple(inner, 0);
      const leaves = (rules === "nest" ? tf.nest : tf.data.nest).flatten(x);
      const items = itemsOf(viewOf<"nest">(x, { rules }), "typescript");
      expect(items[0].node.leaves).toBe(leaves.length);
      for (const { node, access } of items.filter((item) => item.node.kind === "leaf")) {
        expect(new Function("x", `return x${access}`)(x)).toBe(leaves[node.firstLeaf ?? -1]);
      }
    });
    fc.assert(property, RUNS);
  },
);
