import * as tf from "@rowsplit/core";
import fc from "fast-check";
import { expect, test } from "vitest";

const Pair = tf.namedTuple("Pair", ["second", "first"]);
const key = fc.oneof(fc.constantFrom("__proto__", "constructor", "10", "9", "～", "😀"), fc.string({ maxLength: 2 }));
const { tree } = fc.letrec<{ tree: unknown }>((tie) => {
  const items = fc.array(tie("tree"), { maxLength: 3 });
  const entries = fc.array(fc.tuple(key, tie("tree")), { maxLength: 3 });
  return {
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.oneof(fc.integer(), fc.constantFrom(null, "text")),
      items,
      items.map((list) => tf.tuple(...list)),
      fc.tuple(tie("tree"), tie("tree")).map(([second, first]) => Pair(second, first)),
      entries.map((list) => Object.fromEntries(list)),
      entries.map((list) => new Map(list)),
    ),
  };
});

const holds = (check: (structure: unknown) => void): void => fc.assert(fc.property(tree, check), { seed: 20_240 });

function child(node: unknown, step: tf.PathStep): unknown {
  return node instanceof Map ? node.get(step) : (node as Record<tf.PathStep, unknown>)[step];
}

const nests: Record<string, typeof tf.data.nest> = { "tf.nest": tf.nest as never, "tf.data.nest": tf.data.nest };

for (const [name, nest] of Object.entries(nests)) {
  test(`${name}: packing the leaves gives the structure back`, () => {
    holds((structure) => {
      const packed = nest.packSequenceAs(structure, nest.flatten(structure));
      expect(packed).toEqual(structure);
      nest.assertSameStructure(packed, structure);
    });
  });

  test(`${name}: flattening gives back the leaves that were packed`, () => {
    holds((structure) => {
      const positions = nest.flatten(structure).map((_, at) => at);
      expect(nest.flatten(nest.packSequenceAs(structure, positions))).toEqual(positions);
    });
  });

  test(`${name}: a structure is a shallow tree of itself with containers for leaves`, () => {
    holds((structure) => {
      const deeper = nest.mapStructure((leaf) => ({ leaf }), structure);
      expect(nest.flattenUpTo(structure, deeper)).toEqual(nest.flatten(structure).map((leaf) => ({ leaf })));
      expect(nest.mapStructureUpTo(structure, (box) => child(box, "leaf"), deeper)).toEqual(structure);
    });
  });
}

test("each path leads to its leaf", () => {
  holds((structure) => {
    const found = tf.nest.yieldFlatPaths(structure).map((path) => path.reduce(child, structure));
    expect(found).toEqual(tf.nest.flatten(structure));
  });
});

test("without lists, both nests see the same leaves", () => {
  holds((structure) => {
    expect(tf.data.nest.flatten(tf.nest.listToTuple(structure))).toEqual(tf.nest.flatten(structure));
  });
});

test("a mismatch is blamed on the path of the one leaf that was changed", () => {
  holds((structure) => {
    for (const [changed, path] of tf.nest.yieldFlatPaths(structure).entries()) {
      const leaves = tf.nest.flatten(structure).map((leaf, at) => (at === changed ? [leaf] : leaf));
      expect(() => tf.nest.assertSameStructure(structure, tf.nest.packSequenceAs(structure, leaves))).toThrow(
        expect.objectContaining({ diagnosis: expect.objectContaining({ path: [...path] }) }),
      );
    }
  });
});

test("expanded composite values are put together again", () => {
  const rows = fc.array(fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 1 }), { minLength: 1 });
  const options = { expandComposites: true } as const;
  const property = fc.property(rows, (lists) => {
    const structure = { ids: tf.ragged.constant(lists) };
    const halves = tf.nest.mapStructureWith(
      options,
      (part) => (part.dtype === "int32" ? tf.constant((part.toList() as number[]).map((id) => id + 0.5)) : part),
      structure,
    );
    expect(tf.nest.flatten(structure, options)).toHaveLength(2);
    expect(halves.ids.toList()).toEqual(lists.map((row) => row.map((id) => id + 0.5)));
  });
  fc.assert(property, { seed: 20_240 });
});
