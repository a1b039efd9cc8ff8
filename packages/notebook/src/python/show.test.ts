import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runPython } from "../../test/python.ts";

test("rowsplit.show draws its argument once, by its own text", async () => {
  const [result] = await runPython("import rowsplit\nrowsplit.show(tf.ragged.constant([[1], []]))");
  expect(result.outputs.map(({ expression, view }) => [expression, view.kind])).toEqual([
    ["tf.ragged.constant([[1], []])", "ragged"],
  ]);
});

test("a check lists bad elements by file and record", async () => {
  const [result] = await runPython(`import rowsplit
open("n.txt", "w").write("1\\n" * 30 + "x\\n2\\n")
print(rowsplit.show(tf.data.TextLineDataset("n.txt").map(tf.strings.to_number), check=True).bad_elements[0][:4])`);
  const lines = result.logs.map(({ text }) => text);
  expect(lines[0]).toBe("Checked. Read 32, of which 1 bad.");
  expect(lines[1]).toContain('`map` failed on element 30 (line 31 of "n.txt")');
  expect(lines[2]).toBe("('map', 30, 'n.txt', 30)");
});

test("it has the parameters that it has in real Python", () => {
  const read = (path: string) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
  const parametersIn = (path: string) => /def show\(\s*(.*?)\s*\) ->/s.exec(read(path))?.[1];
  const own = parametersIn("python/py/_rowsplit/aside/shown.py");
  expect(own).toContain("check: bool");
  expect(parametersIn("widget/src/rowsplit/__init__.py")).toBe(own);
});
