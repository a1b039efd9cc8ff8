// Looking at a dataset, in a preview or a check, starts from what a fresh run has and changes nothing.
import { createSession } from "@rowsplit/notebook/session";
import { expect, test } from "vitest";
import { cellsOf, checkAll, host, logged, runPass } from "../../test/harness.ts";

const NUMBERS = `const g = (function* () { for (let n = 0; n < 500; n++) yield n === 300 ? [n] : n; })();`;
const OVER_G = `const ds = tf.data.Dataset.fromGenerator(() => g, { outputSignature: new tf.TensorSpec([], { dtype: "int32" }) });`;
const FIRST = "console.log(ds[Symbol.iterator]().next().value.toList())";

test.each([[[NUMBERS + OVER_G]], [[NUMBERS, OVER_G]]])(
  "a generator that exists already is whole for each look",
  async (above) => {
    const [session, cells] = [createSession(host), cellsOf([...above, FIRST])];
    const results = await runPass(session, cells);
    expect(results.at(-1)?.logs[0].text).toBe("0");
    const { id } = cells[above.length - 1];
    for (let again = 0; again < 2; again++) {
      expect((await checkAll(session, id, "ds")).failure?.view.message).toContain("element 300");
    }
    expect(await session.describe(id, "ds", {})).toEqual(results[above.length - 1].outputs.at(-1)?.view);
    expect(await session.describe(id, "ds", { compare: 2 })).toMatchObject({ comparison: { sample: 256 } });
    expect(await runPass(session, cells)).toEqual(results);
  },
);

test("a preview and a check leave a variable as it was, and see it as their cell left it", async () => {
  const counting = "const ds = tf.data.Dataset.range(3).map((x) => tf.zeros([tf.subtract(3, seen.assignAdd(1))]))";
  const session = createSession(host);
  const cells = cellsOf(["const seen = new tf.Variable(0)", counting, "console.log(seen.toList()); seen.assign(9);"]);
  const [first, , last] = await runPass(session, cells);
  expect(last.logs[0].text).toBe("0");
  expect((await checkAll(session, "cell-1", "ds")).progress).toMatchObject({ status: "ended", made: 3 });
  expect(await session.describe("cell-0", "seen", {})).toEqual(first.outputs[0].view);
});

test("editing a cell that changes a variable runs no cell above it again", async () => {
  const session = createSession(host);
  const adding = (n: number) =>
    cellsOf(["const v = new tf.Variable(1)", `v.assignAdd(${n});`, "console.log(v.toList())"]);
  const [before, after] = [await runPass(session, adding(1)), await runPass(session, adding(5))];
  expect([after[0] === before[0], after[2].logs[0].text]).toEqual([true, "6"]);
});

test("editing a cell that fills a table or adapts a layer takes that back", async () => {
  const session = createSession(host);
  const made = `const table = new tf.lookup.experimental.MutableHashTable("int32", "int32", 0);
    const layer = new tf.keras.layers.IntegerLookup(); layer.adapt([5]);`;
  await runPass(session, cellsOf([made, "table.insert([1], [2]); layer.adapt([7, 8]);"]));
  const [, { logs }] = await runPass(session, cellsOf([made, "console.log(table.size().toList(), layer(5).toList())"]));
  expect(logs[0].text).toBe("0 1");
});

test("a step shows a variable as the call left it", async () => {
  const session = createSession(host);
  await runPass(session, cellsOf(["const v = new tf.Variable(41); v.assignAdd(1); v.assign(77);"]));
  const step = JSON.stringify(await session.describeStep("cell-0", 2, {}));
  expect([step.includes("42"), step.includes("77")]).toEqual([true, false]);
});

test("a seed holds for the cells below it, and goes with its cell", async () => {
  const draw = "console.log(tf.random.uniform([]).toList())";
  expect(await logged("tf.random.setSeed(7)", draw)).toBe(await logged(`tf.random.setSeed(7); ${draw}`));
  expect(await logged("0", draw)).not.toBe(await logged("tf.random.setSeed(7)", draw));
});

test("what a generator does to `globalThis` in a preview is undone", async () => {
  const ds = `tf.data.Dataset.fromGenerator(function* () { globalThis.seen = 1; yield 1; }, { outputTypes: "int32" })`;
  expect(await logged(ds, "console.log(globalThis.seen)")).toBe("undefined");
});

test("a layer and a table are drawn as each cell left them", async () => {
  const cells = [
    "const layer = new tf.keras.layers.StringLookup(); layer",
    `layer.adapt(["b", "a", "a"]); layer(["a"]); layer`,
    `new tf.lookup.StaticHashTable(new tf.lookup.KeyValueTensorInitializer(["a"], [7]), -1)`,
  ];
  const results = await runPass(createSession(host), cellsOf(cells));
  expect(results.map(({ outputs }) => outputs.at(-1)?.view)).toMatchObject([
    { text: "StringLookup(no vocabulary yet)" },
    { kind: "table", columns: [{ cells: [{ label: "[UNK]" }, { label: "a" }, { label: "b" }] }] },
    { kind: "table", rows: 1, note: "Any other key → -1" },
  ]);
});
