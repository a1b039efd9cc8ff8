import { series } from "../../../errors/words.ts";
import { unlikeness } from "../../examples/parse/nearest.ts";
import { currentDisk } from "./disk.ts";
import { namesOf, type Opened, type OpenedTree } from "./opened.ts";
import { quotePath, stepsOf } from "./steps.ts";
import { hasWildcard, matcherOf } from "./wildcards.ts";

const NAMES_SHOWN = 3;
/** Comparing names is slow, and the files of one folder are mostly named alike. */
const MOST_COMPARED = 1000;
const MOST_IN_FOLDER = 30;
const LONGEST_COMPARED = 48;

const samples = new WeakMap<OpenedTree, Opened[]>();

/** One of each run of numbered names. */
function sampleOf(all: readonly Opened[]): Opened[] {
  const shapes = new Map<Opened | null, Set<string>>();
  const sample = all.filter(({ name, parent }) => {
    const seen = shapes.get(parent) ?? new Set();
    shapes.set(parent, seen);
    return seen.size < MOST_IN_FOLDER && seen.size < seen.add(name.replace(/\d+/g, "0")).size;
  });
  return sample.slice(0, MOST_COMPARED);
}

const plain = (name = ""): string =>
  name
    .slice(-LONGEST_COMPARED)
    .toLowerCase()
    .replace(/[*?]|\d/g, "");

/** Names the open files that are most like a path or a pattern. Undefined if none is open. */
export function nearestNames(path: string): string | undefined {
  const tree = currentDisk().opened;
  if (!tree?.all.length) return undefined;
  const sample = samples.get(tree) ?? sampleOf(tree.all);
  samples.set(tree, sample);
  const [last = "", above] = stepsOf(path).reverse();
  const [name, folder] = [last, above].map(plain);
  // A pattern may leave out most of a shard's name, so that is cut to the part that the pattern spells.
  const [start, fits] = [plain(last.split(/[*?[]/)[0]), matcherOf(last)];
  const fitting = /[^*?]/.test(last) ? sampleOf(tree.all.filter((opened) => fits(opened.name))) : [];
  const ofName = (other: string): number =>
    Math.min(unlikeness(name, other), hasWildcard(last) && start ? unlikeness(start, other.slice(0, start.length)) : 1);
  const distanceOf = (opened: Opened): number =>
    (fits(opened.name) ? 0 : 4 * ofName(plain(opened.name))) + unlikeness(folder, plain(opened.parent?.name));
  const nearest = [...new Set([...fitting, ...sample])]
    .map((opened) => ({ opened, distance: distanceOf(opened) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, NAMES_SHOWN)
    .map(({ opened }) => quotePath(namesOf(opened).join("/") + (opened.inode.entries ? "/" : "")));
  return `The nearest open ${nearest.length > 1 ? "names are" : "name is"} ${series(nearest)}.`;
}
