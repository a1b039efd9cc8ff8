import * as tf from "@rowsplit/core";
import { expect, test } from "vitest";
import { viewAs } from "../../test/checked.ts";
import { describeValue } from "../describe-value.ts";

const columnsOf = ({ columns }) =>
  Object.fromEntries(columns.map(({ key, cells }) => [key, cells.map(({ text }) => text)]));

test("a dict of equally long columns is a table in its own order, and any other is a tree", () => {
  const [z, a] = [tf.constant(["x", "y", "z"]), tf.ragged.constant([[1, 2], [], [3]])];
  expect(Object.entries(columnsOf(viewAs("table", { z, a })))).toEqual([
    ["z", ['"x"', '"y"', '"z"']],
    ["a", ["[1, 2]", "[]", "[3]"]],
  ]);
  expect(describeValue({ z, a }, { as: "tree" }).kind).toBe("nest");
  expect(describeValue({ z, a: tf.range(4) }).kind).toBe("nest");
  expect(describeValue({ a: [1, 2], b: [3, 4] })).toMatchObject({
    kind: "nest",
    choices: { offered: ["table", "tree"] },
  });
});

test("any row and column of a large table can be reached", () => {
  const wide = Object.fromEntries(Array.from({ length: 100 }, (_, at) => [`c${at}`, tf.range(at, at + 1000)]));
  expect(columnsOf(viewAs("table", wide, { focus: [500, 50] })).c50).toContain("550");
});

test("tables and adapted layers show what they hold", () => {
  const initializer = new tf.lookup.KeyValueTensorInitializer(["a", "b"], [7, 8]);
  const table = viewAs("table", new tf.lookup.StaticHashTable(initializer, -1));
  expect([columnsOf(table), table.note, table.choices]).toEqual([
    { key: ['"a"', '"b"'], value: ["7", "8"] },
    "Any other key → -1",
    undefined,
  ]);

  const [words, moments, bins] = [
    new tf.keras.layers.TextVectorization(),
    new tf.keras.layers.Normalization(),
    new tf.keras.layers.Discretization({ binBoundaries: [0.5] }),
  ];
  expect(describeValue(words)).toMatchObject({ kind: "value", text: "TextVectorization(no vocabulary yet)" });
  words.adapt(["b a b"]);
  moments.adapt(
    tf.constant(
      [
        [1, 10],
        [3, 10],
      ],
      { dtype: "float32" },
    ),
  );
  expect(columnsOf(viewAs("table", words))).toEqual({ token: ['""', '"[UNK]"', '"b"', '"a"'] });
  expect(columnsOf(viewAs("table", moments))).toEqual({ mean: ["2", "10"], variance: ["1", "0"] });
  expect(columnsOf(viewAs("table", bins))).toEqual({ from: ["-Infinity", "0.5"], below: ["0.5", "Infinity"] });
});
