import type { PathStep } from "../errors/diagnosis.ts";
import { RecursionError } from "../errors/errors.ts";
import { checkDepth, checkSize, MAX_DEPTH, MAX_LIST_ITEMS } from "../errors/limits.ts";
import { pathText } from "../errors/words.ts";
import type { Branch } from "./adapter.ts";
import { keyAt, type NestRules } from "./rules.ts";

/** A few shared containers can spell a tree too large to walk: `x = [x, x]`, forty times over. */
const MAX_CONTAINERS = 2 ** 20;

/** A container and all the containers below it. */
export interface Fork {
  readonly node: unknown;
  readonly branch: Branch;
  /** For each child, its fork, or null for a leaf. */
  readonly forks: readonly (Fork | null)[];
  readonly leafCount: number;
}

/** A nest, walked once. It is finite and within the limits, so whatever follows it needs no guards. */
export interface Outline {
  readonly rules: NestRules;
  readonly tree: unknown;
  /** Null when the whole tree is one leaf. */
  readonly root: Fork | null;
  readonly leaves: unknown[];
}

/** Expects a trail that has gone too deep. Looking for a cycle only then keeps the usual walk free of a set. */
function refuseCycle(nodes: readonly unknown[], branches: readonly Branch[]): void {
  const again = nodes.findIndex((node, depth) => nodes.indexOf(node) < depth);
  if (again === -1) return;
  const path = branches
    .slice(0, again)
    .map((branch, depth) => keyAt(branch, branch.children.indexOf(nodes[depth + 1])));
  const first = nodes.indexOf(nodes[again]);
  const target = first === 0 ? "the whole structure" : `the same container as ${pathText(path.slice(0, first))}`;
  throw new RecursionError(`This structure contains itself: ${pathText(path)} is ${target}.`, {
    code: "cyclic-structure",
    path,
    fix: "A nest must be a tree. Remove that reference.",
  });
}

export function outlineOf(rules: NestRules, tree: unknown): Outline {
  const leaves: unknown[] = [];
  const nodes: unknown[] = [];
  const branches: Branch[] = [];
  let containers = 0;

  function visit(node: unknown, depth: number): Fork | null {
    const branch = rules.open(node);
    if (branch === null) {
      leaves.push(node);
      return null;
    }
    nodes[depth] = node;
    branches[depth] = branch;
    if (depth >= MAX_DEPTH) {
      refuseCycle(nodes, branches);
      checkDepth(depth + 1);
    }
    const { children } = branch;
    const start = leaves.length;
    checkSize(++containers, "containers", MAX_CONTAINERS);
    checkSize(start + children.length, "leaves", MAX_LIST_ITEMS);
    const forks = new Array<Fork | null>(children.length);
    for (let at = 0; at < forks.length; at++) forks[at] = visit(children[at], depth + 1);
    return { node, branch, forks, leafCount: leaves.length - start };
  }
  return { rules, tree, root: visit(tree, 0), leaves };
}

/** A tree like the outlined one. Expects one value for each of its leaves. */
export function refill({ rules, root }: Outline, values: readonly unknown[]): unknown {
  let next = 0;
  function fill(fork: Fork | null): unknown {
    return fork === null ? values[next++] : rules.rebuild(fork.node, fork.branch, fork.forks.map(fill));
  }
  return fill(root);
}

/** The path of every leaf, in flatten order. */
export function leafPaths({ root }: Outline): PathStep[][] {
  const paths: PathStep[][] = [];
  function visit(fork: Fork | null, path: PathStep[]): void {
    if (fork === null) paths.push(path);
    else for (const [at, child] of fork.forks.entries()) visit(child, [...path, keyAt(fork.branch, at)]);
  }
  visit(root, []);
  return paths;
}

/** One step down a tree: into child `at` of a container. */
export interface Turn {
  readonly branch: Branch;
  readonly at: number;
}

/** The way down to one leaf. Expects the position of a leaf. */
export function turnsTo({ root }: Outline, position: number): Turn[] {
  const turns: Turn[] = [];
  let skip = position;
  for (let fork = root; fork !== null; ) {
    let at = 0;
    for (; skip >= (fork.forks[at]?.leafCount ?? 1); at++) skip -= fork.forks[at]?.leafCount ?? 1;
    turns.push({ branch: fork.branch, at });
    fork = fork.forks[at];
  }
  return turns;
}

export function pathOf(turns: readonly Turn[]): PathStep[] {
  return turns.map(({ branch, at }) => keyAt(branch, at));
}
