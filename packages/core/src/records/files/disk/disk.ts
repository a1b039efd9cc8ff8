import { InvalidArgumentError } from "../../../errors/errors.ts";
import { checkSize } from "../../../errors/limits.ts";
import { quote } from "../../../errors/words.ts";
import { MAX_FILES, MAX_NAME_BYTES } from "../../../formats/limits.ts";
import { bytesOf } from "../../../kernels/strings/text.ts";
import { Inode, type MountedFolder } from "./inode.ts";
import { FileNotes } from "./notes.ts";
import type { OpenedTree } from "./opened.ts";

/** Colab's, so that the paths in its notebooks lead to the files that were opened. */
export const WORKING_FOLDER = "/content";
export const HOME_FOLDER = "/root";
const ROOT = 0;
const IN_MEMORY = "Files are kept in memory, apart from your own disk, so write it first";

/** All files at one moment. It never changes, and the same state means the same files. */
export interface DiskState {
  readonly inodes: ReadonlyMap<number, Inode>;
  readonly workingFolder: string;
  /** For each opened inode that stands in elsewhere, the steps to those places. */
  readonly places: ReadonlyMap<number, readonly (readonly string[])[]>;
  readonly standInCount: number;
}

/** A tree of files in memory, which both languages use. Saving its state is free: what changes later is copied first. */
export class Disk {
  /** Tells someone who misses a file how to put it here. */
  readonly howToAdd: string;
  /** What may stand in for the paths of another machine. Without it, a path means only itself. */
  opened: OpenedTree | null = null;
  /** Whoever wants to hear puts new ones here. */
  notes = new FileNotes();
  /** Whether each use of a stand-in is noted, or only the first. */
  repeatsNotes = true;
  #places = new Map<number, readonly (readonly string[])[]>();
  #standInCount = 0;
  #mountedCount = 0;
  #inodes = new Map([[ROOT, new Inode(new Map(), ROOT)]]);
  #workingFolder = WORKING_FOLDER;
  /** The saved state, for as long as nothing has changed. */
  #saved: DiskState | null = null;
  /** The inodes that no saved state holds. */
  #own = new WeakSet<Inode>();

  /** With `mounted`, the disk starts as that folder is. Changes stay in memory all the same. */
  constructor(howToAdd = IN_MEMORY, mounted: MountedFolder | null = null) {
    this.howToAdd = howToAdd;
    this.root.mounted = mounted;
    if (mounted) return;
    for (const path of [WORKING_FOLDER, HOME_FOLDER, "/tmp"]) this.create(this.root, path.slice(1), "folder");
  }

