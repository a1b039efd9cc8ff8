import type { Notebook } from "../document/notebook.ts";
import { maskedPython, pythonLines } from "../syntax/tokens.ts";
import { writeIpynb } from "./ipynb.ts";
import { type ExportedCell, withUnixNewlines } from "./parts.ts";
import { fileWriting, foreignHeader, plainPython } from "./plain-python.ts";
import { portabilityWarnings, ROWSPLIT_STAND_IN, USES_ROWSPLIT } from "./portability.ts";
import { commented, writeScript } from "./script.ts";

export type ExportFormat = "ipynb" | "py";

export interface ExportOptions {
  /** The positions, among all cells, of those that end in an error. The cells below them still run. */
  readonly failing?: readonly number[];
  /** The same for those with a syntax error, which would stop a whole script from starting. */
  readonly unparsed?: readonly number[];
  /** The names of the files that are open, which cells may read. */
  readonly files?: readonly string[];
}

export interface Exported {
  text: string;
  /** The file's media type. */
  type: string;
  /** What will go differently on TensorFlow. The file says the same. */
  notes: string[];
}

/** The names that a cell has without an import. Jupyter has its own `display`. */
function givenNames(source: string, format: ExportFormat): string[] {
  const code = maskedPython(source);
  // Strings count, since an f-string can use it, and an import too many does no harm.
  const isCode = ({ index }: RegExpExecArray) => code[index] !== " ";
  const use = [...source.matchAll(/(?<![\w.])tf\b/g)].find(isCode)?.index ?? -1;
  const imported = code.search(/^import\b.*\bas[ \t]+tf\b/m);
  const lacksDisplay = format === "py" && /(?<![\w.])display\(/.test(code) && !/^display = /m.test(code);
  return [
    ...(use !== -1 && (imported === -1 || imported > use) ? ["import tensorflow as tf"] : []),
    ...(lacksDisplay ? ['display = globals().get("display", print)'] : []),
  ];
}

/** An open string would swallow the cells below it in a script, and let their text out as code. */
function leavesStringOpen(source: string): boolean {
  return maskedPython(`${source}\n;`).endsWith('"');
}

/** Each cell of a notebook may start with `from __future__`, but only the top of a script may. */
function takeFutures(cells: ExportedCell[]): string {
  const futures = new Set<string>();
  for (const cell of cells.filter(({ kind }) => kind === "code")) {
    const lines = pythonLines(cell.source);
    const taken = lines.filter(({ code }) => /^from __future__ import [\w, ]+$/.test(code));
    for (const { text } of taken) futures.add(text);
    cell.source = lines.flatMap((line) => (taken.includes(line) ? [] : line.text)).join("\n");
  }
  return [...futures].join("\n");
}

export function exportNotebook(notebook: Notebook, format: ExportFormat, options: ExportOptions = {}): Exported {
  if (notebook.language !== "python") throw new RangeError("Only a Python notebook can be exported as Python.");
  const { failing = [], unparsed = [], files = [] } = options;
  const broken: string[] = [];
  const cells = notebook.cells.map(({ kind, source: given }, at): ExportedCell => {
    const text = withUnixNewlines(given);
    if (kind === "markdown") return { kind, source: text };
    const writing = fileWriting(text);
    if (writing) return { kind, source: writing, fails: failing.includes(at) };
    const header = foreignHeader(text);
    if (header) {
      broken.push(
        `Cell ${at + 1} is a \`${header}\` cell, which Rowsplit does not run, so it was turned into comments.`,
      );
      return { kind, source: commented(text) };
    }
    const source = plainPython(text);
    if (!unparsed.includes(at) && !leavesStringOpen(source))
      return { kind, source, fails: failing.includes(at) && /\S/.test(maskedPython(source)) };
    broken.push(`Cell ${at + 1} has a syntax error, so it was turned into comments.`);
    return { kind, source: commented(source) };
  });
  const source = cells.flatMap((cell) => (cell.kind === "code" ? cell.source : [])).join("\n");
  const notes = [...portabilityWarnings(source, files), ...broken];
  const needsStandIn = USES_ROWSPLIT.test(maskedPython(source)) && !source.includes(ROWSPLIT_STAND_IN);
  // A notebook that was exported before has its notes already.
  const unsaid = notes.map((note) => commented(withUnixNewlines(note))).filter((note) => !source.includes(note));
  const setup = [
    unsaid.join("\n"),
    format === "py" ? takeFutures(cells) : "",
    givenNames(source, format).join("\n"),
    needsStandIn ? ROWSPLIT_STAND_IN : "",
  ];
  if (setup.some(Boolean)) {
    const first = cells.findIndex(({ kind }) => kind === "code");
    cells.splice(first, 0, { kind: "code", source: setup.filter(Boolean).join("\n\n") });
  }
  return format === "py"
    ? { text: writeScript(cells), type: "text/x-python", notes }
    : { text: writeIpynb(cells), type: "application/x-ipynb+json", notes };
}
