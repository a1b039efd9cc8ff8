import type { Language, ListEntry, Notebook, NotebookCell } from "./notebook.ts";
import { FILE_VERSION, readCells, TEXT_BREAK } from "./read-file.ts";

/** What would not survive in a text file: a carriage return, a NUL, or half of a surrogate pair. */
const FRAGILE = /[\r\0\p{Surrogate}]/u;

function fenced(info: string, content: string): string {
  const longest = (content.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${info}\n${content}\n${fence}`;
}

function readsBackBare(source: string, language: Language): boolean {
  const { cells, problem } = readCells(source, language);
  return !problem && cells[0]?.kind === "markdown" && cells[0].source === source;
}

function writeCell({ kind, source }: NotebookCell, language: Language): string {
  if (FRAGILE.test(source)) return fenced(`${kind === "code" ? language : kind} escaped`, JSON.stringify(source));
  if (kind === "code") return fenced(language, source);
  return readsBackBare(source, language) ? source : fenced("markdown cell", source);
}

function listLines({ name, modified }: ListEntry): string[] {
  // JSON leaves these two as they are, but they would end the header's line.
  const quoted = JSON.stringify(name ?? "")
    .replaceAll("\u2028", "\\u2028")
    .replaceAll("\u2029", "\\u2029");
  return [...(name ? [`name: ${quoted}`] : []), `modified: ${new Date(modified).toISOString()}`];
}

/** Markdown, from which `readNotebookFile` gives back exactly these cells. */
export function writeNotebookFile({ language, cells }: Notebook, listed?: ListEntry): string {
  const blocks = cells.flatMap((cell, index) => {
    const followsText = cell.kind === "markdown" && cells[index - 1]?.kind === "markdown";
    return [...(followsText ? [TEXT_BREAK] : []), writeCell(cell, language)];
  });
  const header = [
    "---",
    `rowsplit: ${FILE_VERSION}`,
    `language: ${language}`,
    ...(listed ? listLines(listed) : []),
    "---",
  ];
  return `${[header.join("\n"), ...blocks].join("\n\n")}\n`;
}
