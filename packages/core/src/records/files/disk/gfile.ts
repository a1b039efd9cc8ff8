// The members of `tf.io.gfile`.
import { AlreadyExistsError, FailedPreconditionError, InvalidArgumentError } from "../../../errors/errors.ts";
import { checkOptions } from "../../../values/options.ts";
import * as p from "../../../values/params.ts";
import { currentDisk } from "./disk.ts";
import { matchingPaths } from "./glob.ts";
import { fileToWrite, listFolder, openNamed } from "./named.ts";
import { existing, find, makeFolders, notAFile, notAFolder, placeOf, prepareToWrite, probe } from "./paths.ts";
import { standIn } from "./stand-ins.ts";
import { quotePath, stepsOf } from "./steps.ts";

export { GFile } from "./gfile-class.ts";

const asPath = (value: unknown, name = "path"): string => p.text.convert(value, name, {});

/** Whether there is a file or a folder at `path`. */
export function exists(path: string): boolean {
  return probe(asPath(path)) !== undefined;
}

/** Whether there is a folder at `path`. */
export function isdir(path: string): boolean {
  return Boolean(probe(asPath(path))?.entries);
}

/**
 * The paths that match a pattern with `*`, `?` or `[a-z]`. They are sorted, which TensorFlow's are not.
 * @example tf.io.gfile.glob("shards/train-*")
 */
export function glob(pattern: string | readonly string[]): string[] {
  return [pattern].flat().flatMap((each) => matchingPaths(asPath(each, "pattern")));
}

/** The names in a folder. They are sorted, which TensorFlow's are not. */
export function listdir(path: string): string[] {
  return listFolder(asPath(path)).map(({ name }) => name);
}

/** Joins paths with `/`. One that starts with `/` replaces those before it. */
export function join(path: string, ...paths: string[]): string {
  return paths
    .map((next) => asPath(next, "paths"))
    .reduce((start, next) => (next.startsWith("/") ? next : start.replace(/(?<=[^/])$/, "/") + next), asPath(path));
}

/** Each folder under `top`, with the folders and the files in it. A folder comes first unless `topdown` is false. */
export function* walk(
  top: string,
  options: { topdown?: boolean } = {},
): Generator<[folder: string, folders: string[], files: string[]]> {
  checkOptions("io.gfile.walk", options, ["topdown"]);
  standIn(asPath(top, "top"), "list");
  if (!isdir(top)) return;
  const [folders, files]: string[][] = [[], []];
  for (const { name, isFolder } of listFolder(top)) (isFolder ? folders : files).push(name);
  if (options.topdown !== false) yield [top, folders, files];
  for (const name of folders) yield* walk(join(top, name), options);
  if (options.topdown === false) yield [top, folders, files];
}

/** A file's size in bytes, and when it last changed. */
export function stat(path: string): { length: number; mtimeNsec: bigint; isDirectory: boolean } {
  const { size, modified, entries } = existing(asPath(path));
  return { length: size, mtimeNsec: BigInt(Math.round(modified)) * 1_000_000n, isDirectory: entries !== null };
}

/** Makes a folder inside one that exists, unless the name is taken. */
export function mkdir(path: string): void {
  if (!find(asPath(path))) currentDisk().create(...placeOf(path), "folder");
}

/** Makes a folder, and those above it that are missing. */
export function makedirs(path: string): void {
  prepareToWrite(asPath(path));
  makeFolders(stepsOf(path), path);
}

/** Removes a file. */
export function remove(path: string): void {
  if (existing(asPath(path), "file", "probe").entries === null) rmtree(path);
  else {
    const problem = `Cannot \`remove\` ${quotePath(path)}: it is a folder.`;
    throw new FailedPreconditionError(problem, { code: "not-a-file", file: path, fix: "Use `tf.io.gfile.rmtree`." });
  }
}

/** Removes a folder with all that it holds. */
export function rmtree(path: string): void {
  existing(asPath(path), "folder", "probe");
  currentDisk().remove(...placeOf(path));
}

interface OverwriteOption {
  /** Whether `dst` may exist already. */
  readonly overwrite?: boolean;
}

function checkTarget(name: string, dst: string, options: OverwriteOption): void {
  checkOptions(`io.gfile.${name}`, options, ["overwrite"]);
  if (p.flag.convert(options.overwrite, "overwrite", {}) || !find(asPath(dst, "dst"))) return;
  throw new AlreadyExistsError(`Cannot \`${name}\` to ${quotePath(dst)}: it exists already.`, {
    code: "file-exists",
    file: dst,
    fix: isdir(dst) ? "It is a folder: add the file's own name to `dst`." : "Set `overwrite` to `true`.",
  });
}

/** Copies one file. */
export function copy(src: string, dst: string, options: OverwriteOption = {}): void {
  checkTarget("copy", dst, options);
  if (existing(asPath(src, "src")).entries) {
    const fix = "Copy each file that `tf.io.gfile.walk` finds in it.";
    throw new InvalidArgumentError(notAFile(src).problem, { code: "not-a-file", file: src, fix });
  }
  const source = openNamed(src);
  fileToWrite(asPath(dst, "dst")).replace(source);
}

/** Moves a file or a folder. */
export function rename(src: string, dst: string, options: OverwriteOption = {}): void {
  checkTarget("rename", dst, options);
  const [moved, replaced] = [existing(asPath(src, "src")), find(asPath(dst, "dst"))];
  if (moved === replaced) return;
  const [from, to] = [placeOf(src), placeOf(dst)];
  if (
    stepsOf(dst)
      .join("/")
      .startsWith(`${stepsOf(src).join("/")}/`)
  ) {
    const problem = `Cannot move ${quotePath(src)} into itself, as ${quotePath(dst)}.`;
    throw new InvalidArgumentError(problem, {
      code: "moved-into-itself",
      file: src,
      fix: "Choose a `dst` outside it.",
    });
  }
  if (replaced && !replaced.entries !== !moved.entries) throw replaced.entries ? notAFile(dst) : notAFolder(dst, src);
  if (replaced && currentDisk().hasEntries(replaced)) {
    const fix = "Remove it first, with `tf.io.gfile.rmtree`.";
    const problem = `The folder ${quotePath(dst)} is not empty.`;
    throw new FailedPreconditionError(problem, { code: "folder-not-empty", file: dst, fix });
  }
  currentDisk().move(...from, ...to);
}
