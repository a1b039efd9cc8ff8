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
  expect(results.map(({ files }) => files)).toEqual([{ listed: [{ name: "out", size: 19 }], omitted: 0 }, undefined]);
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

test("a cell may write more files than are listed, and the rest are counted", async () => {
  const many = 'for (let i = 0; i < 130; i++) tf.io.writeFile("many/" + i, "");';
  const [{ files }] = await runPass(createSession(host), cellsOf([many]));
  expect([files?.listed.length, files?.listed[0].name, files?.omitted]).toEqual([100, "many/0", 30]);
  expect((await failureOf(write("a", "n".repeat(256)))).message).toContain("the limit is 255");
});

test("an opened file that a cell removed is back once that cell is gone", async () => {
  const session = createSession(host);
  await session.openFiles([{ name: "in/a.txt", bytes: new Uint8Array(1) }]);
  const list = 'console.log(tf.io.gfile.listdir("in").length)';
  const countAfter = async (source: string) => (await runPass(session, cellsOf([source, list])))[1].logs[0].text;
  expect([await countAfter('tf.io.gfile.remove("in/a.txt")'), await countAfter("1")]).toEqual(["0", "1"]);
});
