// From what was dropped or chosen to a list of files with their paths. No file's contents are read.
import { isClutter, MAX_OPENED_FILES } from "@rowsplit/notebook/files";
import { count, grouped } from "@rowsplit/pictures";
import { type OpenItem, type TreeFile, useFiles } from "../state/files.ts";

export type Picked = { readonly laterHandle?: Promise<FileSystemHandle | null> } & (
  | { readonly file: File }
  | { readonly entry: FileSystemDirectoryEntry }
  | { readonly handle: FileSystemHandle }
  | { readonly folderFiles: readonly File[] }
);

/** Browsers have two interfaces for a folder. */
interface Child {
  readonly name: string;
  readonly file?: () => Promise<File>;
  readonly children?: () => AsyncIterable<Child>;
}

/** Enough to hide the wait for each, and few enough that the user's keys come between. */
const ASKED_AT_ONCE = 100;
const DEEPEST = 100;

function ofEntry(entry: FileSystemEntry): Child {
  const { name } = entry;
  if (entry.isFile) return { name, file: () => new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends)) };
  async function* children() {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
      if (batch.length === 0) return;
      yield* batch.map(ofEntry);
    }
  }
  return { name, children };
}

function ofHandle(handle: FileSystemHandle): Child {
  const { name } = handle;
  if (handle.kind === "file") return { name, file: () => (handle as FileSystemFileHandle).getFile() };
  async function* children() {
    for await (const [, inner] of handle as unknown as AsyncIterable<[string, FileSystemHandle]>) yield ofHandle(inner);
  }
  return { name, children };
}

export function checkCount(name: string, entries: number): void {
  if (entries <= MAX_OPENED_FILES) return;
  const limit = `${grouped(MAX_OPENED_FILES)} files and folders`;
  throw new Error(`Cannot open ${name}: that would be more than the limit of ${limit}. Open a part of it.`);
}

async function walk(top: Child, unreadable: string[]): Promise<TreeFile[]> {
  const files: TreeFile[] = [];
  const asked: Promise<unknown>[] = [];
  async function visit({ file, children }: Child, name: string, depth: number): Promise<void> {
    checkCount(top.name, files.length);
    if (file)
      asked.push(
        file().then(
          (blob) => files.push({ name, blob }),
          () => unreadable.push(name),
        ),
      );
    if (asked.length === ASKED_AT_ONCE) {
      await Promise.all(asked.splice(0));
      useFiles.setState({ progress: `Listing ${top.name}: ${count(files.length, "file")} so far` });
    }
    if (!children) return;
    files.push({ name: `${name}/` });
    const inner: Child[] = [];
    try {
      // A link may lead back to a folder above it.
      if (depth > DEEPEST) throw new RangeError();
      for await (const child of children()) if (!isClutter(child.name) && inner.push(child) > MAX_OPENED_FILES) break;
    } catch (error) {
      if (depth === 0) throw new Error(`The folder ${name} cannot be read. It may have been moved.`, { cause: error });
      unreadable.push(name);
    }
    checkCount(top.name, files.length + inner.length);
    for (const child of inner) await visit(child, `${name}/${child.name}`, depth + 1);
  }
  await visit(top, top.name, 0);
  await Promise.all(asked);
  return files;
}

function ofFolderFiles(chosen: readonly File[]): OpenItem | undefined {
  const files = chosen
    .map((blob) => ({ name: blob.webkitRelativePath || blob.name, blob }))
    .filter(({ name }) => !name.split("/").slice(1).some(isClutter));
  return files[0] && { name: files[0].name.split("/")[0], kind: "folder", files };
}

/** Undefined if it holds nothing. Paths that cannot be read are added to `unreadable`. */
export async function itemOf(picked: Picked, unreadable: string[]): Promise<OpenItem | undefined> {
  if ("folderFiles" in picked) return ofFolderFiles(picked.folderFiles);
  const handle = "handle" in picked ? picked.handle : ((await picked.laterHandle) ?? undefined);
  if ("file" in picked) {
    const { name } = picked.file;
    return { name, kind: "file", handle, files: [{ name, blob: picked.file }] };
  }
  const top = "entry" in picked ? ofEntry(picked.entry) : ofHandle(picked.handle);
  const files = await walk(top, unreadable);
  return files[0] && { name: top.name, kind: top.file ? "file" : "folder", handle, files };
}
