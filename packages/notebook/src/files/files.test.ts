import { createSession } from "@rowsplit/notebook/session";
import { expect, test } from "vitest";
import { cellsOf, failureOf, host, logged, runPass } from "../../test/harness.ts";

const write = (text: string, name = "out") =>
  `{ const writer = new tf.io.TFRecordWriter("${name}"); writer.write("${text}"); writer.close(); }`;
const READ = 'for (const record of new tf.data.TFRecordDataset("out")) console.log(record.toList());';

test("a cell reads an opened file by its name", async () => {
  const session = createSession(host);
  await session.openFiles([{ name: "a.txt", bytes: new TextEncoder().encode("x\ny\n") }]);
  const [{ logs }] = await runPass(session, cellsOf(['console.log(tf.io.readLines("a.txt").toList().join("+"))']));
  expect(logs[0].text).toBe("x+y");
});

test("a written file is listed by its own cell, and can be fetched", async () => {
  const session = createSession(host);
  const results = await runPass(session, cellsOf([write("abc"), READ]));
  expect(results.map(({ files }) => files)).toEqual([[{ name: "out", size: 19 }], undefined]);
  expect((await session.writtenBytes("cell-0", "out"))?.subarray(12, 15)).toEqual(new TextEncoder().encode("abc"));
  expect(await session.writtenBytes("cell-0", "other")).toBeUndefined();
});

test("a reader runs again when the cell that writes its file changes, or stops writing", async () => {
  const session = createSession(host);
  const readAfter = async (source: string) => (await runPass(session, cellsOf([source, READ])))[1];
  expect((await readAfter("1")).failure?.view.name).toBe("NotFoundError");
  expect((await readAfter(write("old"))).logs[0].text).toBe("old");
  expect((await readAfter(write("new"))).logs[0].text).toBe("new");
  expect((await readAfter("1")).failure?.view.name).toBe("NotFoundError");
});

test("a cell never sees what a cell below it wrote in an earlier pass", async () => {
  const session = createSession(host);
  await runPass(session, cellsOf(["1", write("abc")]));
  const [first] = await runPass(session, cellsOf([READ, write("abc")]));
  expect(first.failure?.view.name).toBe("NotFoundError");
});

test("a dataset is drawn from the file as its own cell left it", async () => {
  const session = createSession(host);
  await runPass(session, cellsOf([write("early"), 'const d = new tf.data.TFRecordDataset("out");', write("late")]));
  expect(JSON.stringify(await session.describe("cell-1", "d", {}))).toContain("early");
});

test("the last write of a name wins", async () => {
  expect(await logged(write("a"), write("b"), READ)).toBe("b");
});

test("names and numbers of files beyond what the page accepts are refused in the cell", async () => {
  expect((await failureOf(write("a", "n".repeat(256)))).message).toContain("1 to 255 characters");
  const many = "for (let i = 0; i <= 100; i++) new tf.io.TFRecordWriter(String(i)).close();";
  expect((await failureOf(many)).message).toContain("at most 100 files");
});
