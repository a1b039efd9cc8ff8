import * as tf from "@rowsplit/core";
import { describeValue } from "@rowsplit/pictures/describe";
import type { Grid, Origins } from "@rowsplit/pictures/views";
import { expect, test } from "vitest";
import { stepsOf } from "../../test/steps.ts";

const RT = "const rt = tf.ragged.constant([[3, 1, 4], [2], [5, 9]]);";

const cellsOf = (grid: Grid | undefined) => grid?.rows.flatMap(({ cells }) => cells) ?? [];
const namesOf = ({ named }: Origins) => named.map(({ name, index, text }) => `${name}[${index}]=${text}`);

test("a broadcast lines up its shapes, marks its copies and names both origins", async () => {
  const steps = await stepsOf(`${RT} tf.multiply(rt, tf.constant([[10], [100], [1000]]))`);
  const { alignment, inputs, symbol } = await steps.view();
  expect(symbol).toBe("×");
  expect(alignment?.verdicts).toEqual(["equal", "stretches"]);
  expect(inputs.map(({ name, stretched }) => [name, stretched])).toEqual([
    ["rt", undefined],
    ["constant", true],
  ]);
  expect(
    cellsOf(inputs[1].grid)
      .map(({ text, copy }) => (copy ? `(${text})` : text))
      .join(" "),
  ).toBe("10 (10) (10) 100 1000 (1000)");
  expect(namesOf(await steps.origins([2, 1]))).toEqual(["rt[2,1]=9", "constant[2,0]=1000"]);
});

test("two long arguments that would share a name take their parameters' names", async () => {
  const { inputs } = await (await stepsOf("tf.add(tf.constant([1, 2, 3, 4]), tf.constant([5, 6, 7, 8]))")).view();
  expect(inputs.map(({ name }) => name)).toEqual(["x", "y"]);
});

test("shapes that do not broadcast mark the axis and the row", async () => {
  const { result } = await stepsOf(`${RT} tf.add(rt, tf.ragged.constant([[1, 1, 1], [1, 1], [1, 1]]))`);
  expect(result.failure?.view.alignment).toMatchObject({
    verdicts: ["equal", "clash"],
    clash: { axis: 1, row: [1], sides: [{ length: 1 }, { length: 2 }] },
  });
});

test("a call that is refused before its lists become tensors shows them as written", async () => {
  const { result } = await stepsOf("tf.reverse([1, 2], 0)");
  expect(result.failure?.view.exhibit).toMatchObject({ kind: "arguments", sides: [{ label: "tensor" }] });
});

test("row lengths that were never compared are not called equal", async () => {
  const make = (rows: string) => `tf.ragged.constant(${rows}, { raggedRank: 1 })`;
  const { result } = await stepsOf(`tf.add(${make("[[[1, 2]], []]")}, ${make("[[], [[1, 2, 3]]]")})`);
  expect(result.failure?.view.alignment?.verdicts).toEqual(["equal", "open", "clash"]);
});

test("padding is told from a real zero, in the step and on its card", async () => {
  const steps = await stepsOf("tf.ragged.constant([[0, 1], [2]]).toTensor()");
  const states = [undefined, undefined, undefined, "padding"];
  expect(cellsOf((await steps.view()).results[0].grid).map(({ state }) => state)).toEqual(states);
  expect(cellsOf((await steps.cards())[1].grid).map(({ state }) => state)).toEqual(states);
});

test("a large reduction names a few origins, lights those in view and counts them all", async () => {
  const origins = await (await stepsOf("tf.reduceSum(tf.range(5000))")).origins([]);
  expect(origins).toMatchObject({ total: 5000, partial: false });
  expect(origins.named).toHaveLength(8);
  expect(origins.lit).toHaveLength(20);
  expect(origins.lit.at(-1)?.item).toBe(4999);
});

test("an origin in an input that is not drawn is named, and can be asked for", async () => {
  const steps = await stepsOf(
    "const parts = Array.from({ length: 50 }, (_, i) => tf.constant([i])); tf.concat(parts, 0)",
  );
  const origins = await steps.origins([25]);
  expect([namesOf(origins), origins.lit]).toEqual([["parts[25][0]=25"], []]);
  const request = { input: origins.named[0].panel };
  expect((await steps.origins([25], { request })).lit).toEqual([{ panel: "values[25]", item: 0 }]);
});

test("a row lights the origins of all its cells, and a part that does not exist lights none", async () => {
  const steps = await stepsOf(`${RT} tf.negative(rt)`);
  expect((await steps.origins([2])).lit.map(({ item }) => item)).toEqual([4, 5]);
  for (const index of [[3], [1, 1], [0, 0, 0], [-1]]) expect((await steps.origins(index)).total).toBe(0);
});

