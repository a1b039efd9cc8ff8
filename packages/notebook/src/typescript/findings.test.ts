import { applyFix } from "@rowsplit/notebook";
import { expect, test } from "vitest";
import { runFresh } from "../../test/harness.ts";

// The rules are the same in both languages, and are tested in Python. These are the parts that are TypeScript's own.
async function findingsIn(source: string) {
  const [{ outputs, failure }] = await runFresh(source);
  expect(failure).toBeUndefined();
  return outputs.flatMap(({ view }) => view.findings ?? []);
}

const ONES = "tf.data.Dataset.fromTensors(tf.ones([4, 4, 3]))";

test.each([
  [1, `${ONES}.map((x) => (Math.random() < 0.5 ? tf.negative(x) : x))`],
  [0, `${ONES}.map((x) => tf.pyFunction((y) => tf.add(y, Math.random()), [x], "float32"))`],
  [0, `${ONES}.map((x) => tf.image.randomFlipUpDown(x, { seed: Math.floor(Math.random() * 1000) }))`],
  [0, `${ONES}.map((x) => new tf.keras.layers.RandomFlip()(tf.add(x, tf.random.normal([]))))`],
])("%i random numbers are frozen in %s", async (frozen, source) => {
  expect((await findingsIn(source)).map(({ code }) => code)).toEqual(Array(frozen).fill("frozen-random"));
});

test.each([
  [
    "const d = tf.data.Dataset.range(9).shuffle(9); const a = d.take(6); d.skip(6)",
    "{ reshuffleEachIteration: false }",
  ],
  ["tf.data.Dataset.range(3).batch(8, { dropRemainder: true })", "{ dropRemainder: false }"],
  [`${ONES}.map((x) => tf.cast(tf.multiply(x, 300), "uint8"))`, "tf.saturateCast("],
])("the fix of %s cures it", async (source, written) => {
  const fixed = applyFix(source, (await findingsIn(source))[0].remedy.fix).source;
  expect(fixed).toContain(written);
  expect(await findingsIn(fixed)).toEqual([]);
});
