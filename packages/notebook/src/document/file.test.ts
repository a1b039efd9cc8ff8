import { isNotebookFile, type Notebook, readNotebookFile, writeNotebookFile } from "@rowsplit/notebook";
import fc from "fast-check";
import { expect, test } from "vitest";

const HEADER = "---\nrowsplit: 1\nlanguage: python\n---\n";

/** Frozen: files like this one are on people's disks. */
const VERSION_1 = [
  HEADER,
  "# Größe 🌱\n\n```text\nnot a cell\n```\n",
  "<!-- cell -->\n",
  "More text.\n",
  "```python\nrt = tf.ragged.constant([[1], []])\n```\n",
  "````markdown cell\n```python\nshown, not run\n```\n````\n",
  '```python escaped\n"a\\r\\nb"\n```\n',
  "```python\n\n```\n",
].join("\n");

const SAMPLE: Notebook = {
  language: "python",
  cells: [
    { kind: "markdown", source: "# Größe 🌱\n\n```text\nnot a cell\n```" },
    { kind: "markdown", source: "More text." },
    { kind: "code", source: "rt = tf.ragged.constant([[1], []])" },
    { kind: "markdown", source: "```python\nshown, not run\n```" },
    { kind: "code", source: "a\r\nb" },
    { kind: "code", source: "" },
  ],
};

test("a file of format version 1 opens for ever, and is what is written", () => {
  expect(readNotebookFile(VERSION_1)).toEqual({ notebook: SAMPLE });
  expect(writeNotebookFile(SAMPLE)).toBe(VERSION_1);
});

test("any notebook comes back from its file, also after Windows has saved it", () => {
  const pieces = ["\n", "\n", "\n", "```", "`", "~~~", "python", "ts", "markdown cell", " escaped", "<!-- cell -->"];
  const piece = fc.constantFrom(...pieces, "---", " ", "\t", "\r", "\0", "\ud800", "\ufeff", "\u2028", "x", '"');
  const source = fc.oneof(fc.string({ unit: piece }), fc.string({ unit: "binary" }));
  const notebooks = fc.record({
    language: fc.constantFrom("typescript", "python"),
    cells: fc.array(fc.record({ kind: fc.constantFrom("code", "markdown"), source })),
  });
  const roundTrip = fc.property(notebooks, (notebook) => {
    const file = Buffer.from(writeNotebookFile(notebook)).toString();
    expect(readNotebookFile(file)).toEqual({ notebook });
    expect(readNotebookFile(`\ufeff${file.replaceAll("\n", "\r\n")}`)).toEqual({ notebook });
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 1000 });
});

test("a file written by hand may be loose", () => {
  const file = '\n--- \ntitle: Mine\nLanguage: "TS" # short\nrowsplit:1\n---\nText\n~~~ ts \n1\n ~~~~ \n```py\n2\n```';
  expect(isNotebookFile(file)).toBe(true);
  expect(readNotebookFile(file).notebook).toEqual({
    language: "typescript",
    cells: [
      { kind: "markdown", source: "Text" },
      { kind: "code", source: "1" },
      { kind: "markdown", source: "```py\n2\n```" },
    ],
  });
});

test.each([
  ["# Only Markdown", /no Rowsplit notebook/],
  ["---\nrowsplit: 2\n---\n", /version 2.*newer Rowsplit/],
  ["---\nrowsplit: yes\n---\n", /"rowsplit: yes"/],
  ["---\nrowsplit: 1\n---\n", /no language/],
  ["---\nrowsplit: 1\nlanguage: rust\n---\n", /"rust"/],
  [HEADER + "```py\n```\n".repeat(2001), /2000 cells/],
  [HEADER + " ".repeat(20_000_000), /20 MB/],
])("file %# is refused with its cause", (file, cause) => {
  expect(readNotebookFile(file)).toEqual({ problem: expect.stringMatching(cause) });
});

test.each([
  ["```python\nx = 1", /line 6 never ends/],
  ["```python escaped\nx = 1\n```", /line 6 is marked "escaped"/],
])("the damaged block %j keeps its text", (block, cause) => {
  expect(readNotebookFile(`${HEADER}\n${block}`)).toEqual({
    notebook: { language: "python", cells: [{ kind: "code", source: "x = 1" }] },
    problem: expect.stringMatching(cause),
  });
});

test("a file from a download of all notebooks keeps its name and time", () => {
  // Frozen: people keep files like this one.
  const file =
    '---\nrowsplit: 1\nlanguage: python\nname: "Q3: \\"A/B\\" #2"\nmodified: 2023-11-14T22:13:20.000Z\n---\n\n```python\nx = 1\n```\n';
  const notebook = { language: "python", cells: [{ kind: "code", source: "x = 1" }] };
  const listed = { name: 'Q3: "A/B" #2', modified: 1_700_000_000_000 };
  expect(readNotebookFile(file)).toEqual({ notebook, listed });
  expect(writeNotebookFile(notebook, listed)).toBe(file);
  for (const name of [undefined, "a\n---\nrowsplit: 2", "a\u2028language: ts\u2029", "\ud800 ż"]) {
    expect(readNotebookFile(writeNotebookFile(notebook, { name, modified: 0 }))).toEqual({
      notebook,
      listed: { name, modified: 0 },
    });
  }
});
