import * as tf from "@rowsplit/core";
import { javaScriptAdapter, leafRoutesOf, setNestAdapter } from "@rowsplit/core/internal";
import { describe, expect, expectTypeOf, test } from "vitest";
import { stepsOf } from "../../test/steps.ts";

function refusalOf(call: () => unknown): tf.errors.RowsplitError {
  try {
    call();
  } catch (error) {
    if (error instanceof tf.errors.RowsplitError) return error;
    throw error;
  }
  throw new Error("The call was not refused.");
}

describe("containers", () => {
  test("keys flatten by code point, and come back in their written order", () => {
    const structure = { "😀": 4, "～": 3, b: 2, B: 1 };
    expect(tf.nest.flatten(structure)).toEqual([1, 2, 3, 4]);
    expect(Object.keys(tf.nest.mapStructure((x) => x, structure))).toEqual(Object.keys(structure));
  });

  test("__proto__ is a key like any other", () => {
    const packed = tf.nest.packSequenceAs(JSON.parse('{ "__proto__": 0 }'), [{ polluted: true }]);
    expect(Object.getPrototypeOf(packed)).toBe(Object.prototype);
    expect(JSON.stringify(packed)).toBe('{"__proto__":{"polluted":true}}');
  });

  test("a Map sorts number keys as numbers, and refuses mixed keys", () => {
    expect(tf.nest.flatten(new Map([10, 9].map((key) => [key, key])))).toEqual([9, 10]);
    const mixed = new Map([1, "a"].map((key) => [key, 0]));
    expect(refusalOf(() => tf.nest.flatten(mixed))).toMatchObject({ diagnosis: { code: "keys-not-sortable" } });
  });

  test("instances of classes are leaves", () => {
    const leaves = [new Date(0), new Set([1]), new Int32Array(2), new (class Box {})()];
    expect(tf.nest.flatten(leaves)).toEqual(leaves);
  });

  test("another language can bring its own containers", () => {
    const previous = setNestAdapter({
      ...javaScriptAdapter,
      open: (node) => (node instanceof Set ? { kind: "list", children: [...node], keys: null } : null),
      rebuild: (_node, _branch, children) => new Set(children),
    });
    try {
      expect(tf.nest.mapStructure(String, new Set([1, [2, 3]]))).toEqual(new Set(["1", "2,3"]));
    } finally {
      setNestAdapter(previous);
    }
  });
});

describe("refusals", () => {
  test("a mismatch gives the path, both sides and both trees", () => {
    const [left, right] = [{ boxes: { xy: tf.tuple(0, 0) } }, { boxes: { xy: tf.tuple(2, 3, 4) } }];
    const error = refusalOf(() => tf.nest.mapStructure((a) => a, left, left, right));
    expect(error.message).toBe(
      'The structures differ at ["boxes"]["xy"]: structure 0 has a tuple of 2 items, and structure 2 has a tuple of 3 items. Give both the same number of items there.',
    );
    expect(error.exhibits.evidence).toMatchObject({ kind: "structures", left, right, rules: "nest" });
    expect(error.exhibits.marks?.map(({ item }) => item)).toEqual([0, 2]);
  });

  test("dicts are told apart by the keys that only one has", () => {
    expect(() => tf.nest.assertSameStructure({ id: 1, label: 2 }, { id: 1, lable: 2 })).toThrow(
      'only the first has the key "label", and only the second has the key "lable"',
    );
  });

  test("tf.data explains that a list is a leaf", () => {
    expect(() => tf.data.nest.assertSameStructure(tf.tuple(1, 2), [1, 2])).toThrow("a list is one leaf");
    expect(() => tf.data.nest.packSequenceAs({ xy: [0, 0] }, [1, 2])).toThrow('the list at ["xy"] is one leaf');
  });

  test("too few values are blamed on the first leaf left without one", () => {
    expect(refusalOf(() => tf.nest.packSequenceAs({ b: [0, 0], a: 0 }, [1, 2])).diagnosis.path).toEqual(["b", 1]);
  });

  test("a cycle is named, and is harmless below a shallow tree", () => {
    const loop: { next?: unknown } = {};
    loop.next = [0, loop];
    expect(() => tf.nest.flatten({ loop })).toThrow('["loop"]["next"][1] is the same container as ["loop"]');
    expect(tf.nest.flattenUpTo([0], [loop])[0]).toBe(loop);
  });

  test("depth and size have limits", () => {
    const grown = (levels: number, wrap: (inner: unknown) => unknown): unknown =>
      Array.from({ length: levels }).reduce(wrap, 7);
    expect(tf.nest.flatten(grown(254, (inner) => [inner]))).toEqual([7]);
    expect(refusalOf(() => tf.nest.flatten(grown(255, (inner) => [inner]))).diagnosis.code).toBe("too-deep");
    expect(refusalOf(() => tf.nest.flatten(grown(60, (inner) => [inner, inner]))).diagnosis.code).toBe("too-large");
  });

  test("an unknown option is not ignored", () => {
    const options = { check_types: false } as object;
    expect(() => tf.nest.mapStructureWith(options, (x) => x, [1])).toThrow("Spell it `checkTypes`");
  });
});

