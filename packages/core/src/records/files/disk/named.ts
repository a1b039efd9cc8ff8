// Files by their paths, for core's readers and writers.
import { NotFoundError } from "../../../errors/errors.ts";
import { checkSize } from "../../../errors/limits.ts";
import { MAX_WHOLE_FILE_BYTES } from "../../../formats/limits.ts";
import { type ByteSource, bytesSource } from "../../../formats/streams/source.ts";
import { currentDisk, Disk, WORKING_FOLDER, withDisk } from "./disk.ts";
import type { Inode } from "./inode.ts";
import { OpenedTree } from "./opened.ts";
import { beforeListing } from "./partial-folders.ts";
import { existing, makeFolders, notAFile, placeOf, quotePath } from "./paths.ts";
import { stepsOf } from "./steps.ts";

export function openNamed(path: string): ByteSource {
  const inode = existing(path);
  if (inode.entries) throw notAFile(path);
  return inode.open();
}

/** A whole file. The caller never writes to the result. */
export function readNamed(path: string): Uint8Array {
  const source = openNamed(path);
  return source.read(0, checkSize(source.size, "bytes of one file in memory", MAX_WHOLE_FILE_BYTES));
}

/** The file at `path`, which is made if it is missing, ready to be changed. */
export function fileToWrite(path: string, makesFolders = false): Inode {
  const [disk, [folder, name]] = [currentDisk(), placeOf(path, makesFolders)];
  const inode = disk.child(folder, name);
  if (inode?.entries) throw notAFile(path);
  return inode ? disk.writable(inode) : disk.create(folder, name, "file");
}

/** Replaces a file, and makes its folders. It keeps `bytes`, which must not change. */
export function writeNamed(path: string, bytes: Uint8Array): void {
  fileToWrite(path, true).replace(bytesSource(bytes));
}

export interface FolderEntry {
  readonly name: string;
  readonly isFolder: boolean;
}

/** By code point, which is the order of Python's `sorted` and of UTF-8 bytes. */
export function compareNames(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

/** What a folder holds, in the order of the names. */
export function listFolder(path: string): FolderEntry[] {
  const folder = existing(path, "folder");
  if (folder.entries === null) {
    const fix = "Name the folder that holds it.";
    throw new NotFoundError(`${quotePath(path)} is a file, not a folder.`, { code: "not-a-folder", file: path, fix });
  }
  beforeListing(folder, path);
  return entriesOf(folder);
}

/** In the order of the names. A file has none. */
export function entriesOf(folder: Inode | undefined): FolderEntry[] {
  const listing = folder ? currentDisk().listing(folder) : [];
  return listing
    .map(([name, { entries }]) => ({ name, isFolder: entries !== null }))
    .sort((a, b) => compareNames(a.name, b.name));
}

/** A disk that starts with these files, none of which is read until it is needed. A folder's path ends with a slash. */
export function diskWith(files: Iterable<readonly [string, ByteSource]>, howToAdd?: string): Disk {
  const disk = new Disk(howToAdd);
  withDisk(disk, () => {
    for (const [path, source] of files) {
      if (path.endsWith("/")) makeFolders(stepsOf(path), path);
      else fileToWrite(path, true).replace(source);
    }
  });
  return disk;
}

/** Lets the disk's files stand in for those of another machine. Code starts in the folder that `start` leads to. */
export function matchPathsOn(disk: Disk, start: readonly string[]): void {
  withDisk(disk, () => {
    // First, since the folder in which code starts is made even if it is not open.
    disk.opened = new OpenedTree(disk.state.inodes, existing(WORKING_FOLDER), start);
    disk.workingFolder = [WORKING_FOLDER, ...start].join("/");
    makeFolders(stepsOf("."), ".");
  });
}
