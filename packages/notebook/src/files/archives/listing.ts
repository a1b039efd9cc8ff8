import { grouped, unpackLimit } from "@rowsplit/core/internal/streams";
import { isClutter, MAX_OPENED_FILES } from "../names.ts";
import type { Member } from "../schema.ts";

/** Its message completes "Cannot open a.zip: ". */
export class ArchiveProblem extends Error {}

/** A folder has no `member`, and its name ends with a slash. */
export interface Entry {
  readonly name: string;
  readonly member?: Member;
}

const LONGEST_NAME_BYTES = 255;
const DEEPEST = 100;

export const shownName = (name: string): string => JSON.stringify(name.length > 100 ? `${name.slice(0, 100)}…` : name);

export function checkUnpacked(bytes: number, packedBytes: number): void {
  const limit = unpackLimit(packedBytes);
  if (bytes <= limit) return;
  throw new ArchiveProblem(
    `it unpacks to more than the limit of ${grouped(Math.floor(limit / 2 ** 20))} MiB for its size. If you trust it, unpack it yourself and drop the folder.`,
  );
}

/** Collects an archive's entries under clean paths, and refuses those that have none. */
export class Listing {
  /** Links and devices, which the disk does not have. */
  readonly skipped: string[] = [];
  readonly #files = new Map<string, Member>();
  readonly #folders = new Set<string>();
  #seen = 0;

  /** Without `member`, it is a folder. A later file of the same path wins, as when the archive is unpacked. */
  add(path: string, member?: Member): void {
    const names = this.#namesOf(path);
    if (names === undefined) return;
    for (let depth = member ? names.length - 1 : names.length; depth > 0; depth--) {
      const folder = names.slice(0, depth).join("/");
      if (this.#folders.has(folder)) break;
      this.#folders.add(folder);
    }
    if (member) this.#files.set(names.join("/"), member);
    if (this.#files.size + this.#folders.size > MAX_OPENED_FILES) throw tooMany();
  }

  /** For a hard link, which is another name for a file that came before. */
  addLink(path: string, target: string): void {
    const member = this.#files.get(this.#namesOf(target)?.join("/") ?? "");
    if (member) this.add(path, member);
    else this.skip(path);
  }

  skip(path: string): void {
    if (this.#namesOf(path)) this.skipped.push(path);
  }

  entries(): Entry[] {
    const both = [...this.#folders].find((name) => this.#files.has(name));
    if (both !== undefined) throw new ArchiveProblem(`it holds both a file and a folder named ${shownName(both)}.`);
    const folders = Array.from(this.#folders, (name) => ({ name: `${name}/` }));
    return [...folders, ...Array.from(this.#files, ([name, member]) => ({ name, member }))];
  }

  #namesOf(path: string): string[] | undefined {
    // macOS adds an entry of its own for each file.
    if (++this.#seen > 3 * MAX_OPENED_FILES) throw tooMany();
    const names = path
      .replace(/^[a-z]:(?=[\\/])/i, "")
      .split(/[\\/]/)
      .filter((name) => name !== "" && name !== ".");
    if (names.includes("..")) throw new ArchiveProblem(`the path ${shownName(path)} leads out of it, with "..".`);
    if (names.length > DEEPEST || names.some((name) => new TextEncoder().encode(name).length > LONGEST_NAME_BYTES))
      throw new ArchiveProblem(`the path ${shownName(path)} is too long.`);
    return names.length === 0 || names.some(isClutter) ? undefined : names;
  }
}

function tooMany(): ArchiveProblem {
  return new ArchiveProblem(`it holds more than the limit of ${grouped(MAX_OPENED_FILES)} files and folders.`);
}