describe("steps", () => {
  const routeOf = (call: () => unknown, position: number): unknown => leafRoutesOf(stepsOf(call)[0])?.route(position);

  test("calls inside a callback are the user's own", () => {
    const steps = stepsOf(() => tf.nest.mapStructure((x) => tf.nest.isNested(x), [1]));
    expect(steps.map(({ op }) => op.name)).toEqual(["nest.isNested", "nest.mapStructure"]);
    expect(leafRoutesOf(steps[0])).toBeNull();
  });

  test("flatten and pack lead between paths and positions", () => {
    const structure = { b: [1, 2], a: 3 };
    expect(routeOf(() => tf.nest.flatten(structure), 2)).toMatchObject({ from: [{ path: ["b", 1] }], to: [2] });
    expect(routeOf(() => tf.nest.packSequenceAs(structure, [7, 8, 9]), 0)).toMatchObject({
      from: [{ path: [0], value: 7 }],
      to: ["a"],
    });
  });

  test("each input has its own path", () => {
    const call = () => tf.nest.mapStructureWith({ checkTypes: false }, (x) => x, { y: 1, x: 2 }, [3, 4]);
    expect(routeOf(call, 1)).toMatchObject({ from: [{ path: ["y"] }, { path: [1], value: 4 }], to: ["y"] });
  });

  test("a shallow tree marks where it cuts", () => {
    const call = () => tf.data.nest.flattenUpTo({ a: 0, b: 0 }, { a: [1], b: tf.tuple(2) });
    expect([routeOf(call, 0), routeOf(call, 1)]).toMatchObject([{ from: [{ cut: false }] }, { from: [{ cut: true }] }]);
  });
});

test("types follow the leaves", () => {
  const Point = tf.namedTuple("Point", ["x", "y"]);
  const structure = { ids: [1, 2], pair: tf.tuple("a", 3), point: Point(4, 5) };
  const mapped = tf.nest.mapStructure((leaf) => typeof leaf === "string", structure);
  expect(mapped.point.y).toBe(false);
  expectTypeOf(mapped.ids).toEqualTypeOf<boolean[]>();
  expectTypeOf(mapped.pair[0]).toEqualTypeOf<boolean>();
  expectTypeOf(mapped.point.y).toEqualTypeOf<boolean>();
  expectTypeOf(tf.nest.flatten(structure)).toEqualTypeOf<(string | number)[]>();
  expectTypeOf(tf.data.nest.flatten(structure)).toEqualTypeOf<(string | number | number[])[]>();
  expectTypeOf(tf.nest.flatten({ spec: new tf.TensorSpec([]) })).toEqualTypeOf<tf.TensorSpec[]>();
  expectTypeOf(tf.nest.flattenUpTo({ ids: 0 }, { ids: [1] })).toEqualTypeOf<number[][]>();
});
