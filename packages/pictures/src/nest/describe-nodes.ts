import { type Branch, keyAt, type NestRules } from "@rowsplit/core/internal";
import { fieldNames } from "../encoder/describe/parts.ts";
import { clip } from "../shared/describe/cells.ts";
import { inspect, typeName } from "../shared/describe/format.ts";
import { THUMBNAIL } from "../shared/describe/grid.ts";
import { keyOf } from "../shared/describe/key-words.ts";
import { foreignOf } from "../shared/describe/language.ts";
import { listGrid, tensorGrid } from "../shared/describe/preview.ts";
import { hasSummary, summaryOf } from "../shared/describe/summary.ts";
import { LIMITS } from "../shared/view/limits.ts";
import { type Path, pathKey } from "../shared/view/request.ts";
import { windowOf } from "../shared/view/window.ts";
import { describeThumbnail, holdsImages } from "../thumbnail/describe.ts";
import { Census } from "./census.ts";
import { NEST_THUMBNAIL, type NestNode, type NestRequest, type NestView } from "./schema.ts";
import { siblingsIn } from "./siblings.ts";

export interface NestMark {
  /** The position of each child on the way, in flatten order. */
  readonly positions: readonly number[];
  readonly mark: NonNullable<NestNode["mark"]>;
}

export interface NestOptions extends Pick<NestRequest, "focus" | "folds"> {
  readonly marks?: readonly NestMark[];
  /** Whether even a short list of numbers is drawn as a tree, because the structure is what matters. */
  readonly structural?: boolean;
}

interface Visit {
  readonly value: unknown;
  readonly parent: Visit | null;
  readonly path: Path;
  readonly positions: readonly number[];
  readonly firstLeaf: number;
  readonly branch: Branch | null;
  readonly children: Visit[];
}

const CHILDREN_SHOWN = 12;
/** Structures open by themselves, outermost first, until the tree has this many lines or levels. */
const LINES = 20;
const LEVELS = 8;
/** A list of plain values up to this long still opens as a tree, inside a dict or a tuple. */
const SHORT_LIST = 4;
const LONGEST_TEXT = 120;

function leadsTo(positions: readonly number[], target: readonly number[]): boolean {
  return positions.length < target.length && positions.every((at, depth) => at === target[depth]);
}

function ancestorsOf({ parent }: Visit): Visit[] {
  return parent === null ? [] : [parent, ...ancestorsOf(parent)];
}

function isCycle(visit: Visit): boolean {
  return visit.branch !== null && ancestorsOf(visit).some(({ value }) => value === visit.value);
}

/** Pasted lists of numbers read best as rows of cells. */
function prefersRow(visit: Visit): boolean {
  if (visit.branch?.kind !== "list" || listGrid(visit.value) === undefined) return false;
  return visit.branch.children.length > SHORT_LIST || ancestorsOf(visit).every(({ branch }) => branch?.kind === "list");
}

function stepOf({ parent, path, positions }: Visit): Pick<NestNode, "at" | "key" | "access" | "field"> {
  const [at, step] = [positions.at(-1) ?? 0, path.at(-1) ?? 0];
  const key = typeof step === "string" ? clip(step) : step;
  const field =
    parent?.branch?.kind === "namedTuple" ? clip(String(keyAt(parent.branch, at)), LIMITS.label) : undefined;
  return { at, key, field, access: key !== step ? "none" : parent?.value instanceof Map ? "map" : "index" };
}

function thumbnailOf({ value, parent, path }: Visit, rules: NestRules): NestNode["thumbnail"] {
  const key = keyOf(path.slice(-1));
  const siblings = parent && holdsImages(value, { key }) ? siblingsIn(parent.value, rules) : [];
  return describeThumbnail(value, { key, siblings, side: NEST_THUMBNAIL });
}

