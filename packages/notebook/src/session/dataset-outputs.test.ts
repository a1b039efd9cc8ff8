import { applyFix, type CheckReport, checkReportSchema, type Fix } from "@rowsplit/notebook";
import { createSession } from "@rowsplit/notebook/session";
import * as v from "valibot";
import { expect, test } from "vitest";
import { cellsOf, failureOf, host, logged, runFresh, runPass } from "../../test/harness.ts";

const ROWS = "tf.data.Dataset.range(1, 5).map((n) => tf.range(n))";
const badAt = (index: number) =>
  `tf.data.Dataset.range(60000).map((n) => tf.zeros([tf.cast(tf.equal(n, ${index}), "int32")])).batch(32)`;

test.each([`${ROWS}.batch(2)`, `for (const batch of ${ROWS}.batch(2).prefetch(1));`])(
  "%s fails the cell at the batch, and each fix cures it",
  async (source) => {
    expect(await failureOf(source)).toMatchObject({ kind: "thrown", underlined: "batch(2)" });
    const fixes = (await runFresh(source))[0].failure?.fixes ?? [];
    expect(fixes).toHaveLength(2);
    for (const fix of fixes) expect((await runFresh(applyFix(source, fix)?.source ?? "?"))[0].failure).toBeUndefined();
  },
);

test("a call in an earlier cell is blamed and fixed there", async () => {
  const first = `const holder = [${ROWS}.batch(2)];`;
  const [above, { failure }] = await runFresh(first, "[...holder[0]]");
  expect([above.failure, failure?.elsewhere?.cellId]).toEqual([undefined, "cell-0"]);
  expect(applyFix(first, failure?.fixes?.[0] as Fix)?.source).toContain(".paddedBatch(2)");
});

test("an op that fails inside a map is the one underlined", async () => {
  expect((await failureOf(`${ROWS}.map((row) => tf.reshape(row, [1]))`)).underlined).toBe("tf.reshape(row, [1])");
});

test("a generator that throws while it is drawn fails the cell", async () => {
  const source = `tf.data.Dataset.fromGenerator(function* () { throw new Error("no rows"); }, { outputTypes: "int32" })`;
  expect((await failureOf(source)).message).toContain("no rows");
});

test("datasets of one chain are drawn once", async () => {
  const [{ outputs }] = await runFresh("const a = tf.data.Dataset.range(3), b = a.skip(1), c = b.batch(2);");
  expect(outputs.map(({ view }) => view.kind === "dataset" && view.partOf)).toEqual(["c", "c", undefined]);
});

test("a failure that only a longer preview meets reaches the page through the next pass", async () => {
  const [session, [cell]] = [createSession(host), cellsOf([badAt(300)])];
  expect((await runPass(session, [cell]))[0].failure).toBeUndefined();
  expect(await session.describe(cell.id, "", { lines: 12 })).toBeUndefined();
  const [{ failure }] = await runPass(session, [{ ...cell, requests: new Map([["", { lines: 12 }]]) }]);
  expect(failure?.view.pipeline?.elements[1].index).toBe(300);
});

test("a check finds a bad element at index 50,000", { timeout: 60_000 }, async () => {
  const session = createSession(host);
  await runPass(session, cellsOf([badAt(50_000)]));
  let report: CheckReport | undefined;
  do report = v.parse(checkReportSchema, await session.check("cell-0", "", report === undefined));
  while (report.progress.status === "paused");
  expect(report.failure?.view.pipeline?.elements.map(({ index }) => index)).toEqual([49_984, 50_000]);
  expect(report.progress).toMatchObject({ share: 1, bad: 1 });
});

test("spreading an endless dataset is refused, but a loop that can be stopped reads on", {
  timeout: 60_000,
}, async () => {
  expect((await failureOf("[...tf.data.Dataset.counter()]")).message).toContain("never ends");
  const loop = "let n = 0; for (const x of tf.data.Dataset.counter()) if (++n === 2000000) break; console.log(n)";
  expect(await logged(loop)).toBe("2000000");
});

test("spreading an endless dataset of large elements is refused before it fills the memory", async () => {
  expect((await failureOf("[...tf.data.Dataset.counter().map((n) => tf.fill([1e6], n))]")).message).toContain("512 MB");
});

test("a traced call with several results is blamed itself, in the user's names", async () => {
  const source = `tf.data.Dataset.fromTensors("x").map((line) => tf.io.decodeCsv(line, [[0]]))`;
  expect(await failureOf(source)).toMatchObject({ underlined: "tf.io.decodeCsv(line, [[0]])" });
  expect((await runFresh(source))[0].failure?.view.exhibit?.operands[0].name).toBe("line");
});
