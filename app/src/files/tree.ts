// The open files as a tree. A folder's rows are worked out only when it is unfolded.
import { ARCHIVE_ENDING } from "@rowsplit/notebook/files";
import type { OpenItem, TreeFile } from "../state/files.ts";

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);
const topOf = (path: string): string => path.split("/", 1)[0];

/** The names that it takes at the top of the tree. An archive takes two: its own, and its folder's. */
export function topsOf({ name, files }: OpenItem): string[] {
  return [...new Set([name, topOf(files[files.length - 1].name)])];
}

/** In order of name, with numbers by their value. `Intl.Collator` takes too long for a folder of 50,000. */
export function byName<Item>(items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  const keyOf = (item: Item) =>
    nameOf(item)
      .toLowerCase()
      .replace(/\d+/g, (digits) => digits.padStart(20, "0"));
  const keyed = items.map((item) => ({ item, key: keyOf(item) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key))).map(({ item }) => item);
}

export interface Row {
  readonly name: string;
  readonly isFolder: boolean;
  /** All that a folder holds at any depth, a run of shards, or one file. */
  readonly files: readonly TreeFile[];
}

export const RECORDS_NAME = /\.(tfrec(ords?)?|records?)(-\d+-of-\d+)?(\.gz)?$/i;
const isShardName = (name: string): boolean => RECORDS_NAME.test(name) || /^[^.]*-\d+-of-\d+$/.test(name);

/** What the folder at `prefix` shows: folders first, and numbered record files as one row. */
export function rowsOf(files: readonly TreeFile[], prefix: string): Row[] {
  const rows = new Map<string, Row & { files: TreeFile[] }>();
  for (const file of files) {
    const end = file.name.indexOf("/", prefix.length);
    const name = file.name.slice(prefix.length, end === -1 ? undefined : end);
    if (name === "") continue;
    const key =
      end !== -1 ? `${name}/` : isShardName(name) ? `/${name.replace(/\d+(?=\D*(-of-\d+\D*)?$)/g, "")}` : name;
    if (!rows.get(key)?.files.push(file)) rows.set(key, { name, isFolder: end !== -1, files: [file] });
  }
  const sorted = [...rows.values()].map((row) => {
    if (row.isFolder || row.files.length === 1) return row;
    const shards = byName(row.files, ({ name }) => name);
    return { ...row, name: baseName(shards[0].name), files: shards };
  });
  return byName(sorted, ({ name, isFolder }) => (isFolder ? "a" : "b") + name);
}

/** `a.csv`, or else `a (2).csv`. */
export function freeName(name: string, taken: ReadonlySet<string>): string {
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = name.replace(/(?<=.)(?=\.|$)/s, ` (${copy})`);
  return free;
}

export function renamed(item: OpenItem, name: string): OpenItem {
  if (name === item.name) return item;
  // A handle would lead to the old name.
  return {
    name,
    kind: item.kind,
    files: item.files.map((file) => ({ ...file, name: name + file.name.slice(item.name.length) })),
  };
}

/** Members go where a file manager would unpack them: into their one folder, or else into one named after the archive. */
export function withMembers(archive: OpenItem, members: readonly TreeFile[], taken: ReadonlySet<string>): OpenItem {
  const top = topOf(members[0]?.name ?? "");
  const hasOwnFolder =
    top !== archive.name && !taken.has(top) && members.every(({ name }) => name.startsWith(`${top}/`));
  const folder = hasOwnFolder
    ? ""
    : `${freeName(archive.name.replace(ARCHIVE_ENDING, "").replace(/^\.*$/, "archive"), taken)}/`;
  return { ...archive, files: [...archive.files, ...members.map((file) => ({ ...file, name: folder + file.name }))] };
}

/** A generated cell gives paths from the top of the tree, but runs in the folder of `home`. */
export function withPathsFrom(home: string, source: string, files: readonly TreeFile[]): string {
  const folders = home.split("/").slice(0, -1);
  if (folders.length === 0) return source;
  const paths = new Map(files.map(({ name }) => [JSON.stringify(name), name]));
  return source.replace(/"(?:[^"\\\n]|\\.)*"/g, (literal) => {
    const names = paths.get(literal)?.split("/");
    if (!names) return literal;
    const shared = [...folders, undefined].findIndex((name, at) => name !== names[at]);
    return JSON.stringify([...folders.slice(shared).map(() => ".."), ...names.slice(shared)].join("/"));
  });
}
