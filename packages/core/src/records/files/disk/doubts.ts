// Code that was not run, such as a shell line or a library's call, may have written files. What it could have changed
// is refused, since the answer would be that of an older disk.
import { Resource } from "../../../values/resource.ts";
import { currentDisk, type Disk, type DiskState } from "./disk.ts";
import { nearestNames } from "./nearest-names.ts";
import { follow, shortPath, stepsOf, type Use } from "./steps.ts";
import { hasWildcard, matcherOf } from "./wildcards.ts";

/**
 * `changed`: nothing there is known. `added`: what is there stands, but there may be more. `filled`: the same, at any
 * depth below. `fetched`: there may be more, unless the user has opened files in place of the download.
 */
export type DoubtKind = "changed" | "added" | "filled" | "fetched";
/** It throws, unless it knows that the answer makes no difference. `nearest` is for a missing file. */
type Refuse = (path: string, use: Use, nearest: string | null) => void;

interface Doubt {
  readonly kind: DoubtKind;
  /** Of a path or a pattern, which covers all that lies under it. */
  readonly steps: readonly string[];
  /** A file that has been written since is known again. */
  readonly since: DiskState;
  readonly refuse: Refuse;
}

/** Past this many, as when a loop saves images, a doubt covers its whole folder. */
const MOST_EXACT = 100;
const CODE = /\.(py|ipynb)$/;

class Doubts extends Resource<ReadonlyMap<string, Doubt>> {
  get [Symbol.toStringTag](): string {
    return "Doubts";
  }
}

const byDisk = new WeakMap<Disk, Doubts>();

function doubts(): Doubts {
  if (!byDisk.has(currentDisk())) byDisk.set(currentDisk(), new Doubts(new Map()));
  return byDisk.get(currentDisk()) as Doubts;
}

function widened(kind: DoubtKind, steps: readonly string[]): Pick<Doubt, "kind" | "steps"> {
  const { depth } = follow(steps);
  if (depth < steps.length)
    return { kind: kind === "fetched" ? kind : "added", steps: [...steps.slice(0, depth), "*"] };
  return { kind, steps: [...steps.slice(0, -1), steps[depth - 1].replace(/^[^.]*/, "*")] };
}

export function doubtPath(pattern: string, kind: DoubtKind, refuse: Refuse): void {
  const [exact, earlier] = [{ kind, steps: stepsOf(pattern) }, doubts().state];
  if (kind === "filled" && isFileAt(exact.steps)) return;
  const keyOf = (doubt: Pick<Doubt, "kind" | "steps">) => `${doubt.kind} ${doubt.steps.join("/")}`;
  const doubt = earlier.size < MOST_EXACT || earlier.has(keyOf(exact)) ? exact : widened(kind, exact.steps);
  doubts().state = new Map(earlier).set(keyOf(doubt), { ...doubt, since: currentDisk().state, refuse });
}

/** Whether one name could fit both. Two patterns are compared by their ends. */
function overlap(a: string, b: string): boolean {
  if (a === b) return true;
  if (!hasWildcard(a) || !hasWildcard(b)) return hasWildcard(a) ? matcherOf(a)(b) : hasWildcard(b) && matcherOf(b)(a);
  const [x, y] = [a, b].map((part) => part.split(/[*?[\]]/));
  const [starts, ends] = [0, -1].map((at) => [x.at(at) ?? "", y.at(at) ?? ""].sort((p, q) => p.length - q.length));
  return starts[1].startsWith(starts[0]) && ends[1].endsWith(ends[0]);
}

/** Whether either path could lead through the other. */
function onOneWay(doubted: readonly string[], asked: readonly string[]): boolean {
  const deep = asked.indexOf("**");
  const [last, isFile] = [doubted[doubted.length - 1], /.\.\w+$/.test(doubted.at(-1) ?? "")];
  if (deep !== -1 && doubted.length > deep)
    return onOneWay(doubted, asked.slice(0, deep)) && (!isFile || overlap(last, asked[asked.length - 1]));
  if (isFile && asked.length > doubted.length && hasWildcard(asked[doubted.length - 1])) return false;
  return doubted.every((name, at) => at >= asked.length || overlap(name, asked[at]));
}

function inodeAt(steps: readonly string[]) {
  const { inode, depth } = follow(steps);
  return depth === steps.length ? inode : undefined;
}

function isFileAt(steps: readonly string[]): boolean {
  const inode = inodeAt(steps);
  return inode !== undefined && !inode.entries;
}

function isUnknown({ kind, steps, since }: Doubt, asked: readonly string[], use: Use, isFound: boolean): boolean {
  const seen = use === "list" ? [...asked, "*"] : asked;
  if (!onOneWay(steps, seen)) return false;
  const isNamed = use === "read" || use === "probe";
  if (kind === "changed") {
    if (!isNamed) return steps.length < seen.length || !inodeAt(steps.slice(0, seen.length));
    const inode = inodeAt(asked);
    return !inode || (!inode.entries && (inode.standIn !== null || since.inodes.get(inode.id) === inode));
  }
  if (kind === "filled") {
    const looksInside = steps.length < seen.length || seen.includes("**");
    return !isFound || (!isNamed && (looksInside || !inodeAt(steps.slice(0, seen.length))));
  }
  const hasOpened = () => currentDisk().opened?.all.some(({ name, inode }) => !inode.entries && !CODE.test(name));
  const isAnyName = steps.at(-1) === "*";
  if (!isFound)
    return use !== "probe" || kind === "added" || (!isAnyName && steps.length >= asked.length) || !hasOpened();
  const mayLackSome = !isNamed && steps.length === seen.length && !inodeAt(steps);
  return mayLackSome && (kind === "added" || !hasOpened());
}

/** Call with the answer that the disk gives. A folder that is listed counts as found if it holds anything. */
export function checkKnown(path: string, use: Use, isFound: boolean): void {
  const all = doubts().state;
  if (all.size === 0) return;
  const asked = stepsOf(path);
  for (const doubt of [...all.values()].reverse()) {
    if (!isUnknown(doubt, asked, use, isFound)) continue;
    doubt.refuse(shortPath(asked), use, isFound || doubt.kind === "changed" ? null : (nearestNames(path) ?? ""));
  }
}

/** Whether a download or an unpacking that was not run would have put something here. */
export function isAwaited(asked: readonly string[]): boolean {
  return [...doubts().state.values()].some(
    ({ kind, steps }) => kind === "fetched" && steps.length <= asked.length && onOneWay(steps, asked),
  );
}
