import { readFileSync } from "node:fs";
import { bytesSource, cellSource, readContents } from "@rowsplit/core/internal";
import { expect, test } from "vitest";
import { cellsOf, runPass } from "../../test/harness.ts";
import { createPythonSession } from "../../test/python.ts";

const SHOW = `def show(value):
    if isinstance(value, tf.data.Dataset): return [show(element) for element in value]
    if isinstance(value, dict): return {key: show(inner) for key, inner in value.items()}
    if isinstance(value, tf.RaggedTensor): return value.to_list()
    return value.numpy().tolist() if value.shape.rank else value.numpy()
assert rows == "mine"
print(show(a))`;
const ARRAYS = readFileSync(new URL("../../../core/test/files/made/arrays.npz", import.meta.url));
const session = createPythonSession();

// Each expected line is what the cell prints on TensorFlow.
test.each([
  ["a.csv", "n;s\n1;NA\nNA;x\n", "[{'n': [1.0, nan], 's': [b'NA', b'x']}]"],
  ["in/a.csv", 'Title\n\nn;x;s\n1;1,5;"a;b"\n;;\n2;;c\n', "[{'n': [1, 2], 'x': [1.5, nan], 's': [b'a;b', b'c']}]"],
  ["a.jsonl", '{"s": "a", "o": {"l": [1]}}\n\n{"s": NaN}', "{'s': [[b'a'], []], 'o': {'l': [[1], []]}}"],
  ["a.json", '{\n "n": [1, 2]\n}\n{\n "n": [3, 4]\n}', "{'n': [[1, 2], [3, 4]]}"],
  ["a.txt", "\ufeffa\rb", "[b'a', b'b']"],
  [
    "a.npz",
    ARRAYS,
    "{'big': [1, -2, 300], 'fortran': [[0.0, 1.0, 2.0], [3.0, 4.0, 5.0]], 'half': [0.5, -2.0], 'flag': np.True_, 'words': [b'\\xc3\\xa9\\xf0\\x9f\\x98\\x80', b'']}",
  ],
])("the Python cell for %s needs only TensorFlow, and gives the file's values", async (name, contents, expected) => {
  const bytes = new Uint8Array(Buffer.from(contents));
  const cell = cellSource(readContents(bytesSource(bytes), name).code, name, "python");
  expect(cell).not.toContain("rowsplit");
  await session.openFiles([{ name, bytes }]);
  const results = await runPass(session, cellsOf(['rows = "mine"', cell, SHOW]));
  expect(results.map(({ failure, logs }) => failure ?? logs[0]?.text)).toEqual([undefined, undefined, expected]);
});
