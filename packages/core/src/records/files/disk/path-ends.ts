// Which open files a path means that was written for another machine. The longest common end decides.
import { series } from "../../../errors/words.ts";
import { namesOf, type Opened, type OpenedTree } from "./opened.ts";
import { splitOf } from "./splits.ts";
import { quotePath } from "./steps.ts";
import { matcherOf } from "./wildcards.ts";

export interface Wanted {
  /** Without the folder in which code starts, or an address's scheme and bucket. */
  readonly names: readonly string[];
  /** How many of the last names are parts of a pattern. */
  readonly wild: number;
  /** Whether the code only asks if it is there, or is about to write, and so may expect nothing. */
  readonly isProbe: boolean;
  /** Whether it leads out of the folders that every machine has. */
  readonly isElsewhere: boolean;
}

export interface Match {
  readonly found: readonly Opened[];
  /** How many names agree. */
  readonly length: number;
  /** The open folder in which the common end starts. */
  readonly base: Opened | null;
}

const INPUT_FOLDER = /^(data(sets?)?|inputs?)$/i;
const OUTPUT_FOLDER = /^\.?(out(puts?)?|cached?)([-_]?dir)?$/i;
/** Such as `*` and `*.jpg`, which say nothing of where their files belong. */
const ANY_NAME = /^\*+(\..*)?$/;

function longestMatches(tree: OpenedTree, { names, wild }: Wanted): Match[] {
  const tests = names.toReversed().map((part, at) => (at < wild ? matcherOf(part) : (name: string) => name === part));
  const byBase = new Map<Opened | null, Opened[]>();
  let longest = Math.max(1, wild);
  for (const opened of wild > 0 ? tree.all : tree.named(names[names.length - 1])) {
    let [base, length]: [Opened | null, number] = [opened, 0];
    for (; base && tests[length]?.(base.name); base = base.parent) length++;
    if (length < longest) continue;
    if (length > longest) byBase.clear();
    longest = length;
    if (!byBase.get(base)?.push(opened)) byBase.set(base, [opened]);
  }
  return Array.from(byBase, ([base, found]) => ({ found, length: longest, base }));
}

const withoutNumbers = (name: string): string => name.replace(/\d+/g, "0");

/** Whether the folders above the common end show that the code means other files. */
function isContradicted(tree: OpenedTree, { names }: Wanted, { found, length, base }: Match): boolean {
  const [above, end] = [names.slice(0, -length), names.slice(-length)];
  const [folder, hasName] = [above.at(-1), end.some((name) => !ANY_NAME.test(name))];
  if (!hasName) {
    const isOpenedWhole = base === null || (folder === undefined && base.parent === null);
    if (!isOpenedWhole || length > 1 || !end[0].includes(".")) return true;
  }
  if (folder === undefined) return false;
  const [split, other] = [splitOf(folder), base?.name ?? ""];
  if (OUTPUT_FOLDER.test(folder) && !OUTPUT_FOLDER.test(other)) return true;
  // The folder is open too, and lacks the file. One that was opened by itself may have been brought to fill that gap.
  if ((base !== null || !hasName) && tree.named(folder).some(({ inode }) => inode.entries)) return true;
  if (namesOf(base).some((name) => above.includes(name))) return true;
  if (withoutNumbers(folder) === withoutNumbers(other)) return true;
  if (
    splitOf(other) !== "" &&
    splitOf(other) !== split &&
    (split !== "" || base?.parent !== null || /^[a-z]+$/.test(other))
  )
    return true;
  const isOfOtherSplit = ({ name }: Opened) => ![split, ""].includes(splitOf(name));
  return !hasName && split !== "" && found.some(isOfOtherSplit);
}

/** An output often has the name of its input, or lies in a copy of the input's folders. */
function isSureEnough(tree: OpenedTree, { names, isElsewhere }: Wanted, { found, length, base }: Match): boolean {
  const folder = names.at(-length - 1);
  if (length === 1 && found[0].inode.entries === null) return false;
  if (isElsewhere && INPUT_FOLDER.test(names[names.length - length])) return true;
  if (folder !== undefined) return base === null && (isElsewhere || INPUT_FOLDER.test(folder));
  return !base?.parent || namesOf(base).every((name, at) => name === tree.start[at]);
}

const pathOf = ({ found }: Match): string => quotePath(namesOf(found[0]).join("/"));

/** A match, or why the open files that end alike are not taken. Undefined if there are none. */
export function matchByEnd(tree: OpenedTree, wanted: Wanted): Match | string | undefined {
  const matches = longestMatches(tree, wanted);
  const [match] = matches;
  if (match === undefined) return undefined;
  const isPossible = (each: Match): boolean => !isContradicted(tree, wanted, each);
  if (matches.length > 1 && matches.some(isPossible)) {
    const more = matches.length > 3 ? [`${matches.length - 3} more`] : [];
    const paths = series([...matches.slice(0, 3).map(pathOf), ...more], "or");
    return wanted.isProbe ? undefined : `It could mean ${paths}, so none is taken.`;
  }
  if (!isPossible(match))
    return wanted.isProbe ? undefined : `${pathOf(match)} ends alike, but lies in another folder, so it is not taken.`;
  if (!wanted.isProbe || isSureEnough(tree, wanted, match)) return match;
  return `${pathOf(match)} ends alike, but the code may be about to write this path, so it is not taken.`;
}
