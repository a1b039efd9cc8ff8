import { expect, test } from "vitest";
import { cellsOf, runPass } from "../../test/harness.ts";
import { createPythonSession } from "../../test/python.ts";

/** What the last cell prints, or the class of its error, or that it set something aside. */
async function outcomeOf(session, sources) {
  const { logs, failure, setAside } = (await runPass(session, cellsOf(sources))).at(-1);
  return failure?.view.name ?? (setAside ? "set aside" : logs[0].text);
}

test.each([
  ["a.txt", ['text = open("a.txt").read()', "print(text[-1])"], "FileNotFoundError"],
  ["helpers.py", ["import helpers", "print(helpers.x)"], "set aside"],
  ["tools/helpers.py", ["from tools import helpers", "print(helpers.x)"], "set aside"],
  ["src/helpers.py", ['import sys; sys.path.append("src"); import helpers', "print(helpers.x)"], "set aside"],
])("one session sees %s as it is opened, replaced and closed", async (name, sources, missing) => {
  const session = createPythonSession();
  const seen = [];
  for (const text of [undefined, "x = 1", "x = 2", undefined]) {
    await session.openFiles(text ? [{ name, bytes: new TextEncoder().encode(text) }] : []);
    seen.push(await outcomeOf(session, text ? sources : sources.slice(0, 1)));
  }
  expect(seen).toEqual([missing, "1", "2", missing]);
});

test("a module that a cell writes is imported anew when that cell changes", async () => {
  const session = createPythonSession();
  const printed = (x) =>
    outcomeOf(session, [`with open("made.py", "w") as f: f.write("x = ${x}")`, "import made", "print(made.x)"]);
  expect([await printed(1), await printed(2)]).toEqual(["1", "2"]);
});
