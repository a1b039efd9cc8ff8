import * as tf from "@rowsplit/core";
import { originsOf } from "@rowsplit/core/internal";
import { expect, test } from "vitest";
import { stepsOf } from "../../test/steps.ts";

const { Layer, StringLookup, TextVectorization } = tf.keras.layers;

test("a call of a layer is one step, whose ids come from their own texts even after another adapt", () => {
  const [layer, texts] = [new TextVectorization(), tf.constant(["a", "b c"])];
  layer.adapt(texts);
  const steps = stepsOf(() => layer(texts));
  layer.adapt(["z"]);
  expect(steps.map(({ op }) => op.name)).toEqual(["keras.layers.TextVectorization.call"]);
  const lookup = originsOf(steps[0]);
  expect([0, 1, 2, 3].map((cell) => [...lookup(cell, 0)].map((origin) => origin.cell))).toEqual([[0], [], [1], [1]]);
});

test("a user's function inside a layer runs once for a whole map", () => {
  let calls = 0;
  const standardize = (texts) => {
    calls++;
    return tf.strings.upper(texts);
  };
  const ids = tf.data.Dataset.fromTensorSlices(["a", "b"]).map(
    new TextVectorization({ standardize, vocabulary: ["B"] }),
  );
  expect([...ids].map((row) => row.toList())).toEqual([[1], [2]]);
  expect(calls).toBe(1);
});

test("a subclass is built once, takes a pair from a map, and hands training down", () => {
  const shapes = [];
  const inner = new tf.keras.layers.Lambda((x, { training }) => (training ? tf.negative(x) : x));
  class Pair extends Layer {
    build(shape) {
      shapes.push(shape.asList());
    }

    call(x, y) {
      return tf.tuple(inner(x), y);
    }
  }
  const layer = new Pair();
  const [[x, y]] = tf.data.Dataset.fromTensors(tf.tuple([1, 2], 7)).map(layer);
  expect([x.toList(), y.toList()]).toEqual([[1, 2], 7]);
  expect(layer(tf.constant(1), y, { training: true })[0].toList()).toBe(-1);
  expect(shapes).toEqual([[2]]);
});

test("an unknown token with no id to spare is blamed on its cell", () => {
  const layer = new StringLookup({ vocabulary: ["a"], numOovIndices: 0 });
  expect(() => layer.call(tf.ragged.constant([[], ["a", "z"]]))).toThrow(
    expect.objectContaining({ diagnosis: expect.objectContaining({ code: "unknown-token", path: ["inputs", 1, 1] }) }),
  );
});

test("adapt refuses a dataset that never ends, unless steps limit it", () => {
  const [layer, endless] = [new StringLookup(), tf.data.Dataset.fromTensors("a").repeat()];
  expect(() => layer.adapt(endless)).toThrow(/never ends/);
  layer.adapt(endless, { steps: 2 });
  expect(layer.getVocabulary()).toEqual(["[UNK]", "a"]);
});

test("a mutable table goes on from a state that was put back", () => {
  const table = new tf.lookup.experimental.MutableHashTable("string", "int64", -1);
  table.insert("a", 1);
  const early = table.state;
  table.insert(["a", "b"], [2, 3]);
  const late = table.state;
  table.state = early;
  table.insert("c", 4);
  expect(table.lookup(["a", "b", "c"]).toList()).toEqual([1, -1, 4]);
  table.state = late;
  expect(table.lookup(["a", "b", "c"]).toList()).toEqual([2, 3, -1]);
});

test("a tokenizer numbers the commonest word first", () => {
  const tokenizer = new tf.keras.preprocessing.text.Tokenizer();
  tokenizer.fitOnTexts(["b a", "A!"]);
  expect(tokenizer.textsToSequences(["a z b"])).toEqual([[1, 2]]);
});
