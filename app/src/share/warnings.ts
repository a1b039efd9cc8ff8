import type { NotebookCell } from "@rowsplit/notebook";
import { grouped } from "@rowsplit/pictures";
import { isLoopback } from "./base-url.ts";

/** The shortest limit among the common chat tools' messages. */
const CHAT_LENGTH = 2000;
const NAMES_SHOWN = 3;
const READ_BY_NAME =
  /(?:TFRecordDataset|TextLineDataset|read_?(?:[fF]ile|[jJ]son|[lL]ines))\(\s*(?:filenames\s*=\s*)?\[?\s*(["'])(.{1,255}?)\1/g;

type Named = readonly { name: string }[];

/** The files that the code reads and no cell wrote. After a reload they are needed without being open. */
export function filesNeeded(cells: readonly NotebookCell[], opened: Named, written: Named): string[] {
  const sources = cells.filter(({ kind }) => kind === "code").map(({ source }) => source);
  const words = new Set(sources.flatMap((source) => source.split(/["'`/]/)));
  // A file in a folder is needed as that folder, if the code has any name on its path.
  const named = opened.map(({ name }) => name.split("/")).filter((path) => path.some((name) => words.has(name)));
  const names = new Set([
    ...named.map(([top, ...inside]) => (inside.length > 0 ? `the folder ${top}` : top)),
    ...sources.flatMap((source) => [...source.matchAll(READ_BY_NAME)].map((match) => match[2])),
  ]);
  for (const { name } of written) names.delete(name);
  return [...names];
}

export function linkWarnings({ base, length, files }: { base: string; length: number; files: string[] }): string[] {
  const more = files.length > NAMES_SHOWN ? ` and ${files.length - NAMES_SHOWN} more` : "";
  return [
    length > CHAT_LENGTH &&
      `At ${grouped(length)} characters, this link is too long for some chat tools, which cut at ${grouped(CHAT_LENGTH)}. Download the notebook and send the file instead.`,
    files.length > 0 &&
      `The link does not carry ${files.slice(0, NAMES_SHOWN).join(", ")}${more}. Whoever opens it needs their own copy.`,
    isLoopback(base) &&
      `The link points at ${new URL(base).hostname}, so it works only on this machine. For others to open it, set a public base URL.`,
  ].filter((warning) => warning !== false);
}
