// A folder that was made to hold stand-ins has only those that code has named so far. The rest come when asked for.
import { currentDisk } from "./disk.ts";
import type { Inode } from "./inode.ts";
import { namesOf, type Opened } from "./opened.ts";
import { areRivals, splitOf } from "./splits.ts";
import { follow, quotePath, shortPath, stepsOf, type Use } from "./steps.ts";

/** Code may read thousands of files by name, and each asks where the others came from. */
const SAMPLED = 8;

/** Python's `glob` lists folders just as `listdir` does. */
export const pythonGlob = { isMatching: false };

const placesOf = ({ inode }: Opened) => currentDisk().standsFor(inode);
const standsAt = (opened: Opened, folder: readonly string[]): boolean =>
  placesOf(opened).some((at) => at.join("/") === [...folder, opened.name].join("/"));
const hasRival = (opened: Opened, folder: readonly string[]): boolean =>
  placesOf(opened).some((at) => areRivals(at, [...folder, opened.name]));
const fitsSplit = ({ name }: Opened, folder: readonly string[]): boolean =>
  ["", splitOf(name)].includes(splitOf(folder.at(-1) ?? ""));
/** Such as `.csv`. Shards often have none, or a number in it. */
const endingOf = ({ name, inode }: Opened): string =>
  inode.entries ? "/" : (/\.[a-z]+\d?(?=[-_\d]|$)/i.exec(name)?.[0].toLowerCase() ?? "");

/** Its stand-ins, if all came from one open folder that cannot be another split's, or all were opened by themselves. */
function siblingsIn(folder: Inode, steps: readonly string[], most = Number.POSITIVE_INFINITY): Opened[] {
  const disk = currentDisk();
  const held: Opened[] = [];
  for (const name of disk.current(folder).entries?.keys() ?? []) {
    if (held.push(...(disk.opened?.named(name).filter((each) => standsAt(each, steps)) ?? [])) >= most) break;
  }
  const source = held[0]?.parent;
  return held.every(({ parent }) => parent === source) && (!source || fitsSplit(source, steps)) ? held : [];
}

/** Whether a file that was opened by itself may be in this folder. Its own name has to speak for its split. */
const mayLieIn = (opened: Opened, steps: readonly string[]): boolean =>
  opened.parent !== null || splitOf(opened.name) === "" || fitsSplit(opened, steps);

function noteOf(source: Opened | null, steps: readonly string[]): string {
  const folder = quotePath(shortPath(steps));
  return source
    ? `${folder} stands for the open folder ${quotePath(namesOf(source).join("/"))}.`
    : `${folder} is not open, so files that were opened by themselves stand for what it holds.`;
}

/** Brings the next name on the way to `path`, if that lies beside the open files that stand in there already. */
export function addSibling(path: readonly string[], use: Use): void {
  const disk = currentDisk();
  const { inode: folder, depth } = follow(path);
  if (folder.standIn !== "partial" || depth === path.length) return;
  const steps = path.slice(0, depth);
  const namesakes = disk.opened?.named(path[depth]) ?? [];
  if (namesakes.length === 0 || namesakes.some((each) => standsAt(each, steps))) return;
  const source = siblingsIn(folder, steps, SAMPLED)[0]?.parent;
  const sibling = namesakes.find(({ parent }) => parent === source);
  // A read finds a loose file by its name alone.
  if (source === null && use !== "probe") return;
  if (!sibling || !mayLieIn(sibling, steps) || hasRival(sibling, steps)) return;
  const note = noteOf(sibling.parent, steps);
  disk.copyOpened(sibling.inode, folder, [...steps, sibling.name]).note = note;
  disk.notes.add(note, note);
}

/** Fills it with the rest of the open folder that it stands for, or the loose files of its kind. Gives whether it could. */
export function completeFolder(folder: Inode, path: string, isForPattern = true): boolean {
  const disk = currentDisk();
  if (disk.current(folder).standIn !== "partial") return true;
  const steps = stepsOf(path);
  const held = siblingsIn(folder, steps);
  if (held.length === 0) return false;
  const [source, endings] = [held[0].parent, new Set(held.map(endingOf))];
  // A pattern finds loose files by their names, and so leaves the others free to stand elsewhere.
  if (source === null && isForPattern) return false;
  const isOfItsKind = (opened: Opened) =>
    endings.has(endingOf(opened)) && mayLieIn(opened, steps) && placesOf(opened).length === 0;
  const missing = (disk.opened?.all ?? []).filter(
    (opened) =>
      opened.parent === source &&
      !disk.current(folder).entries?.has(opened.name) &&
      // What the code has removed stays away.
      !standsAt(opened, steps) &&
      (source !== null || isOfItsKind(opened)),
  );
  if (missing.some((opened) => hasRival(opened, steps))) return false;
  const note = noteOf(source, steps);
  for (const { inode, name } of missing) disk.copyOpened(inode, folder, [...steps, name]).note = note;
  // Code may yet name a loose file of another kind.
  if (source) disk.writable(folder).standIn = "copy";
  if (source || missing.length > 0) disk.notes.add(note, note);
  return true;
}

/** Call before a folder is listed. One that cannot be completed has more on the user's own machine. */
export function beforeListing(folder: Inode, path: string, isForPattern = pythonGlob.isMatching): void {
  if (completeFolder(folder, path, isForPattern)) return;
  const text = `The folder ${quotePath(path)} is not open. It holds only the open files that code has looked for in it.`;
  currentDisk().notes.add(`listing ${folder.id}`, text);
}