  get state(): DiskState {
    this.#own = new WeakSet();
    this.#saved ??= {
      inodes: this.#inodes,
      workingFolder: this.#workingFolder,
      places: this.#places,
      standInCount: this.#standInCount,
    };
    return this.#saved;
  }

  set state(state: DiskState) {
    this.#own = new WeakSet();
    this.#saved = state;
    this.#inodes = state.inodes as Map<number, Inode>;
    this.#workingFolder = state.workingFolder;
    this.#places = state.places as Map<number, readonly (readonly string[])[]>;
    this.#standInCount = state.standInCount;
  }

  get workingFolder(): string {
    return this.#workingFolder;
  }

  set workingFolder(path: string) {
    this.#change();
    this.#workingFolder = path;
  }

  get root(): Inode {
    return this.#inodes.get(ROOT) as Inode;
  }

  /** The latest copy. A file that was removed while it was open lives on as it was. */
  current(inode: Inode): Inode {
    return this.#inodes.get(inode.id) ?? inode;
  }

  child(folder: Inode, name: string): Inode | undefined {
    const inode = this.#inodes.get(this.current(folder).entries?.get(name) ?? -1) ?? this.#adopt(folder, name);
    if (inode?.note && this.repeatsNotes) this.notes.add(inode.note, inode.note);
    return inode;
  }

  /** What a listing of the folder shows. */
  listing(folder: Inode): [name: string, inode: Inode][] {
    this.#adoptAll(folder);
    const entries = Array.from(this.current(folder).entries ?? [], ([name, id]) => [name, this.#inodes.get(id)]);
    return (entries as [string, Inode][]).filter(([, { isListed }]) => isListed);
  }

  /** Whether it is a folder that holds anything. */
  hasEntries(inode: Inode): boolean {
    this.#adoptAll(inode);
    return Boolean(this.current(inode).entries?.size);
  }

  standsFor(opened: Inode): readonly (readonly string[])[] {
    return this.#places.get(opened.id) ?? [];
  }

  /** Copies a file or a whole folder as it was opened, without reading it, to `steps` in `folder`. The result is writable. */
  copyOpened(opened: Inode, folder: Inode, steps: readonly string[]): Inode {
    const copy = (original: Inode, into: Inode, name: string): Inode => {
      checkSize(++this.#standInCount, "files that stand in for others", 4 * MAX_FILES);
      const inode = this.create(into, name, original.entries ? "folder" : "file");
      if (original.entries === null) inode.replace(original.open());
      for (const [inner, id] of original.entries ?? []) copy(this.opened?.inodes.get(id) as Inode, inode, inner);
      return Object.assign(inode, { standIn: "copy" });
    };
    this.#change();
    this.#places.set(opened.id, [...this.standsFor(opened), steps]);
    return copy(opened, folder, steps[steps.length - 1]);
  }

  writable(inode: Inode): Inode {
    const current = this.current(inode);
    if (this.#own.has(current)) return current;
    const copy = current.copy();
    this.#own.add(copy);
    if (this.#inodes.has(copy.id)) this.#change().set(copy.id, copy);
    return copy;
  }

  /** Expects a name that is free. The result is writable. */
  create(folder: Inode, name: string, kind: "file" | "folder"): Inode {
    checkSize(this.#inodes.size + 1 - this.#standInCount - this.#mountedCount, "files and folders", MAX_FILES);
    const inode = new Inode(kind === "folder" ? new Map() : null);
    this.#entriesOf(folder).set(checkedName(name), inode.id);
    this.#change().set(inode.id, inode);
    this.#own.add(inode);
    return inode;
  }

  /** Removes a file, or a folder with all that it holds. */
  remove(folder: Inode, name: string): void {
    const removed = this.child(folder, name);
    if (removed === undefined) return;
    this.#unlink(folder, name);
    const ids = [removed.id];
    for (const id of ids) {
      for (const inner of this.#inodes.get(id)?.entries?.values() ?? []) ids.push(inner);
      this.#change().delete(id);
    }
  }

  /** Replaces whatever has the new name. */
  move(folder: Inode, name: string, newFolder: Inode, newName: string): void {
    const moved = this.child(folder, name);
    if (moved === undefined || moved === this.child(newFolder, checkedName(newName))) return;
    this.#unlink(folder, name);
    this.remove(newFolder, newName);
    this.#entriesOf(newFolder).set(newName, moved.id);
    if (!moved.isListed) this.writable(moved).isListed = true;
  }

  #adopt(folder: Inode, name: string): Inode | undefined {
    const entry = this.current(folder).mounted?.entry(name);
    if (entry === undefined) return undefined;
    const inode = new Inode("folder" in entry ? new Map() : null);
    if ("folder" in entry) inode.mounted = entry.folder;
    else inode.replace(entry.file);
    inode.modified = entry.modified;
    this.writable(folder).entries?.set(name, inode.id);
    this.#change().set(inode.id, inode);
    this.#mountedCount++;
    return inode;
  }

  #adoptAll(folder: Inode): void {
    const { mounted } = this.current(folder);
    if (mounted === null) return;
    for (const name of mounted.names()) this.child(folder, name);
    this.writable(folder).mounted = null;
  }

  #unlink(folder: Inode, name: string): void {
    // A mounted folder would bring the name back.
    this.#adoptAll(folder);
    this.#entriesOf(folder).delete(name);
  }

  #entriesOf(folder: Inode): Map<string, number> {
    const changed = this.writable(folder);
    changed.modified = Date.now();
    return changed.entries as Map<string, number>;
  }

  #change(): Map<number, Inode> {
    if (this.#saved !== null)
      [this.#inodes, this.#places, this.#saved] = [new Map(this.#inodes), new Map(this.#places), null];
    return this.#inodes;
  }
}

function checkedName(name: string): string {
  const { length } = bytesOf(name);
  if (length <= MAX_NAME_BYTES) return name;
  throw new InvalidArgumentError(`The name ${quote(name)} has ${length} bytes, and the limit is ${MAX_NAME_BYTES}.`, {
    code: "name-too-long",
    fix: "Choose a shorter name.",
  });
}

let inUse = new Disk();

export function currentDisk(): Disk {
  return inUse;
}

/** Returns the disk that it replaces. */
export function setDisk(disk: Disk): Disk {
  const previous = inUse;
  inUse = disk;
  return previous;
}

export function withDisk<T>(disk: Disk, body: () => T): T {
  const outer = setDisk(disk);
  try {
    return body();
  } finally {
    setDisk(outer);
  }
}
