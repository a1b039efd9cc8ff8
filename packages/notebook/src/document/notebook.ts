import * as v from "valibot";

const LANGUAGES = ["typescript", "python"] as const;

const cellSchema = v.object({ kind: v.picklist(["code", "markdown"]), source: v.string() });

export const notebookSchema = v.object({ language: v.picklist(LANGUAGES), cells: v.array(cellSchema) });

/** Only what the user wrote. Outputs are never stored, since a run makes them again. */
export type Notebook = v.InferOutput<typeof notebookSchema>;
export type NotebookCell = v.InferOutput<typeof cellSchema>;
export type Language = Notebook["language"];

/** How a notebook stands in someone's list. Without a name, it goes by its first heading. */
export interface ListEntry {
  name?: string;
  /** In milliseconds since 1970. */
  modified: number;
}

/** What a link or a file held. A damaged one has both fields: the text that could be read, and what went wrong. */
export interface OpenedNotebook {
  notebook?: Notebook;
  problem?: string;
  /** Only in a file from a download of all notebooks. */
  listed?: ListEntry;
}

export function isLanguage(name: string): name is Language {
  return LANGUAGES.some((language) => language === name);
}

/** The first heading in the notebook's Markdown, if there is one. */
export function titleOf(cells: readonly NotebookCell[]): string | undefined {
  for (const { kind, source } of cells) {
    const heading = kind === "markdown" ? /^#{1,6}[ \t]+(\S.{0,200})/m.exec(source) : null;
    if (heading) return heading[1].replace(/[`*]/g, "").trim();
  }
  return undefined;
}
