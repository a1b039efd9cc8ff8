// The files in a download of all notebooks.
import { writeNotebookFile } from "@rowsplit/notebook";
import type { TextFile } from "@rowsplit/notebook/write-zip";
import type { Unreadable } from "./database.ts";
import { fileStem, nameOf, type StoredNotebook } from "./record.ts";

/** A file's name may have 255 bytes, and a character takes up to four. */
const STEM_CHARACTERS = 50;

export const NOTEBOOK_NAME = /\.rowsplit( ?\(\d+\))?\.md$/i;
const RECORD_NAME = /(^|\/)notebook-[^/]*\.json$/;

/** All that can be given of a record that this release cannot read. */
export function recordFile({ id, raw }: Unreadable): TextFile {
  return { name: `notebook-${id}.json`, text: JSON.stringify(raw, undefined, 2), modified: new Date() };
}

export function backupFiles(notebooks: readonly StoredNotebook[], unreadable: readonly Unreadable[]): TextFile[] {
  const namesakes = new Map<string, number>();
  const files = notebooks.map(({ name, modified, notebook }) => {
    const stem = fileStem([...nameOf(name, notebook.cells)].slice(0, STEM_CHARACTERS).join(""));
    // Some file systems take these for one name.
    const key = stem.normalize().toUpperCase();
    const count = (namesakes.get(key) ?? 0) + 1;
    namesakes.set(key, count);
    return {
      name: `${stem}.rowsplit${count > 1 ? ` (${count})` : ""}.md`,
      text: writeNotebookFile(notebook, { name, modified }),
      modified: new Date(modified),
    };
  });
  return [...files, ...unreadable.map(recordFile)];
}

/** Whether the files of an archive or a folder are such a download. Safari unpacks one as it arrives. */
export function isBackup(paths: readonly string[]): boolean {
  return (
    paths.some((path) => NOTEBOOK_NAME.test(path)) &&
    paths.every((path) => NOTEBOOK_NAME.test(path) || RECORD_NAME.test(path))
  );
}
