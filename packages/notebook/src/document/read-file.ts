// The notebook file, version 1 (docs/reference/stored-formats.md). Files live for ever: a change needs a new version.
import type { Language, ListEntry, NotebookCell, OpenedNotebook } from "./notebook.ts";

export const FILE_VERSION = 1;
export const MAX_FILE_LENGTH = 20_000_000;
const MAX_FILE_CELLS = 2000;
const MAX_HEADER_LENGTH = 4000;

/** Stands between two text cells. */
export const TEXT_BREAK = "<!-- cell -->";

const LANGUAGE_NAMES = new Map<string, Language>([
  ["typescript", "typescript"],
  ["ts", "typescript"],
  ["python", "python"],
  ["py", "python"],
]);

/** The fields between the first two `---` lines, and the length of all that. */
function readHeader(text: string): { fields: Map<string, string>; length: number } | undefined {
  const header = /^\s*---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/.exec(text.slice(0, MAX_HEADER_LENGTH));
  if (!header) return undefined;
  const pairs = header[1].toLowerCase().matchAll(/^[ \t]*([\w-]+)[ \t]*:([^#\n]*)/gm);
  const fields = new Map([...pairs].map(([, key, value]) => [key, value.trim().replace(/^(["'])(.*)\1$/, "$2")]));
  return fields.has("rowsplit") ? { fields, length: header[0].length } : undefined;
}

/** These two fields keep their case, and a name may hold a `#`. */
function listEntryIn(header: string): ListEntry | undefined {
  const field = (key: string) => new RegExp(`^${key}: (.*)$`, "m").exec(header)?.[1].trim() ?? "";
  const modified = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(field("modified")) ? Date.parse(field("modified")) : Number.NaN;
  return Number.isNaN(modified) ? undefined : { name: unescaped(field("name")) || undefined, modified };
}

const withLineFeeds = (text: string) => text.replace(/\r\n?/g, "\n");

/** Whether text starts as a notebook file of any version does. The first few kilobytes are enough. */
export function isNotebookFile(text: string): boolean {
  return readHeader(withLineFeeds(text.slice(0, 2 * MAX_HEADER_LENGTH))) !== undefined;
}

/** Never throws. A damaged file gives both the cells that could be read and the problem. */
export function readNotebookFile(file: string): OpenedNotebook {
  const tooLarge = {
    problem: `This file was not opened: it holds more than the limit of ${MAX_FILE_LENGTH / 1e6} MB of text in ${MAX_FILE_CELLS} cells.`,
  };
  if (file.length > MAX_FILE_LENGTH) return tooLarge;
  const text = withLineFeeds(file);
  const header = readHeader(text);
  if (!header) {
    return {
      problem:
        'This is no Rowsplit notebook. One starts with four lines: "---", "rowsplit: 1", "language: python" (or typescript) and "---".',
    };
  }
  const version = header.fields.get("rowsplit")?.slice(0, 20) ?? "";
  if (Number(version) > FILE_VERSION) {
    return {
      problem: `This file has format version ${version}, and this copy of Rowsplit reads only version ${FILE_VERSION}. Open it in a newer Rowsplit; the file is unchanged.`,
    };
  }
  if (Number(version) !== FILE_VERSION) {
    return { problem: `This file's header says "rowsplit: ${version}". Write "rowsplit: ${FILE_VERSION}".` };
  }
  const named = header.fields.get("language")?.slice(0, 40);
  const language = LANGUAGE_NAMES.get(named ?? "");
  if (!language) {
    const found = named ? `the unknown language "${named}"` : "no language";
    return { problem: `This file's header names ${found}. Write "language: python" or "language: typescript".` };
  }
  const firstLine = text.slice(0, header.length).split("\n").length;
  const { cells, problem } = readCells(text.slice(header.length), language, firstLine);
  if (cells.length > MAX_FILE_CELLS) return tooLarge;
  const listed = listEntryIn(text.slice(0, header.length));
  return { notebook: { language, cells }, ...(problem && { problem }), ...(listed && { listed }) };
}

/** What a fence's info string makes of its block. Any other block is part of the text around it. */
function fenceMeaning(info: string, language: Language) {
  const [name, word = "", ...more] = info.trim().toLowerCase().split(/\s+/, 3);
  const isEscaped = word === "escaped";
  if (more.length > 0) return undefined;
  if (LANGUAGE_NAMES.get(name) === language && (isEscaped || !word)) return { kind: "code" as const, isEscaped };
  return name === "markdown" && (isEscaped || word === "cell") ? { kind: "markdown" as const, isEscaped } : undefined;
}

function unescaped(json: string): string | undefined {
  try {
    const source: unknown = JSON.parse(json);
    return typeof source === "string" ? source : undefined;
  } catch {
    return undefined;
  }
}

function closesFence(line: string, fence: string): boolean {
  return /^ {0,3}(`+|~+)[ \t]*$/.exec(line)?.[1].startsWith(fence) ?? false;
}

/** Reads what follows the header, stopping just past the limit of cells. */
export function readCells(body: string, language: Language, firstLine = 1) {
  const lines = body.split("\n");
  const cells: NotebookCell[] = [];
  let problem: string | undefined;
  let textStart = 0;

  function endText(end: number): void {
    const text = lines.slice(textStart, end);
    const isFilled = (line: string) => line.trim() !== "";
    const source = text.slice(text.findIndex(isFilled), text.findLastIndex(isFilled) + 1).join("\n");
    if (source) cells.push({ kind: "markdown", source });
  }

  for (let at = 0; at < lines.length && cells.length <= MAX_FILE_CELLS; at++) {
    if (lines[at].trimEnd() === TEXT_BREAK) {
      endText(at);
      textStart = at + 1;
    }
    const [, fence, info] = /^(`{3,}|~{3,})(.*)/s.exec(lines[at]) ?? [];
    // With a backtick after it, a run of backticks starts inline code.
    if (!fence || (fence[0] === "`" && info.includes("`"))) continue;
    const opening = at++;
    while (at < lines.length && !closesFence(lines[at], fence)) at++;
    const block = `The block that starts on line ${firstLine + opening}`;
    if (at === lines.length) problem ??= `${block} never ends, so the file may be cut off. Below is what it holds.`;
    const meaning = fenceMeaning(info, language);
    if (!meaning) continue;
    endText(opening);
    textStart = at + 1;
    const written = lines.slice(opening + 1, at).join("\n");
    const source = meaning.isEscaped ? unescaped(written) : written;
    if (source === undefined)
      problem ??= `${block} is marked "escaped" but is no JSON string, so it is kept as written.`;
    cells.push({ kind: meaning.kind, source: source ?? written });
  }
  endText(lines.length);
  return { cells, problem };
}
