// Python scripts whose cells start at `# %%`, as VS Code, Spyder and Jupytext write them.
import type { NotebookCell } from "../document/notebook.ts";
import { pythonLines } from "../syntax/tokens.ts";
import { type ExportedCell, type Reading, withUnixNewlines } from "./parts.ts";

/** `# In[3]:` is how Jupyter's own export marks a cell. `# %%time` is a magic in a comment. */
const MARK = String.raw`(?:%%+(?=\s|\[|$)|In ?\[[\d ]*\]:?\s*$)`;
const MARKER = new RegExp(String.raw`^#[ \t]*${MARK}(.*)`);
/** A comment of the user's that looks like a marker gets one more backslash on the way out, and loses it coming in. */
const LOOKS_MARKED = new RegExp(String.raw`^(#[ \t]*)(?=\\*${MARK})`);
const ESCAPED = new RegExp(String.raw`^(#[ \t]*)\\(?=\\*${MARK})`);
/** With the `key=value` metadata that Jupytext writes after it. */
const TEXT_TAG = /\[(?:markdown|md|raw)\](?:\s+[\w.-]+=.*)?/i;

/** The encoding that a comment in the first two lines names. */
export function declaredEncoding(start: string): string | undefined {
  return /^(?:.*(?:\r\n?|\n))??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)/.exec(start)?.[1];
}

export function commented(text: string): string {
  return text.replace(/^|(?<=\n)/g, "# ").replace(/^# $/gm, "#");
}

/** Without blank lines at either end, and with the first line's indentation. */
function trimmed(text: string): string {
  const firstLine = text.lastIndexOf("\n", text.search(/\S|$/)) + 1;
  return text.slice(firstLine).trimEnd();
}

function cellsOf(marker: string, lines: readonly string[]): NotebookCell[] {
  const body = trimmed(lines.join("\n"));
  if (!TEXT_TAG.test(marker)) {
    const title = marker.trim() === "" ? [] : [`# ${marker.trim()}`];
    return body === "" && title.length === 0 ? [] : [{ kind: "code", source: [...title, body].join("\n") }];
  }
  const title = marker.replace(TEXT_TAG, "").trim();
  const textCell = (text: string): NotebookCell => ({
    kind: "markdown",
    source: trimmed(`${title}\n\n${trimmed(text)}`),
  });
  const docstring = /^[rR]?("""|''')((?:(?!\1)[\s\S])*)\1$/.exec(body);
  if (docstring) return [textCell(docstring[2])];
  // Python runs whatever is not a comment, whichever marker stands above it.
  const all = body.split("\n");
  const firstCode = all.findIndex((line) => /^\s*[^#\s]/.test(line));
  const text = all.splice(0, firstCode === -1 ? all.length : firstCode).map((line) => line.replace(/^\s*# ?/, ""));
  return [textCell(text.join("\n")), ...cellsOf("", all)];
}

export function readScript(script: string): Reading {
  const parts = [{ marker: "", lines: [] as string[] }];
  for (const { text, inside } of pythonLines(withUnixNewlines(script))) {
    const marker = inside === "string" ? null : MARKER.exec(text);
    if (marker) parts.push({ marker: marker[1], lines: [] });
    else parts[parts.length - 1].lines.push(inside === "string" ? text : text.replace(ESCAPED, "$1"));
  }
  return { cells: parts.flatMap(({ marker, lines }) => cellsOf(marker, lines)), notes: [] };
}

function outsideStrings(source: string, change: (line: string) => string): string {
  return pythonLines(source)
    .map(({ text, inside }) => (inside === "string" ? text : change(text)))
    .join("\n");
}

/** In a notebook the cells below an error still run, so in the script they do too. */
function caught(source: string): string {
  const body = outsideStrings(source, (line) => line && `    ${line}`);
  return `try:\n${body}\nexcept (Exception, SystemExit) as error:\n    print(f"{type(error).__name__}: {error}")`;
}

function cellText({ kind, source, fails }: ExportedCell): string {
  // Python refuses a file that has a zero byte anywhere.
  const body = kind === "markdown" ? commented(source.replaceAll("\0", "\ufffd")) : fails ? caught(source) : source;
  const head = kind === "markdown" ? "# %% [markdown]\n" : "# %%\n";
  // On a script's second line, "Encoding: ragged" would tell Python how to read the file.
  const gap = declaredEncoding(head + body) ? "\n" : "";
  return `${head}${gap}${outsideStrings(body.trimEnd(), (line) => line.replace(LOOKS_MARKED, "$1\\"))}\n`;
}

export function writeScript(cells: readonly ExportedCell[]): string {
  return cells.map(cellText).join("\n");
}