function contentOf(visit: Visit, rules: NestRules): Pick<NestNode, "text" | "summary" | "preview" | "thumbnail"> {
  const { value, branch, children } = visit;
  if (children.length > 0 || branch?.children.length === 0)
    return { text: "", preview: children.length > 0 ? undefined : listGrid(value) };
  const held = foreignOf(value)?.value ?? value;
  if (hasSummary(held)) {
    const summary = { ...summaryOf(held), type: typeName(value) };
    const thumbnail = thumbnailOf(visit, rules);
    return { text: fieldNames(held), summary, thumbnail, preview: thumbnail ? undefined : tensorGrid(held, THUMBNAIL) };
  }
  return { text: clip(inspect(value), LONGEST_TEXT), preview: listGrid(value) };
}

function nodeOf(visit: Visit, rules: NestRules, census: Census, marks: readonly NestMark[]): NestNode {
  const { value, branch, positions } = visit;
  return {
    ...stepOf(visit),
    ...contentOf(visit, rules),
    depth: positions.length,
    kind: isCycle(visit) ? "cycle" : (branch?.kind ?? "leaf"),
    type: clip(branch?.type?.typeName ?? typeName(value), LIMITS.label),
    size: branch?.children.length ?? 0,
    open: visit.children.length > 0,
    firstLeaf: census.trouble ? null : visit.firstLeaf,
    leaves: census.leavesOf(value),
    mark: marks.find((each) => String(each.positions) === String(positions))?.mark,
  };
}

/** The part of a nest that is unfolded, as `rules` see it. */
export function nestViewOf(value: unknown, rules: NestRules, options: NestOptions): NestView {
  const { focus = [], folds = {}, marks = [], structural = false } = options;
  const census = new Census(rules, value);
  const root: Visit = {
    value,
    parent: null,
    path: [],
    positions: [],
    firstLeaf: 0,
    branch: census.open(value),
    children: [],
  };
  const queue = [root];
  let lines = 1;
  for (const visit of queue) {
    const { branch, path, positions } = visit;
    if (branch === null || path.length >= LIMITS.rank || isCycle(visit)) continue;
    const marked = marks.flatMap((mark) => (leadsTo(positions, mark.positions) ? mark.positions[path.length] : []));
    const focused = leadsTo(positions, focus) ? focus[path.length] : undefined;
    const centre = marked[0] ?? (Number.isInteger(focused) ? focused : undefined);
    const window = windowOf(branch.children.length, marked.length > 0 ? CHILDREN_SHOWN / 2 : CHILDREN_SHOWN, centre);
    const shown = [...new Set([...window, ...marked])].sort((a, b) => a - b);
    // The items of a long list stay folded alike, rather than open for as long as lines are left.
    const inLongList = (visit.parent?.branch?.children.length ?? 0) > CHILDREN_SHOWN;
    const fits =
      !inLongList && path.length < LEVELS && lines + shown.length - 1 <= LINES && (structural || !prefersRow(visit));
    const wanted = marked.length > 0 || (folds[pathKey(path)] ?? (centre !== undefined || fits));
    if (!wanted || queue.length + shown.length > LIMITS.nestNodes) continue;
    const before = census.leavesBefore(branch, shown);
    for (const [order, at] of shown.entries()) {
      visit.children.push({
        value: branch.children[at],
        parent: visit,
        path: [...path, branch.kind === "namedTuple" ? at : keyAt(branch, at)],
        positions: [...positions, at],
        firstLeaf: visit.firstLeaf + before[order],
        branch: census.open(branch.children[at]),
        children: [],
      });
    }
    queue.push(...visit.children);
    lines += Math.max(0, shown.length - 1);
  }
  const nodesUnder = (visit: Visit): NestNode[] => [
    nodeOf(visit, rules, census, marks),
    ...visit.children.flatMap(nodesUnder),
  ];
  return { kind: "nest", rules: rules.name, nodes: nodesUnder(root), trouble: census.trouble };
}
