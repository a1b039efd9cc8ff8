import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { NotebookCell } from "../document/notebook.ts";
import { type ExportFormat, type ExportOptions, exportNotebook, importNotebook, MAX_IMPORT_BYTES } from "./index.ts";

const code = (source: string): NotebookCell => ({ kind: "code", source });
const text = (source: string): NotebookCell => ({ kind: "markdown", source });
const bytes = (given: string | Uint8Array) => (typeof given === "string" ? new TextEncoder().encode(given) : given);
const ipynb = (cells: unknown, more = {}) => JSON.stringify({ nbformat: 4, metadata: {}, cells, ...more });

function cellsOf(name: string, contents: string | Uint8Array): NotebookCell[] {
  const imported = importNotebook(name, bytes(contents));
  if (!imported.ok) throw new Error(imported.problem);
  return imported.notebook.cells;
}

function exported(cells: NotebookCell[], format: ExportFormat = "py", options?: ExportOptions) {
  return exportNotebook({ language: "python", cells }, format, options);
}

describe("import", () => {
  test("NaN and Infinity in an output do not keep a notebook from opening", () => {
    const source = 'x = "NaN" or -Infinity';
    const saved = ipynb([{ cell_type: "code", source, outputs: [{ data: { "application/json": "HERE" } }] }]);
    expect(cellsOf("a.ipynb", saved.replace('"HERE"', "[NaN, Infinity, -Infinity]"))).toEqual([code(source)]);
  });

  test("a Jupyter notebook keeps its sources, and says what it lost", () => {
    const cells = [
      { cell_type: "markdown", source: ["# Title\r\n", "Text"], attachments: { "a.png": {} } },
      { cell_type: "code", source: "x = 1", outputs: [{ output_type: "stream" }] },
      { cell_type: "raw", source: "``` *raw*" },
    ];
    expect(importNotebook("a.ipynb", bytes(`\ufeff${ipynb(cells)}`))).toEqual({
      ok: true,
      notebook: { language: "python", cells: [text("# Title\nText"), code("x = 1"), text("````\n``` *raw*\n````")] },
      notes: [expect.stringContaining("images"), expect.stringContaining("outputs"), expect.stringContaining("raw")],
    });
  });

  test.each([
    ["a.ipynb", "", "it is empty"],
    ["a.ipynb", ipynb([]).slice(0, -2), "damaged or cut short"],
    ["a.ipynb", "<!DOCTYPE html>", "a web page"],
    ["a.ipynb", "{\n<<<<<<< HEAD\n", "merge conflict"],
    ["a.ipynb", "[1]", "no Jupyter notebook"],
    ["a.ipynb", ipynb([], { nbformat: 3 }), "format 3"],
    ["a.ipynb", ipynb([], { metadata: { kernelspec: { name: "ir", language: "R" } } }), "its code is in R,"],
    ["a.ipynb", ipynb({}), 'no list of "cells"'],
    ["a.ipynb", ipynb([{ cell_type: "code", source: "" }, { cell_type: "code" }]), "cell 2 needs"],
    ["a.py", "# %%\nx\n".repeat(501), "it has 501 cells"],
    ["a.py", "x".repeat(2_000_001), "at most 2 MB"],
    ["a.py", new Uint8Array([0x78, 0xe9, 0x0a]), "on line 1, some bytes are not UTF-8"],
    ["a.ipynb", new Uint8Array(MAX_IMPORT_BYTES + 1), "larger than 50 MB"],
  ])("refusal %# names the file and the cause", (name, contents, cause) => {
    const imported = importNotebook(name, bytes(contents));
    expect(imported).toEqual({ ok: false, problem: expect.stringContaining(cause) });
    expect(imported).toMatchObject({ problem: expect.stringContaining(name) });
  });

  test("a script is cut at its markers, but not inside a string", () => {
    const script =
      'import os\n\n#%% Load\ns = """\n# %%\n"""\n# %% [markdown]\n# # Head\n#\n# Text\ny = 2\n# In[3]:\n\nz\n';
    expect(cellsOf("a.py", script.replaceAll("\n", "\r\n"))).toEqual([
      code("import os"),
      code('# Load\ns = """\n# %%\n"""'),
      text("# Head\n\nText"),
      code("y = 2"),
      code("z"),
    ]);
    expect(cellsOf("A.PY", "x = 1\n\n\ny = 2\n")).toEqual([code("x = 1\n\n\ny = 2")]);
  });

  test("a script is read in the encoding that it names or marks", () => {
    const latin = Uint8Array.from("# -*- coding: latin-1 -*-\n'é'", (character) => character.charCodeAt(0));
    expect(cellsOf("a.py", latin)[0].source).toContain("'é'");
    expect(cellsOf("a.py", new Uint8Array([0xff, 0xfe, 0xe9, 0]))).toEqual([code("é")]);
  });
});

