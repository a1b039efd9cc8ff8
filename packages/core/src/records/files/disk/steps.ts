// Paths as lists of names, on the disk in use.
import { quoteUpTo } from "../../../errors/words.ts";
import { currentDisk } from "./disk.ts";
import type { Inode } from "./inode.ts";

/** What code does with a path. It expects to find what it reads, and may not expect to find what it probes. */
export type Use = "read" | "list" | "pattern" | "probe";

export const quotePath = (path: string): string => quoteUpTo(200, path);

export const isAddress = (path: string): boolean => /^(?!file:)[a-z][a-z\d+.-]*:\/\//i.test(path);

/**
 * The names from the root down. As in TensorFlow, `..` cancels the name before it, whether or not that exists.
 * An address such as `gs://bucket/a` lies under a folder `gs:`, which exists only for the open files that stand in there.
 */
export function stepsOf(path: string): string[] {
  const local = path.replace(/^file:\/\//, "");
  const steps: string[] = [];
  const isAbsolute = local.startsWith("/") || isAddress(local);
  for (const name of (isAbsolute ? local : `${currentDisk().workingFolder}/${local}`).split("/")) {
    if (name === "..") steps.pop();
    else if (name !== "" && name !== ".") steps.push(name);
  }
  return steps;
}

/** The last inode on the way that exists, and how many steps lead to it. */
export function follow(steps: readonly string[]): { inode: Inode; depth: number } {
  const disk = currentDisk();
  let inode = disk.root;
  for (const [depth, name] of steps.entries()) {
    const next = disk.child(inode, name);
    if (next === undefined) return { inode, depth };
    inode = next;
  }
  return { inode, depth: steps.length };
}

/** A path as its user would write it: from the working folder, if it lies in it. */
export function shortPath(steps: readonly string[]): string {
  const [path, base] = [`/${steps.join("/")}`, `${currentDisk().workingFolder}/`];
  return path.startsWith(base) ? path.slice(base.length) : path.replace(/^\/(\w+:)\//, "$1//");
}
