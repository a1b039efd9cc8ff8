import * as tf from "@rowsplit/core";
import { failureNotebook } from "@rowsplit/notebook";
import { createSession } from "@rowsplit/notebook/session";
import { expect, test } from "vitest";
import { cellsOf, checkAll, host, runPass } from "../../test/harness.ts";

const writer = new tf.io.TFRecordWriter();
for (let at = 0; at < 100; at++) {
  const ids = at === 70 ? [1, 2] : [1, 2, 3];
  writer.write(
    new tf.TfExampleBuilder().addIntsFeature("ids", ids).addBytesFeature("who", `user ${at}`).example.serialize(),
  );
}
const records = writer.close();
const FILES = [
  { name: "a\nb.tfrecord", bytes: records },
  { name: "cut.tfrecord", bytes: records.subarray(0, -3) },
];
const RECORDS = 'new tf.data.TFRecordDataset("a\\nb.tfrecord")';
const RAGGED = `${RECORDS}.map((r) => tf.io.parseSingleExample(r, { ids: new tf.io.RaggedFeature("int64") }))`;

async function shared(source: string, cause = 0) {
  const session = createSession(host);
  await session.openFiles(FILES);
  const [result] = await runPass(session, cellsOf([source]));
  const { failure } = result;
  const refusal = failure
    ? { ...failure.view, code: failure.pipelineCode }
    : (await checkAll(session, "cell-0", "")).progress.causes[cause];
  const attempts = await session.reproduce("cell-0", failure ? undefined : { key: "", cause });
  const made = await failureNotebook(attempts, refusal, "typescript", createSession(host));
  return { ...made, text: made?.notebook.cells.map((cell) => cell.source).join("\n") };
}

test.each([
  [
    "a parse",
    `${RECORDS}.map((r) => tf.io.parseSingleExample(r, { ids: new tf.io.FixedLenFeature([3], "int64") }))`,
    "parseSingleExample",
  ],
  [
    "a batched parse",
    `${RECORDS}.batch(8, { dropRemainder: true }).map((r) => tf.io.parseExample(r, { ids: new tf.io.FixedLenFeature([3], "int64") }))`,
    "batch(2)",
  ],
  ["a batch", `${RAGGED}.batch(8, { dropRemainder: true })`, "ds.batch(8)"],
  ["a later op", `${RAGGED}.map(({ ids }) => tf.reshape(tf.add(ids.get("0:"), 1), [3]))`, "tf.add("],
  ["a filter in a loop", `for (const x of ${RAGGED}.filter(({ ids }) => tf.equal(ids.get(2), 3))) x;`, "get(2)"],
])("%s fails again on one good element and the bad one", async (_, source, code) => {
  const { failsAlike, data, text } = await shared(source);
  expect([failsAlike, data.outputs.map(({ key }) => key)]).toEqual([true, ["good", "bad"]]);
  expect(text).toContain(code);
  expect(text).toContain('record 70 of "a\\nb.tfrecord"');
});

test("a stage of an inner dataset fails again as it was written", async () => {
  const { failsAlike, text } = await shared(
    "tf.data.Dataset.range(2).flatMap((n) => tf.data.Dataset.range(4).map((m) => tf.range(tf.add(m, n))).batch(3))",
  );
  expect([failsAlike, text]).toEqual([true, expect.stringContaining("ds.batch(3)")]);
});

test("a call in a branch fails again by itself", async () => {
  const { failsAlike, text } = await shared(
    `${RAGGED}.map(({ ids }) => tf.cond(tf.greater(tf.size(ids), 0), () => tf.reshape(ids, [3]), () => ids))`,
  );
  expect([failsAlike, text]).toEqual([true, expect.stringContaining("tf.reshape(element, [3])")]);
});

test("large tensors are left out where only their shapes matter", async () => {
  const { failsAlike, text } = await shared("tf.data.Dataset.range(90, 99).map((n) => tf.fill([n, 100], 7)).batch(2)");
  expect([failsAlike, text]).toEqual([true, expect.stringContaining("tf.zeros([90, 100]")]);
});

test("a damaged file is carried as its last sound record and the damage", async () => {
  const { failsAlike, text } = await shared(
    'tf.data.Dataset.listFiles("cut*").flatMap((name) => new tf.data.TFRecordDataset(name))',
  );
  expect(failsAlike).toBe(true);
  expect(text.length).toBeLessThan(700);
});

test("where the user's own function refuses, only the elements are carried, and that is said", async () => {
  const { failsAlike, text } = await shared(
    'tf.data.Dataset.range(3).map((n) => tf.pyFunction((x) => { if (x.toList() === 1) throw new Error("no"); return x; }, [n], "int64"))',
  );
  expect([failsAlike, text]).toEqual([false, expect.stringContaining("could not be carried")]);
});

test("each cause of a check is shared with its own elements", async () => {
  const texts = `tf.data.Dataset.fromTensorSlices([...Array(50).fill("1"), "x", "0"])`;
  const source = `${texts}.map((text) => tf.floordiv(1, tf.strings.toNumber(text, { outType: "int32" })))`;
  const [first, second] = [await shared(source), await shared(source, 1)];
  expect([first.failsAlike, second.failsAlike]).toEqual([true, true]);
  expect(first.text).toMatch(/bad = .*"x"/);
  expect(second.text).toMatch(/bad = .*"0"/);
});
