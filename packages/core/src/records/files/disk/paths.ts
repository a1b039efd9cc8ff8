// Finding what a path names on the disk in use.
import { FailedPreconditionError, NotFoundError, unsupported } from "../../../errors/errors.ts";
import { quote, series } from "../../../errors/words.ts";
import { currentDisk } from "./disk.ts";
import { checkKnown } from "./doubts.ts";
import type { Inode } from "./inode.ts";
import { nearestNames } from "./nearest-names.ts";
import { standIn, standInOrNote } from "./stand-ins.ts";
import { follow, isAddress, quotePath, shortPath, stepsOf, type Use } from "./steps.ts";

export { quotePath };

const NAMES_SHOWN = 5;

const baseName = (path: string): string => path.replace(/^.*[\\/]/s, "");

/** Only open files can stand for what is at an address, and nothing is written there. */
function atAddress(path: string, hint: string | undefined): Error {
  const fix = `${hint ? `${hint} ` : ""}Download it. ${currentDisk().howToAdd}, or give the path of a file that is here.`;
  return unsupported("url", `files at an address, such as ${quotePath(path)}`, fix);
}

/** What is at this very path. */
export function find(path: string): Inode | undefined {
  const steps = stepsOf(path);
  const { inode, depth } = follow(steps);
  return path !== "" && depth === steps.length ? inode : undefined;
}

/** What code finds that asks whether there is anything at `path`. */
export function probe(path: string): Inode | undefined {
  standInOrNote(path, "probe");
  checkKnown(path, "probe", find(path) !== undefined);
  if (isAddress(path) && follow(stepsOf(path)).depth < 2) throw atAddress(path, nearestNames(path));
  return find(path);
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
  const wanted = stepsOf(path);
  // A path of another machine leads nowhere from the root, whose folders tell the user nothing.
  const steps = wanted.length > 0 && follow(wanted).depth === 0 ? stepsOf(".") : wanted;
  const { inode, depth } = follow(steps);
  const listing = currentDisk().listing(inode);
  const names = listing.slice(0, NAMES_SHOWN).map(([name]) => quote(name));
  const more = listing.length - names.length;
  const folder = steps.slice(0, depth);
  const isWorking = `/${folder.join("/")}` === currentDisk().workingFolder;
  const holds = names.length === 0 ? "is empty" : `holds ${series(more > 0 ? [...names, `${more} more`] : names)}`;
  return `${isWorking ? "The working folder" : `The folder ${quotePath(shortPath(folder))}`} ${holds}.`;
}

function cureForMissing(path: string, reason: string | undefined): string {
  if (/[*?]/.test(path)) return "A pattern is not expanded here. List the names with `tf.io.gfile.glob`.";
  if (reason !== undefined) return `${reason} ${currentDisk().howToAdd}, or correct the path.`;
  const meant = [path.trim(), path.replaceAll("\\", "/"), baseName(path)].find((other) => find(other));
  if (meant !== undefined) return `If you mean ${quotePath(meant)}, which exists, use that path.`;
  return `${whatIsThere(path)} ${currentDisk().howToAdd}, or correct the name.`;
}

/** `noun` is what the caller looks for. */
export function existing(path: string, noun = "file", use: Use = noun === "file" ? "read" : "list"): Inode {
  const reason = standIn(path, use);
  const steps = stepsOf(path);
  const { inode, depth } = follow(steps);
  checkKnown(path, use, depth === steps.length && (use !== "list" || currentDisk().listing(inode).length > 0));
  if (path !== "" && depth === steps.length) return inode;
  if (isAddress(path)) throw atAddress(path, reason ?? nearestNames(path));
  if (inode.entries === null) throw notAFolder(shortPath(steps.slice(0, depth)), path);
  throw new NotFoundError(`There is no ${noun} named ${quotePath(path)}.`, {
    code: "file-not-found",
    file: path,
    actual: path,
    fix: cureForMissing(path, reason),
  });
}

/** Writing into a folder of another machine goes to its stand-in. What is written is never itself matched. */
export function prepareToWrite(path: string): void {
  if (isAddress(path))
    throw unsupported(
      "url",
      `writing to an address, such as ${quotePath(path)}`,
      "Give a path, and download the file from its cell.",
    );
  const folders = stepsOf(path).slice(0, -1);
  if (folders.length > 0) standIn(`/${folders.join("/")}`, "probe");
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
  prepareToWrite(path);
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
