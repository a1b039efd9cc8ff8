// Puts copies of open files where code that was written for another machine looks for them. From then on every way of
// reading finds them there, and writing there leaves the open files alone.
import { currentDisk, type Disk, WORKING_FOLDER } from "./disk.ts";
import { isAwaited } from "./doubts.ts";
import type { Inode } from "./inode.ts";
import { namesOf, type Opened, type OpenedTree } from "./opened.ts";
import { addSibling } from "./partial-folders.ts";
import { type Match, matchByEnd, type Wanted } from "./path-ends.ts";
import { areRivals } from "./splits.ts";
import { follow, quotePath, shortPath, stepsOf, type Use } from "./steps.ts";
import { hasWildcard } from "./wildcards.ts";

const TOP = WORKING_FOLDER.slice(1);
/** Python's own folders, and the web, which TensorFlow does not read either. */
const NEVER_MATCHED = /^(dev|lib|proc|https?:)$/;

function wantedBy(steps: readonly string[], use: Use, { start }: OpenedTree): Wanted {
  const isAddress = steps[0].endsWith(":");
  const shared = [TOP, ...start, ""].findIndex((name, at) => name !== steps[at]);
  const own = steps.slice(Math.min(isAddress ? 2 : shared, steps.length - 1));
  const firstWild = use === "pattern" ? own.findIndex(hasWildcard) : -1;
  return {
    names: use === "pattern" ? own : own.flatMap((name) => name.split("\\").filter(Boolean)),
    wild: firstWild === -1 ? 0 : own.length - firstWild,
    // Nothing can be written to an address, and that it is absent cannot be known.
    isProbe: use === "probe" && !isAddress,
    isElsewhere: steps[0] === TOP ? /^(g?drive|[a-z]:.*)$/i.test(own[0]) : steps[0] !== "tmp",
  };
}

interface Placing {
  /** From the start of the common end down to the file that was found. */
  readonly chain: readonly Opened[];
  /** Where the last of them is wanted. */
  readonly steps: readonly string[];
}

function placingsOf({ found, length }: Match, steps: readonly string[], { wild }: Wanted): Placing[] {
  // A Windows path is a single name here, so only its last file or folder has a place.
  const depth = wild === 0 && steps.some((name) => name.includes("\\")) ? 1 : length;
  return found.map((opened) => {
    const chain = [opened];
    while (chain.length < depth) chain.unshift(chain[0].parent as Opened);
    const matched = chain.slice(chain.length - wild).map(({ name }) => name);
    return { chain, steps: [...steps.slice(0, steps.length - wild), ...matched] };
  });
}

const rootOf = ({ chain, steps }: Placing): string[] => steps.slice(0, steps.length - chain.length + 1);
const openPath = (opened: Opened): string => namesOf(opened).join("/");

/** Copies the highest of the chain whose place is free. What the code has removed stays away. */
function place(disk: Disk, placing: Placing, note: string, isListed: boolean): void {
  const { chain, steps } = placing;
  let { inode, depth } = follow(steps);
  if (depth === steps.length && isListed && !inode.isListed) disk.writable(inode).isListed = true;
  if (depth === steps.length || inode.entries === null) return;
  const at = Math.max(depth, steps.length - chain.length);
  const [original, target] = [chain[chain.length - steps.length + at].inode, steps.slice(0, at + 1)];
  if (inode.standIn === "copy" && at > steps.length - chain.length) return;
  if (disk.standsFor(original).some((other) => other.join("/") === target.join("/"))) return;
  // Listing the folder above should show what the user opened, and not every name that code has for it.
  const hides = inode.standIn !== "partial";
  for (const [index, name] of steps.slice(depth, at).entries()) {
    inode = Object.assign(disk.create(inode, name, "folder"), { standIn: "partial", isListed: index > 0 || !hides });
  }
  const copy: Inode = disk.copyOpened(original, inode, target);
  Object.assign(copy, { note, isListed: isListed || at > depth || !hides });
}

function noteMatch(disk: Disk, path: string, match: Match, first: Placing, { wild }: Wanted): string {
  const isPattern = wild > 0;
  const [{ found, length, base }, root] = [match, first.chain[0]];
  const end = isPattern ? stepsOf(path).slice(-length) : namesOf(found[0]).slice(-length);
  const kind = found[0].inode.entries ? "folder" : "file";
  const what =
    found.length > 1
      ? `${found.length.toLocaleString("en")} open ${kind}s, ${quotePath([...namesOf(base), ...end].join("/"))}`
      : `the open ${kind} ${quotePath(openPath(found[0]))}`;
  const asked = quotePath(isPattern ? path : shortPath(stepsOf(path)));
  // One path starts at the working folder and the other at the top of the open files, so they can read alike.
  const matched = `${asked} matched ${what}${what.endsWith(asked) ? ", outside the working folder" : ""}.`;
  const isWithin = first.chain.length > Math.max(1, wild);
  const standing = `${quotePath(shortPath(rootOf(first)))} stands for the open folder ${quotePath(openPath(root))}.`;
  const lasting = isWithin ? standing : matched;
  disk.notes.withdraw(shortPath(stepsOf(path)));
  disk.notes.add(lasting, isWithin ? `${matched} ${standing}` : matched);
  return lasting;
}

/** Makes `path` exist if it can only mean certain open files. Gives the reason if those that end alike were not taken. */
export function standIn(path: string, use: Use): string | undefined {
  const disk = currentDisk();
  const tree = disk.opened;
  if (!tree?.all.length) return undefined;
  const steps = stepsOf(path);
  if (steps.length === 0 || NEVER_MATCHED.test(steps[0])) return undefined;
  addSibling(steps, use);
  const { inode, depth } = follow(steps);
  const wanted = wantedBy(steps, use, tree);
  if (depth === steps.length || inode.entries === null || wanted.names.length === 0) return undefined;
  // A folder that the code made holds only what the code put there, unless it is for a download.
  const isOwnFolder = !inode.standIn && !tree.inodes.has(inode.id) && depth >= steps.length - Math.max(1, wanted.wild);
  if (isOwnFolder && use !== "read" && !isAwaited(steps)) return undefined;

  const match = matchByEnd(tree, wanted);
  if (typeof match !== "object") return match;
  const placings = placingsOf(match, steps, wanted);
  // It is open at this very path, so the code has removed it.
  if (placings[0].steps.join("/") === `${TOP}/${openPath(match.found[0])}`) return undefined;
  for (const placing of placings) {
    const rival = disk.standsFor(placing.chain[0].inode).find((other) => areRivals(other, rootOf(placing)));
    if (rival === undefined) continue;
    return `${quotePath(openPath(placing.chain[0]))} ends alike, but already stands for ${quotePath(shortPath(rival))}.`;
  }
  const note = noteMatch(disk, path, match, placings[0], wanted);
  for (const placing of placings) place(disk, placing, note, wanted.wild >= placing.chain.length);
  return undefined;
}

/** For where no error would give the reason. */
export function standInOrNote(path: string, use: Use): void {
  const reason = standIn(path, use);
  if (reason === undefined) return;
  const shown = shortPath(stepsOf(path));
  currentDisk().notes.add(shown, `There is no ${quotePath(shown)}. ${reason}`);
}
