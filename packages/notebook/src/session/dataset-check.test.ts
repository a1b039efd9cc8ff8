import { checkReportSchema } from "@rowsplit/notebook";
import { createSession } from "@rowsplit/notebook/session";
import * as v from "valibot";
import { expect, test } from "vitest";
import { cellsOf, checkAll, host, runPass } from "../../test/harness.ts";

const numbersIn = (path: string) => `new tf.data.TextLineDataset("${path}").map((line) => tf.strings.toNumber(line))`;

async function sessionWith(text: string, source: string) {
  const session = createSession(host);
  await session.openFiles([{ name: "data/n.txt", bytes: new TextEncoder().encode(text) }]);
  const [result] = await runPass(session, cellsOf([source]));
  return { session, result };
}

async function downloaded(session, file?: string): Promise<string> {
  const pieces = [];
  for (;;) {
    const piece = await session.checkPiece("cell-0", "", file, pieces.length === 0);
    if (piece === null) return Buffer.concat(pieces).toString();
    pieces.push(Buffer.from(piece));
  }
}

test("a check's bad lines can be listed, left out of a copy, and found among the open files", async () => {
  const path = "/home/someone/data/n.txt";
  const { session } = await sessionWith(`${"1\n".repeat(50)}x\n2\ny\n`, numbersIn(path));
  const { progress, failure } = v.parse(checkReportSchema, await checkAll(session, "cell-0", ""));
  expect(progress).toMatchObject({
    status: "failed",
    read: 53,
    unit: "line",
    bad: 2,
    files: [{ file: path, count: 2 }],
  });
  expect(failure?.view.pipeline?.places).toEqual([{ file: path, record: 50, unit: "line" }]);
  expect(await downloaded(session, path)).toBe(`${"1\n".repeat(50)}2\n`);
  expect((await downloaded(session)).match(/n\.txt,,\d+/g)).toEqual(["n.txt,,51", "n.txt,,53"]);
  expect(await session.fileOrigin("cell-0", path)).toEqual({ name: "data/n.txt", isWritten: false });
  expect(await session.fileOrigin("cell-0", "other")).toBeUndefined();
});

test("a file that a cell wrote over an open one is told from it", async () => {
  const { session } = await sessionWith("1", 'tf.io.writeFile("data/n.txt", "x")');
  expect(await session.fileOrigin("cell-0", "./data/n.txt")).toEqual({ name: "data/n.txt", isWritten: true });
});

test("no copy is offered where the pipeline is at fault", async () => {
  const { session } = await sessionWith("a\nb\nc\nd\n", numbersIn("data/n.txt"));
  const { progress } = await checkAll(session, "cell-0", "");
  expect(progress).toMatchObject({ causes: [{ verdict: "pipeline", count: 4 }], files: [] });
});

test("a preview shows the first errors that ignoreErrors hides", async () => {
  const { result } = await sessionWith("1\nx\n2\n", `${numbersIn("data/n.txt")}.ignoreErrors()`);
  expect(result.outputs[0].view).toMatchObject({ hidden: [{ places: [{ record: 1 }] }] });
});
