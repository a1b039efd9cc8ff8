// What Python's `tf.io` needs in another form than TypeScript's.
import type * as tf from "@rowsplit/core";
import { currentDisk, namesOf, quotePath, WORKING_FOLDER } from "@rowsplit/core/internal";

export { afterPythonGlob, beforePythonGlob, moduleFolder } from "@rowsplit/core/internal";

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
