// Jupyter's notebook format, version 4.
import * as v from "valibot";
import type { NotebookCell } from "../document/notebook.ts";
import { type ExportedCell, type Reading, Unreadable, withUnixNewlines } from "./parts.ts";

const named = v.fallback(v.optional(v.object({ name: v.optional(v.string()), language: v.optional(v.string()) })), {});
const headSchema = v.object({
  nbformat: v.number(),
  metadata: v.fallback(v.optional(v.object({ kernelspec: named, language_info: named })), {}),
  cells: v.optional(v.unknown()),
});
const cellSchema = v.object({
  cell_type: v.string(),
  source: v.union([v.string(), v.array(v.string())]),
  outputs: v.fallback(v.optional(v.array(v.unknown())), []),
  attachments: v.fallback(v.optional(v.record(v.string(), v.unknown())), {}),
});

/** Python writes NaN and Infinity, which JSON lacks, into outputs and metadata. Neither is imported. */
function withoutNonFinite(text: string): string {
  let isInString = false;
  return text.replace(/\\["\\]|"|NaN|-?Infinity/g, (token) => {
    if (token === '"') isInString = !isInString;
    return isInString || /["\\]/.test(token) ? token : "0".padEnd(token.length);
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(withoutNonFinite(text));
  } catch (error) {
    if (/^\s*</.test(text)) throw new Unreadable("it is a web page, not a notebook. Download the raw file instead.");
    if (/^<{7} /m.test(text)) throw new Unreadable("it has the marks of a merge conflict. Resolve that first.");
    const reason = error instanceof Error ? error.message.slice(0, 200) : "";
    throw new Unreadable(`it is damaged or cut short, since it is not valid JSON (${reason}).`);
  }
}

function checkHead(json: unknown): unknown[] {
  const head = v.safeParse(headSchema, json);
  if (!head.success) throw new Unreadable('it is JSON, but no Jupyter notebook: it has no "nbformat" number.');
  const { nbformat, metadata, cells } = head.output;
  if (nbformat !== 4) {
    const cure = "Convert it with: jupyter nbconvert --to notebook --nbformat 4";
    throw new Unreadable(`it is in notebook format ${nbformat}, and only format 4 can be read. ${cure}`);
  }
  // A kernel's own name is whatever its owner chose, so it says nothing about the language.
  const language = metadata?.kernelspec?.language || metadata?.language_info?.name || "python";
  if (!/^i?python/i.test(language))
    throw new Unreadable(`its code is in ${language.slice(0, 40)}, and only Python notebooks can be imported.`);
  if (!Array.isArray(cells)) throw new Unreadable('it is damaged: it has no list of "cells".');
  return cells;
}

function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${text}\n${fence}`;
}

export function readIpynb(text: string): Reading {
  const notes = new Set<string>();
  const cells = checkHead(parseJson(text)).map((given, at): NotebookCell => {
    const cell = v.safeParse(cellSchema, given);
    if (!cell.success)
      throw new Unreadable(`it is damaged: cell ${at + 1} needs a "cell_type" and a "source" that are text.`);
    const { cell_type: kind, source: lines, outputs = [], attachments = {} } = cell.output;
    const source = withUnixNewlines([lines].flat().join(""));
    if (outputs.length > 0) notes.add("Its saved outputs were left out, since the cells run again here.");
    if (Object.keys(attachments).length > 0) notes.add("The images attached to its text cells were left out.");
    if (kind === "code" || kind === "markdown") return { kind, source };
    notes.add("Its raw cells became text cells.");
    return { kind: "markdown", source: fenced(source) };
  });
  return { cells, notes: [...notes] };
}

export function writeIpynb(cells: readonly ExportedCell[]): string {
  const notebook = {
    cells: cells.map(({ kind, source, fails }, at) => ({
      cell_type: kind,
      id: `cell-${at}`,
      // With this tag, Jupyter shows the error and goes on to the next cell.
      metadata: fails ? { tags: ["raises-exception"] } : {},
      source: source === "" ? [] : source.split(/(?<=\n)/),
      ...(kind === "code" ? { execution_count: null, outputs: [] } : {}),
    })),
    metadata: {
      kernelspec: { display_name: "Python 3", language: "python", name: "python3" },
      language_info: { name: "python" },
    },
    nbformat: 4,
    nbformat_minor: 5,
  };
  return `${JSON.stringify(notebook, null, 1)}\n`;
}
