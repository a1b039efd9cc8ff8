// What Python's `tf.io` needs in another form than TypeScript's.
import type * as tf from "@rowsplit/core";
import {
  checkKnown,
  currentDisk,
  fileToWrite,
  find,
  type Inode,
  namesOf,
  quotePath,
  standIn,
  WORKING_FOLDER,
} from "@rowsplit/core/internal";

export { afterPythonGlob, beforePythonGlob, doubtPath, moduleFolder } from "@rowsplit/core/internal";

/** Python has no use for the file's bytes, which `close` returns. */
export function close(writer: tf.io.TFRecordWriter): void {
  writer.close();
}

/** The paths of the open files of this name. If some end more like `address` than others, only those. */
export function openFilesFor(address: string, name: string): string[] {
  const folders = address.split("/").slice(0, -1).reverse();
  const files = (currentDisk().opened?.named(name) ?? []).filter(({ inode }) => !inode.entries).map(namesOf);
  const shared = files.map((names) =>
    [...names.slice(0, -1).reverse(), ""].findIndex((step, at) => step !== folders[at] || step === ""),
  );
  const most = shared.reduce((a, b) => Math.max(a, b), 0);
  return files.flatMap((names, at) => (shared[at] === most ? [WORKING_FOLDER, ...names].join("/") : []));
}

export function noteDownload(address: string, path: string): void {
  const file = quotePath(path.replace(`${WORKING_FOLDER}/`, ""));
  currentDisk().notes.add(address, `Nothing was downloaded: ${file} is read in place of ${quotePath(address)}.`);
}

/** Whether anything is at this very path or, given a use, can stand in there. */
export function isThere(path: string, use?: "read" | "probe"): boolean {
  if (use) standIn(path, use);
  return find(path) !== undefined;
}

/** For Python's own functions, whose system calls cannot raise a stop. */
export function checkPath(path: string, use: "read" | "list" | "probe"): void {
  standIn(path, use);
  const inode = find(path);
  checkKnown(path, use, inode !== undefined && (use !== "list" || currentDisk().listing(inode).length > 0));
}

/** Whether a file of this name and size was opened by itself. */
export function isOpened(name: string, size: number): boolean {
  return (currentDisk().opened?.named(name) ?? []).some(({ parent, inode }) => parent === null && inode.size === size);
}

/** Puts the open file of this path and size at `target`, as it was opened and without reading it. Gives whether it could. */
export function copyOpened(path: string, size: number, target: string): boolean {
  const namesakes = currentDisk().opened?.named(path.slice(path.lastIndexOf("/") + 1)) ?? [];
  const file = namesakes.find((each) => each.inode.size === size && namesOf(each).join("/") === path)?.inode;
  if (!file || file.entries) return false;
  if (find(target) !== file) Object.assign(fileFrom(target, file), { standIn: "copy" });
  return true;
}

function fileFrom(target: string, original: Inode): Inode {
  const file = fileToWrite(target, true);
  file.replace(original.open());
  return file;
}

/** Brings back each open file or folder that code has removed, if `command` names it as what it would fetch anew. */
export function restoreOpened(command: string): void {
  const disk = currentDisk();
  const words = new Set(command.split(/[\s/"'=]+/).flatMap((word) => [word, word.split(".")[0]]));
  for (const { name, parent, inode } of [...words].flatMap((word) => disk.opened?.named(word) ?? [])) {
    const steps = [WORKING_FOLDER.slice(1), name];
    if (parent === null && !find(`/${steps.join("/")}`) && !disk.state.inodes.has(inode.id))
      disk.copyOpened(inode, find(WORKING_FOLDER) as Inode, steps);
  }
}
