import type { Inode } from "./inode.ts";

/** A file or a folder that the user opened, as it was before any code ran. */
export interface Opened {
  readonly name: string;
  /** Null for what was opened by itself. */
  readonly parent: Opened | null;
  readonly inode: Inode;
}

/** The names that lead to it from where it was opened. */
export function namesOf(opened: Opened | null): string[] {
  return opened ? [...namesOf(opened.parent), opened.name] : [];
}

/** An index of all that the user opened. */
export class OpenedTree {
  readonly inodes: ReadonlyMap<number, Inode>;
  /** The names that lead to the folder in which code starts. */
  readonly start: readonly string[];
  /** The shallowest first. */
  readonly all: Opened[] = [];
  readonly #byName = new Map<string, Opened[]>();

  constructor(inodes: ReadonlyMap<number, Inode>, top: Inode, start: readonly string[]) {
    this.inodes = inodes;
    this.start = start;
    this.#addEntries(top, null);
    for (const opened of this.all) this.#addEntries(opened.inode, opened);
  }

  named(name: string): readonly Opened[] {
    return this.#byName.get(name) ?? [];
  }

  #addEntries(folder: Inode, parent: Opened | null): void {
    for (const [name, id] of folder.entries ?? []) {
      const opened = { name, parent, inode: this.inodes.get(id) as Inode };
      this.all.push(opened);
      const namesakes = this.#byName.get(name);
      if (namesakes) namesakes.push(opened);
      else this.#byName.set(name, [opened]);
    }
  }
}
