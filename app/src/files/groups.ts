import type { FileGroup } from "../state/files.ts";

export interface SortedFile {
  readonly file: File;
  readonly cell?: FileGroup["cell"];
}

let lastId = 0;

/** The record files become one group of shards, and each text file its own. */
export function groupsOf(sorted: readonly SortedFile[]): FileGroup[] {
  const shards = sorted.filter(({ cell }) => cell === undefined).map(({ file }) => file);
  const texts = sorted.filter(({ cell }) => cell !== undefined).map(({ file, cell }) => ({ files: [file], cell }));
  return [...(shards.length > 0 ? [{ files: shards }] : []), ...texts].map((group) => ({ ...group, id: ++lastId }));
}

/** Cells know a file only by its name, so a new file replaces an open one of the same name. */
export function withGroups(open: readonly FileGroup[], added: readonly FileGroup[]): FileGroup[] {
  const names = new Set(added.flatMap(({ files }) => files.map(({ name }) => name)));
  const kept = open.flatMap((group) => {
    const files = group.files.filter(({ name }) => group.isWritten || !names.has(name));
    if (files.length === group.files.length) return [group];
    return files.length === 0 ? [] : [{ ...group, files, id: ++lastId }];
  });
  return [...kept, ...added];
}

/** Whether code holds the file's name as a string. */
export function namesFile(source: string, name: string): boolean {
  return [JSON.stringify(name), `'${name}'`, `\`${name}\``].some((literal) => source.includes(literal));
}
