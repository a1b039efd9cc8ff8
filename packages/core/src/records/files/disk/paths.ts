// Finding what a path names on the disk in use.
import { FailedPreconditionError, NotFoundError, unsupported } from "../../../errors/errors.ts";
import { quote, quoteUpTo, series } from "../../../errors/words.ts";
import { currentDisk } from "./disk.ts";
import type { Inode } from "./inode.ts";

const NAMES_SHOWN = 5;

export const quotePath = (path: string): string => quoteUpTo(200, path);
const baseName = (path: string): string => path.replace(/^.*[\\/]/s, "");

/** The names from the root down. As in TensorFlow, `..` cancels the name before it, whether or not that exists. */
export function stepsOf(path: string): string[] {
  const local = path.replace(/^file:\/\//, "");
  if (/^[a-z][a-z\d+.-]*:\/\//i.test(local)) {
    const fix = `Download it. ${currentDisk().howToAdd}, and read it as ${quote(baseName(path))}.`;
    throw unsupported("url", `files at an address, such as ${quotePath(path)}`, fix);
  }
  const steps: string[] = [];
  for (const name of (local.startsWith("/") ? local : `${currentDisk().workingFolder}/${local}`).split("/")) {
    if (name === "..") steps.pop();
    else if (name !== "" && name !== ".") steps.push(name);
  }
  return steps;
}

/** The last inode on the way that exists, and how many steps lead to it. */
function follow(steps: readonly string[]): { inode: Inode; depth: number } {
  const disk = currentDisk();
  let inode = disk.root;
  for (const [depth, name] of steps.entries()) {
    const next = disk.child(inode, name);
    if (next === undefined) return { inode, depth };
    inode = next;
  }
  return { inode, depth: steps.length };
}

export function find(path: string): Inode | undefined {
  const steps = stepsOf(path);
  const { inode, depth } = follow(steps);
  return path !== "" && depth === steps.length ? inode : undefined;
}

/** A path as its user would write it: from the working folder, if it lies in it. */
function shortPath(steps: readonly string[]): string {
  const [path, base] = [`/${steps.join("/")}`, `${currentDisk().workingFolder}/`];
  return path.startsWith(base) ? path.slice(base.length) : path;
}

export function notAFolder(file: string, path: string): FailedPreconditionError {
  return new FailedPreconditionError(
    `${quotePath(file)} is a file, but ${file === path ? "a folder is needed" : `${quotePath(path)} needs a folder`} there.`,
    {
      code: "not-a-folder",
      file: path,
      fix: "Choose another path, or remove that file.",
    },
  );
}

export function notAFile(path: string): FailedPreconditionError {
  return new FailedPreconditionError(`${quotePath(path)} is a folder, not a file.`, {
    code: "not-a-file",
    file: path,
    fix: `Name a file in it. \`tf.io.gfile.glob(${quotePath(`${path.replace(/\/+$/, "")}/*`)})\` lists them.`,
  });
}

/** Says what is there, at the place where `path` leads nowhere. */
export function whatIsThere(path: string): string {
  const steps = stepsOf(path);
  const { inode, depth } = follow(steps);
  const names: string[] = [];
  for (const name of inode.entries?.keys() ?? []) if (names.push(quote(name)) === NAMES_SHOWN) break;
  const more = (inode.entries?.size ?? 0) - names.length;
  const folder = steps.slice(0, depth);
  const isWorking = `/${folder.join("/")}` === currentDisk().workingFolder;
  const holds = names.length === 0 ? "is empty" : `holds ${series(more > 0 ? [...names, `${more} more`] : names)}`;
  return `${isWorking ? "The working folder" : `The folder ${quotePath(shortPath(folder))}`} ${holds}.`;
}

function cureForMissing(path: string): string {
  if (/[*?]/.test(path)) return "A pattern is not expanded here. List the names with `tf.io.gfile.glob`.";
  const meant = [path.trim(), path.replaceAll("\\", "/"), baseName(path)].find((other) => find(other));
  if (meant !== undefined) return `If you mean ${quotePath(meant)}, which exists, use that path.`;
  return `${whatIsThere(path)} ${currentDisk().howToAdd}, or correct the name.`;
}

/** `noun` is what the caller looks for. */
export function existing(path: string, noun = "file"): Inode {
  const steps = stepsOf(path);
  const { inode, depth } = follow(steps);
  if (path !== "" && depth === steps.length) return inode;
  if (inode.entries === null) throw notAFolder(shortPath(steps.slice(0, depth)), path);
  throw new NotFoundError(`There is no ${noun} named ${quotePath(path)}.`, {
    code: "file-not-found",
    file: path,
    actual: path,
    fix: cureForMissing(path),
  });
}

/** Makes the folders that are missing along `steps`, which belong to `path`. */
export function makeFolders(steps: readonly string[], path: string): Inode {
  let { inode, depth } = follow(steps);
  if (inode.entries === null) throw notAFolder(shortPath(steps.slice(0, depth)), path);
  for (const name of steps.slice(depth)) inode = currentDisk().create(inode, name, "folder");
  return inode;
}

/** The folder that `path` lies in, and its name there. */
export function placeOf(path: string, makesFolders = false): [folder: Inode, name: string] {
  if (path === "") existing(path);
  const steps = stepsOf(path);
  const name = steps.pop();
  if (name === undefined) throw notAFile(path);
  const { inode, depth } = follow(steps);
  if (makesFolders || depth === steps.length || inode.entries === null) return [makeFolders(steps, path), name];
  const folder = quotePath(shortPath(steps));
  throw new NotFoundError(`Cannot make ${quotePath(path)}: there is no folder ${folder}.`, {
    code: "folder-not-found",
    file: path,
    fix: `Make it first, with \`tf.io.gfile.makedirs(${folder})\`.`,
  });
}
