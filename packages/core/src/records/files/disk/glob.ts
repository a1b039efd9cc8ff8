import { currentDisk } from "./disk.ts";
import { checkKnown } from "./doubts.ts";
import { compareNames, entriesOf } from "./named.ts";
import { nearestNames } from "./nearest-names.ts";
import { beforeListing, completeFolder, pythonGlob } from "./partial-folders.ts";
import { existing, find, whatIsThere } from "./paths.ts";
import { standIn } from "./stand-ins.ts";
import { quotePath, shortPath, stepsOf } from "./steps.ts";
import { hasWildcard, matcherOf, splitPattern } from "./wildcards.ts";

function exactMatches(pattern: string): string[] {
  if (!hasWildcard(pattern)) return find(pattern) ? [pattern] : [];
  const [start, parts] = splitPattern(pattern);
  let paths = [start];
  for (const part of parts) {
    const matches = matcherOf(part);
    paths = paths.flatMap((folder) => {
      const prefix = folder.endsWith("/") ? folder : `${folder}/`;
      const inode = find(folder);
      if (inode) completeFolder(inode, folder);
      return entriesOf(inode).flatMap(({ name }) => (matches(name) ? prefix + name : []));
    });
  }
  return paths.sort(compareNames);
}

/** Files that stand in one by one are only those that code has looked for so far, so a pattern may mean more. */
function isPartial(pattern: string): boolean {
  const folder = hasWildcard(pattern) ? find(splitPattern(pattern)[0]) : undefined;
  return (
    folder !== undefined &&
    (folder.standIn === "partial" ||
      currentDisk()
        .listing(folder)
        .some(([, { note }]) => note))
  );
}

/** Lets open files stand in for a pattern that was written for another machine. Gives the reason if they cannot. */
export function standInForPattern(pattern: string, hasMatches: boolean): string | undefined {
  if (hasMatches && !isPartial(pattern)) return undefined;
  const reason = standIn(pattern, hasWildcard(pattern) ? "pattern" : "list");
  if (hasMatches && reason) {
    const [folder] = splitPattern(pattern);
    beforeListing(existing(folder), folder, true);
  }
  return reason;
}

/** What is there in place of a pattern's files. */
export function hintForPattern(pattern: string, reason: string | undefined): string {
  return reason ?? nearestNames(pattern) ?? whatIsThere(hasWildcard(pattern) ? splitPattern(pattern)[0] : pattern);
}

/** Code often goes on with an empty list, and fails far from the cause. */
function noteNoMatch(pattern: string, reason: string | undefined): void {
  const disk = currentDisk();
  if (!disk.notes.wants(pattern)) return;
  disk.notes.add(pattern, `No file matches ${quotePath(pattern)}. ${hintForPattern(pattern, reason)}`);
}

/** The paths that match, in order. As in TensorFlow, `*` matches hidden files too, and `**` is no more than `*`. */
export function matchingPaths(pattern: string): string[] {
  const exact = exactMatches(pattern);
  const isWhole = exact.length > 0 && !isPartial(pattern);
  const reason = isWhole ? undefined : standInForPattern(pattern, exact.length > 0);
  const paths = isWhole ? exact : exactMatches(pattern);
  checkKnown(pattern, "pattern", paths.length > 0);
  if (paths.length === 0) noteNoMatch(pattern, reason);
  return paths;
}

export function beforePythonGlob(pattern: string): void {
  const isDeep = pattern.includes("**");
  pythonGlob.isMatching = true;
  // Python's `**` also stands for no folder at all. Folders that it leads through are matched as they are listed.
  if (!currentDisk().opened?.all.length || (isDeep && find(splitPattern(pattern)[0]))) return;
  const flat = pattern.replaceAll("**/", "");
  standInForPattern(flat, exactMatches(flat).length > 0);
}

/** Speaks of the pattern, in place of the folder that Python listed for it. */
export function afterPythonGlob(pattern: string, hasMatches: boolean): void {
  pythonGlob.isMatching = false;
  const folder = hasWildcard(pattern) ? splitPattern(pattern)[0] : pattern;
  for (const subject of [shortPath(stepsOf(folder)), `listing ${find(folder)?.id}`])
    currentDisk().notes.withdraw(subject);
  const reason = pattern.includes("**") ? undefined : standInForPattern(pattern, hasMatches);
  checkKnown(pattern, "pattern", hasMatches);
  if (!hasMatches) noteNoMatch(pattern, reason);
}
