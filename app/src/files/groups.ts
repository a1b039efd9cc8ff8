import type { FormatName } from "@rowsplit/core/internal";
import type { FileGroup } from "../state/files.ts";

export interface SortedFile {
  readonly file: File;
  readonly format: FormatName;
}

let lastId = 0;

export const groupOf = (files: readonly File[]): FileGroup => ({ files, id: ++lastId });

/** The record files become one group of shards, and each other file its own. */
export function groupsOf(sorted: readonly SortedFile[]): FileGroup[] {
  const shards = sorted.filter(({ format }) => format === "tfrecord").map(({ file }) => file);
  const others = sorted.filter(({ format }) => format !== "tfrecord").map(({ file }) => [file]);
  return (shards.length > 0 ? [shards, ...others] : others).map(groupOf);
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