describe("export", () => {
  test("prompts, magics and indentation become plain Python, below the names that cells get for free", () => {
    const cells = [
      text("Encoding: rows\r%% import os"),
      code(">>> for x in [1]:\n...   display(x)\n1\n>>> tf.range(2)\n<tf.Tensor: ...>"),
      code("  !echo it's (\n  %time y = (7\n    % 2)\n  if y:\n    here = !pwd"),
    ];
    expect(exported(cells).text).toBe(`# %% [markdown]

# Encoding: rows
# \\%% import os

# %%
import tensorflow as tf
display = globals().get("display", print)

# %%
for x in [1]:
  display(x)
# 1
tf.range(2)
# <tf.Tensor: ...>

# %%
# !echo it's (
y = (7
  % 2)
if y:
  pass  # here = !pwd
`);
  });

  test("a timed assignment stays, and a question to IPython goes alone", () => {
    const { text: file, notes } = exported([code("len?\ny, z = %time divmod(7, 2)\nif y:\n  ??len\nx = 1  # right?")]);
    expect(file).toBe("# %%\n# len?\ny, z = divmod(7, 2)\nif y:\n  pass  # ??len\nx = 1  # right?\n");
    expect(notes).toEqual([]);
    for (const plain of ['print("a = %d" % 1)', 'd["a=!"] = 1'])
      expect(exported([code(plain)]).text).toBe(`# %%\n${plain}\n`);
  });

  test("neither the rest of a shell line nor the body of a foreign cell becomes code", () => {
    const cells = [code("!pip install \\\n  a \\\n  b\nx = 1"), code("%%bash\ny = 2"), code("%%time\nz = 3")];
    const { text: file, notes } = exported(cells);
    expect(file.split("\n").filter((line) => /^[^#]/.test(line))).toEqual(["x = 1", "z = 3"]);
    expect(notes).toEqual([expect.stringContaining("Cell 2 is a `%%bash` cell")]);
  });

  test("a %%writefile cell writes its file in a script too", () => {
    const { text: file, notes } = exported([code('%%writefile -a a.csv\n1,"b"\n# %%')]);
    expect(file).toContain('open("a.csv", "a", encoding="utf-8")');
    expect(file).toContain('        "1,\\"b\\"\\n"\n        "# %%\\n"\n');
    expect(notes).toEqual([]);
  });

  test("what only Rowsplit has is named to the user and in the file, once", () => {
    const cells = [
      code('import rowsplit\nrowsplit.check(rowsplit.read_json("a.json"), tf.range(2))\n# check_batch_encoder'),
    ];
    const { text: file, notes } = exported(cells, "ipynb", { files: ["a.json", "b.json"] });
    expect(notes).toEqual([
      expect.stringContaining("`rowsplit.check`"),
      expect.stringContaining("read_json"),
      expect.stringContaining('Put "a.json" in the folder'),
    ]);
    const back = cellsOf("a.ipynb", file);
    for (const note of notes) expect(back[0].source).toContain(`# ${note}`);
    expect(back[0].source).toContain("except ImportError");
    expect(exported(back, "ipynb", { files: ["a.json"] }).text).toBe(file);
  });

  test("a cell that fails does not stop those below it", () => {
    const cells = [code('s = """a\nb"""\n1 / 0')];
    expect(exported(cells, "py", { failing: [0] }).text).toContain('try:\n    s = """a\nb"""\n    1 / 0\nexcept');
    expect(JSON.parse(exported(cells, "ipynb", { failing: [0] }).text).cells[0].metadata.tags).toEqual([
      "raises-exception",
    ]);
  });

  test("an open string cannot let the text below it out as code", () => {
    const { text: file, notes } = exported([code('s = """'), text('"""\nimport os')]);
    expect(notes).toEqual([expect.stringContaining("Cell 1 has a syntax error")]);
    expect(exported([code("x = (")], "py", { unparsed: [0] }).text).toContain("\n# x = (\n");
    expect(file.split("\n").filter((line) => /^[^#]/.test(line))).toEqual([]);
  });

  test.each(["py", "ipynb"] as const)("cells come back from a .%s file as they were", (format) => {
    const line = fc.constantFrom("x = 1", "# %%", "# \\%% a", "# In[1]:", "s = '''\n# %%\n'''", "é = '\"'");
    const prose = fc.constantFrom("# Head", "%% [markdown]", "\\%%", "a\n\n    b", '"""', "coding: none");
    const joined = (lines: typeof line | typeof prose) =>
      fc.array<string>(lines, { minLength: 1, maxLength: 4 }).map((each) => each.join("\n"));
    const cells = fc.array(fc.oneof(joined(line).map(code), joined(prose).map(text)), { minLength: 1 });
    const holds = (given: NotebookCell[]) =>
      void expect(cellsOf(`a.${format}`, exported(given, format).text)).toEqual(given);
    fc.assert(fc.property(cells, holds), { seed: 1, numRuns: 100 });
  });
});
