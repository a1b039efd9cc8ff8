import { createSession } from "@rowsplit/notebook/session";
import fc from "fast-check";
import { expect, test } from "vitest";
import { editSeries, runEdits } from "../../test/edits.ts";
import { cellsOf, host, runPass } from "../../test/harness.ts";

/** Which cells of the second notebook were not run again. */
async function reused(before: string[], after: string[]): Promise<boolean[]> {
  const session = createSession(host);
  const first = await runPass(session, cellsOf(before));
  return (await runPass(session, cellsOf(after))).map((result, index) => result === first[index]);
}

test("editing a cell below a tensor of 10 million values does not build it again", async () => {
  const above = ["const size = () => [1e7]", "const options = { dtype: 'int8' }, big = tf.zeros(size(), options)"];
  expect(await reused([...above, "big.shape"], [...above, "big.dtype"])).toEqual([true, true, false]);
});

test("below an edit, only the cells that depend on it run again", async () => {
  const below = ["const b = tf.constant(2)", "a + 1", "b.shape"];
  expect(await reused(["const a = 1", ...below], ["const a = 2", ...below])).toEqual([false, true, false, true]);
});

test("a list that the edited cell may have changed is made again", async () => {
  expect(await reused(["const a = []", "a.push(1)"], ["const a = []", "a.push(2)"])).toEqual([false, false]);
});

test("another window is given at once, unless a cell below may have changed the value", async () => {
  const session = createSession(host);
  await runPass(session, cellsOf(["const list = [1], tensor = tf.constant(list)", "list.push(2)"]));
  expect(await session.describe("cell-0", "tensor", {})).toBeDefined();
  expect(await session.describe("cell-0", "list", {})).toBeUndefined();
});

const TEMPLATES: ((x: string, y: string, n: number) => string)[] = [
  (x, _, n) => `let ${x} = ${n}`,
  (x, _, n) => `const ${x} = [${n}]`,
  (x, _, n) => `const ${x} = tf.constant([${n}])`,
  (x, y) => `const ${x} = ${y}`,
  (x, y) => `let ${x} = [${y}]`,
  (x, y) => `const ${x} = tf.tuple(${y}, [])`,
  (x, y) => `const ${x} = () => ${y}`,
  (x, y) => `function ${x}() { return ${y} = [${y}] }`,
  (x) => `const ${x} = ((count) => () => ++count)(0)`,
  (x) => `var ${x} = Math.random()`,
  (x) => `const ${x} = Math.random`,
  (x, _, n) => `${x} = ${n}`,
  (x, _, n) => `${x}?.push?.(${n})`,
  (x, y) => `${x}?.push?.(${y})`,
  (x, _, n) => `${x}?.at?.(-1)?.push?.(${n})`,
  (x) => `console.log(typeof ${x} === "function" ? ${x}() : ${x})`,
  (x) => `console.log(typeof ${x})`,
  (x) => `await ${x}`,
  (x, _, n) => `globalThis.${x} = ${n}`,
  (x) => `const ${x} = [`,
  () => "throw 'no'",
];

const RESOURCE_TEMPLATES: typeof TEMPLATES = [
  (x, _, n) => `const ${x} = new tf.Variable(${n})`,
  (x, y) => `${x}.assignAdd(tf.add(${y}, 1))`,
  (x) => `console.log(${x}.toList())`,
  (x) => `var ds = tf.data.Dataset.range(2).map(() => ${x}.assignAdd(1))`,
  (x) =>
    `var g = Array.from({ length: 30 }, (_, n) => n + ${x}.toList()).values(); var ds = tf.data.Dataset.fromGenerator(() => g, { outputTypes: "int32" })`,
  (_, __, n) => `const shuffled = ds.shuffle(4, { seed: ${n} })`,
  () => "console.log([...ds.take(2)].join())",
  () => "console.log([...shuffled.take(2)].join())",
  (_, __, n) => `tf.random.setSeed(${n})`,
  () => "tf.random.uniform([])",
  (x, _, n) => `table.insert([${n}], [${x}])`,
  (_, __, n) => `layer.adapt([${n}, ${n + 1}])`,
  () => "console.log(table.size(), layer.getVocabulary())",
  () => `var ds = tf.data.Dataset.range(3).map((n) => [layer(n), table.lookup(tf.cast(n, "int32"))])`,
];

test("after any series of edits, resources are as in a fresh run", async () => {
  const top = [
    "const a = new tf.Variable(0), b = new tf.Variable(1), c = a",
    `const table = new tf.lookup.experimental.MutableHashTable("int32", "int32", -1)`,
    "const layer = new tf.keras.layers.IntegerLookup(); layer.adapt([2])",
    "const ds = tf.data.Dataset.range(3)",
  ];
  const endsAsFresh = fc.asyncProperty(editSeries(RESOURCE_TEMPLATES, ";\n", top), async (edits) => {
    for (const { cells, results } of await runEdits(createSession(host), edits)) {
      expect(results).toEqual(await runPass(createSession(host), cells));
    }
  });
  await fc.assert(endsAsFresh, { seed: 3, numRuns: 25 });
}, 60_000);

test("after any series of edits, the notebook shows what a fresh run would", async () => {
  const series = editSeries(TEMPLATES, ";\n", ["let a = [], b = 1", "const c = [[]]"]);
  const endsAsFresh = fc.asyncProperty(series, async (edits) => {
    for (const { cells, results } of await runEdits(createSession(host), edits)) {
      expect(results).toEqual(await runPass(createSession(host), cells));
    }
  });
  await fc.assert(endsAsFresh, { seed: 3, numRuns: 200 });
});
