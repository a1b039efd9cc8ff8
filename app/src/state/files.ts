import type { OpenedFile } from "@rowsplit/notebook/files";
import { create } from "zustand";

/** A file or a folder that the user dropped or chose. */
export interface Origin {
  readonly name: string;
  readonly kind: "file" | "folder";
  /** Leads to it again after a reload, in the browsers that give one. */
  readonly handle?: FileSystemHandle;
  /** How many files a remembered folder held. */
  readonly count?: number;
}

export type TreeFile = OpenedFile<Blob>;

export interface OpenItem extends Origin {
  /** All that it puts in the tree. For an archive that is the archive itself, and its members. */
  readonly files: readonly TreeFile[];
}

/** What the explorer shows at once: the shards of one set, or one file. Each `File` is named by its path. */
export interface FileGroup {
  readonly id: number;
  readonly files: readonly File[];
  /** Whether it is the copy of a file that a cell wrote, which is there to be explored and which no cell reads. */
  readonly isWritten?: boolean;
}

/** The files of one notebook. */
export interface FileSet {
  readonly items: readonly OpenItem[];
  /** The path of the file that the notebook came from. */
  readonly home?: string;
  /** What the notebook had at an earlier visit, and is not open now. */
  readonly missing: readonly Origin[];
  readonly groups: readonly FileGroup[];
}

/** A stored notebook by its id, and any other by its address. */
export interface Owner {
  readonly key: string;
  readonly isStored: boolean;
  /** The key that it had before its first edit. */
  readonly from?: string;
}

interface FilesState extends FileSet {
  owner?: Owner;
  /** The files of the notebook before, which this one gets only if the user says so. */
  offered?: readonly OpenItem[];
  /** The group that the explorer shows in place of the notebook. */
  shownId?: number;
  /** What is being listed or unpacked. */
  progress?: string;
}

const NO_FILES: FileSet = { items: [], home: undefined, missing: [], groups: [] };

export const useFiles = create<FilesState>(() => NO_FILES);

/** The files of the other notebooks that this page has shown. */
const setAside = new Map<string | undefined, FileSet>();

/** Changes to another notebook's files. `inherits` says that it may have those that are open, if it has none. */
export function switchFiles(next: Owner, inherits: boolean): void {
  const { owner, offered, items, home, missing, groups } = useFiles.getState();
  if (next.key === owner?.key) return;
  if (items.length > 0) setAside.set(owner?.key, { items, home, missing, groups });
  // What was dropped while the page was still opening its first notebook was meant for that one.
  const files = setAside.get(next.key) ?? (inherits || !owner ? { ...NO_FILES, items, groups } : NO_FILES);
  setAside.delete(next.key);
  const left = items.length > 0 ? items : offered;
  useFiles.setState({ ...files, owner: next, offered: files.items.length > 0 ? undefined : left });
}

/** Reading files takes time, in which the page may go on to another notebook, such as a stranger's. */
export function isStillShown(owner: Owner | undefined): boolean {
  const now = useFiles.getState().owner;
  return owner === undefined || now?.key === owner.key || now?.from === owner.key;
}

const isFolderEntry = ({ name }: TreeFile): boolean => name.endsWith("/");

export const countFiles = (files: readonly TreeFile[]): number => files.filter((file) => !isFolderEntry(file)).length;

/** What a session gets: every file, and the folders that may be empty. */
export function sessionFiles(): [files: TreeFile[], options: { home?: string }] {
  const { items, home } = useFiles.getState();
  return [items.flatMap(({ files }) => files), { home }];
}

export function openedFiles(): TreeFile[] {
  return sessionFiles()[0].filter((file) => !isFolderEntry(file));
}

export function showNotebook(): void {
  useFiles.setState({ shownId: undefined });
}

export function groupName({ files }: { readonly files: readonly { readonly name: string }[] }): string {
  return files.length === 1 ? files[0].name : `${files[0].name} and ${files.length - 1} more`;
}
