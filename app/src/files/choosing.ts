// The ways in which files arrive. The page loads the code that opens them only then.
import { useFiles } from "../state/files.ts";
import { useNotebook } from "../state/store.ts";
import type { Picked } from "./reading.ts";

export const FILE_INPUT_ID = "file-input";
export const FOLDER_INPUT_ID = "folder-input";

/** What only some browsers have. */
declare global {
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
  }
  interface Window {
    showDirectoryPicker?(): Promise<FileSystemHandle>;
  }
  interface FileSystemHandle {
    queryPermission?(): Promise<PermissionState>;
    requestPermission?(): Promise<PermissionState>;
  }
}

let queue = Promise.resolve();

/** One at a time, so that a large folder cannot overtake what was dropped after it. */
export function withOpener(work: (opener: typeof import("./opening.ts")) => Promise<void>): Promise<void> {
  queue = queue.then(async () => {
    const opener = await import("./opening.ts").catch(() => undefined);
    try {
      if (opener) await work(opener);
      else useNotebook.setState({ notice: "The file reader did not load. Check the connection, and reload the page." });
    } catch (error) {
      useNotebook.setState({ notice: error instanceof Error ? error.message : "The files cannot be read." });
    } finally {
      useFiles.setState({ progress: undefined });
    }
  });
  return queue;
}

export function openPicked(picked: readonly Picked[]): void {
  if (picked.length > 0) withOpener((opener) => opener.openPicked(picked));
}

export function chooseFiles(): void {
  document.getElementById(FILE_INPUT_ID)?.click();
}

/** Not `showDirectoryPicker`: it would give a handle, but hides files with names such as `12:00.jpg`. */
export function chooseFolder(): void {
  document.getElementById(FOLDER_INPUT_ID)?.click();
}

/** A folder that was open before can have a handle from now on: its count shows whether the picker hides any file. */
export function chooseFolderAgain(): void {
  if (!window.showDirectoryPicker) chooseFolder();
  else
    window.showDirectoryPicker().then(
      (handle) => openPicked([{ handle }]),
      (error) => error.name === "AbortError" || chooseFolder(),
    );
}

/** All of this is gone once the event is over. */
export function pickedByDrop({ items }: DataTransfer): Picked[] {
  return [...items].flatMap((item): Picked | [] => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    const handle = entry && isSecureContext ? item.getAsFileSystemHandle?.().catch(() => null) : undefined;
    if (entry?.isDirectory) return { entry: entry as FileSystemDirectoryEntry, laterHandle: handle };
    return file ? { file, laterHandle: handle } : [];
  });
}