test("several results and sparse tensors have origins too", async () => {
  const split = await stepsOf("const x = tf.range(4); tf.split(x, 2)");
  expect(namesOf(await split.origins([0], { panel: "result 1" }))).toEqual(["x[2]=2"]);
  const sparse = await stepsOf(`${RT} rt.toSparse()`);
  expect(namesOf(await sparse.origins([2, 1]))).toEqual(["rt[2,1]=9"]);
  const dense = await stepsOf("const s = new tf.SparseTensor([[1, 2]], [7], [2, 3]); tf.sparse.toDense(s)");
  expect(namesOf(await dense.origins([1, 2]))).toEqual(["s[1,2]=7"]);
});

test.each([
  ["tf.nest.flatten({ b: 1, a: [2] })", ['["a"][0] 2 > [0] 2', '["b"] 1 > [1] 1']],
  ["tf.data.nest.flatten({ b: 1, a: [2] })", ['["a"] [2] > [0] [2]', '["b"] 1 > [1] 1']],
  ["tf.nest.packSequenceAs({ b: 0, a: 0 }, [7, 8])", ['[0] 7 > ["a"] 7', '[1] 8 > ["b"] 8']],
  ["tf.nest.mapStructure((x, y) => x + y, [1], [2])", ["[0] 1 & [0] 2 > [0] 3"]],
  ["tf.nest.flattenUpTo([0, 0], [[1, 2], 3])", ["[0] [1, 2] cut > [0] [1, 2]", "[1] 3 > [1] 3"]],
  ["tf.data.nest.mapStructureUpTo({ a: 0 }, (x) => x.b, { a: { b: 4 } })", ['["a"] {b: 4} cut > ["a"] 4']],
])("%s shows where each leaf went", async (source, expected) => {
  const { routes } = await (await stepsOf(source)).view();
  const lines = routes?.leaves.map(({ from, to }) => {
    const ends = from.map(({ path, text, cut }) => `${path} ${text}${cut ? " cut" : ""}`);
    return `${ends.join(" & ")} > ${to?.path} ${to?.text}`;
  });
  expect(lines).toEqual(expected);
});

test("a hidden leaf can be asked for by its number", async () => {
  const steps = await stepsOf("tf.nest.flatten(Array.from({ length: 100 }, (_, i) => ({ i })))");
  expect((await steps.view({ leaf: 50 })).routes?.leaves).toContainEqual(expect.objectContaining({ number: 50 }));
});

test("a dynamic shape is split into partitioned and inner sizes", () => {
  const shape = tf.shape(
    tf.ragged.constant(
      [
        [[1, 2]],
        [],
        [
          [3, 4],
          [5, 6],
        ],
      ],
      { raggedRank: 1 },
    ),
  );
  const view = describeValue(shape);
  if (view.kind !== "dynamic-shape") throw new Error(`It was described as a ${view.kind}.`);
  expect(view.partitioned).toBe(2);
  expect(view.axes.map(({ sizes }) => cellsOf(sizes).map(({ number }) => number))).toEqual([[3], [1, 0, 2], [2]]);
});

test("an error draws its operands, and gives its advice, under the user's names", async () => {
  const { result } = await stepsOf("const b = tf.ones([2, 3]), x = tf.ones([2]); tf.add(b, x)");
  const { exhibit, alignment, fix } = result.failure?.view ?? {};
  expect(exhibit.operands.map(({ name }) => name)).toEqual(["b", "x"]);
  expect(alignment.operands.map(({ name }) => name)).toEqual(["b", "x"]);
  expect(fix).toContain("make `x` a column with `tf.expandDims(x, 1)`");
});

test("a parameter's name is not used for one operand when it is the user's name for another", async () => {
  const { result } = await stepsOf("const x = tf.ones([2]); tf.add(tf.ones([2, 3], { dtype: 'float32' }), x)");
  expect(result.failure?.view.exhibit.operands.map(({ name }) => name)).toEqual(["argument 1", "x"]);
});

test.each([
  "tf.ragged.mapFlatValues(tf.square, rt)",
  "tf.mapFn((row) => row, rt)",
  "tf.cond(true, () => rt, () => rt)",
  "tf.data.Dataset.fromTensorSlices(rt)",
])("%s does not claim to come from no input", async (call) => {
  expect((await (await stepsOf(`${RT} ${call}`)).view()).origin).toBe("unfollowed");
});

test("a value of a ragged range comes from the bounds of its row", async () => {
  const steps = await stepsOf("const from = tf.constant([0, 5]); tf.ragged.range(from, 7)");
  expect(namesOf(await steps.origins([1, 1]))).toEqual(["from[1]=5", "7[]=7"]);
});
