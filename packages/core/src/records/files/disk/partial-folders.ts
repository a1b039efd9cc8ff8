// A folder that was made to hold stand-ins has only those that code has named so far. A listing asks for the rest.
import { currentDisk } from "./disk.ts";
import type { Inode } from "./inode.ts";
import { namesOf, type Opened } from "./opened.ts";
import { splitOf } from "./splits.ts";
import { areRivals } from "./stand-ins.ts";
import { quotePath, shortPath, stepsOf } from "./steps.ts";

/** The one open folder that all of its stand-ins came from, if that cannot be another split's. */
function sourceOf(folder: Inode, steps: readonly string[]): Opened | undefined {
  const disk = currentDisk();
  const parents = new Set<Opened | null>();
  for (const name of disk.current(folder).entries?.keys() ?? []) {
    const isHere = ({ inode }: Opened) =>
      disk.standsFor(inode).some((at) => at.join("/") === [...steps, name].join("/"));
    for (const { parent } of disk.opened?.named(name).filter(isHere) ?? []) parents.add(parent);
  }
  const [source] = parents;
  const split = splitOf(steps.at(-1) ?? "");
  return source && parents.size === 1 && ["", splitOf(source.name)].includes(split) ? source : undefined;
}

/** Fills it with the rest of the open folder that it stands for. Gives whether it is whole now. */
export function completeFolder(folder: Inode, path: string): boolean {
  const disk = currentDisk();
  if (disk.current(folder).standIn !== "partial") return true;
  const steps = stepsOf(path);
  const source = sourceOf(folder, steps);
  if (source === undefined) return false;
  const placesOf = ({ inode }: Opened) => disk.standsFor(inode);
  const missing = (disk.opened?.all ?? []).filter(
    (opened) =>
      opened.parent === source &&
      !disk.current(folder).entries?.has(opened.name) &&
      // What the code has removed stays away.
      !placesOf(opened).some((at) => at.join("/") === [...steps, opened.name].join("/")),
  );
  if (missing.some((opened) => placesOf(opened).some((at) => areRivals(at, [...steps, opened.name])))) return false;
  const note = `${quotePath(shortPath(steps))} stands for the open folder ${quotePath(namesOf(source).join("/"))}.`;
  for (const { inode, name } of missing) disk.copyOpened(inode, folder, [...steps, name]).note = note;
  disk.writable(folder).standIn = "copy";
  disk.notes.add(note, note);
  return true;
}

/** Call before a folder is listed. One that cannot be completed has more on the user's own machine. */
export function beforeListing(folder: Inode, path: string): void {
  if (completeFolder(folder, path)) return;
  const text = `The folder ${quotePath(path)} is not open. It holds only the open files that code has looked for in it.`;
  currentDisk().notes.add(`listing ${folder.id}`, text);
}
