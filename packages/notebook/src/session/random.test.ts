import type { CellResult } from "@rowsplit/notebook";
import { createSession } from "@rowsplit/notebook/session";
import fc from "fast-check";
import { expect, test } from "vitest";
import { editSeries, runEdits } from "../../test/edits.ts";
import { cellsOf, checkAll, host, logged, runPass } from "../../test/harness.ts";
import { createPythonSession, runPython } from "../../test/python.ts";

const logOf = ({ logs }: CellResult): string => logs.map(({ text }) => text).join("\n");

test("a seed holds for the cells below it, whose pictures use up nothing", async () => {
  const loop = "print([int(n) for n in ds])";
  const cells = ["tf.random.set_seed(42)", "ds = tf.data.Dataset.range(10).shuffle(4, seed=7)", loop, "ds", loop];
  const logs = (await runPython(...cells, "print(tf.random.uniform([]).numpy())")).map(logOf).filter(Boolean);
  // What TensorFlow prints.
  expect(logs).toEqual(["[1, 0, 2, 5, 4, 6, 3, 7, 8, 9]", "[0, 4, 5, 2, 3, 8, 1, 6, 7, 9]", "0.6645621"]);
});

test.each(["tf.random.setSeed(1)", ""])(
  "after %j, Check all finds the fault that the next loop meets",
  async (seed) => {
    const source = `const ds = tf.data.Dataset.range(400).shuffle(400)
    .map((x) => tf.gather([0], tf.cast(tf.equal(tf.add(x, tf.random.uniform([], { maxval: 2, dtype: "int64" })), 0), "int32")))
    .concatenate(tf.data.Dataset.range(1).map((x) => tf.gather([0], tf.add(x, 1))))`;
    const session = createSession(host);
    await runPass(session, cellsOf([seed, source]));
    const { failure } = await checkAll(session, "cell-1", "ds");
    const loop = "let n = 0; try { for (const _ of ds) n++ } catch {} console.log(n)";
    expect(failure?.view.message).toContain(`failed on element ${await logged(seed, source, loop)} `);
  },
);

const TEMPLATES: ((x: string, y: string, n: number) => string)[] = [
  (_, __, n) => `tf.random.set_seed(${n})`,
  () => "print(tf.random.uniform([]))",
  () => "print(tf.random.normal([], seed=1))",
  (x) => `${x} = tf.data.Dataset.range(4).shuffle(4)`,
  (x, y) => `${x} = ${y}.map(lambda n: n + tf.random.uniform([], 0, 99, tf.int64))`,
  (x, y) => `${x} = ${y}.cache()`,
  (x, y) => `${x} = tf.data.Dataset.sample_from_datasets([${x}, ${y}], rerandomize_each_iteration=True).take(4)`,
  (x) => `print([int(n) for n in ${x}])`,
  (x) => `steps = iter(${x})`,
  () => "print(next(steps))",
  () => "print(draw(), tf.random.get_global_generator().normal([]))",
];

test("after any series of edits, seeds and sequences are as in a fresh run", async () => {
  const top = [
    "a = b = c = tf.data.Dataset.range(4).shuffle(4, seed=1)",
    "draw = tf.function(lambda: tf.random.normal([], seed=2))",
  ];
  const endsAsFresh = fc.asyncProperty(editSeries(TEMPLATES, "\n", top), async (edits) => {
    for (const { cells, results } of await runEdits(createPythonSession(), edits)) {
      const shown = (all: unknown) => JSON.stringify(all).replace(/ at 0x[\da-f]*/g, "");
      expect(shown(results)).toBe(shown(await runPass(createPythonSession(), cells)));
    }
  });
  await fc.assert(endsAsFresh, { seed: 5, numRuns: 6 });
}, 120_000);
