import type { PathStep } from "../errors/diagnosis.ts";
import type { Branch } from "./adapter.ts";
import type { Fork, Outline } from "./outline.ts";
import { compositeSpecOf, keyAt } from "./rules.ts";

/** `leaf`: only one side is a container. `lookup`: the right side has no child under a key of the left. */
export type Fault = "leaf" | "type" | "keys" | "length" | "spec" | "lookup";

/** The first place where two trees differ, and what each has there. */
export interface Difference {
  readonly fault: Fault;
  /** Built from the inside out as the search unwinds, so that a search that finds nothing builds none. */
  readonly path: PathStep[];
  readonly left: unknown;
  readonly right: unknown;
}

export interface Comparison {
  /** Whether a leaf on the left stands for anything at all on the right. */
  readonly shallow: boolean;
  readonly checkTypes: boolean;
}

export function sameKeys({ keys: left }: Branch, { keys: right }: Branch): boolean {
  if (left === null || right === null) return left === right;
  return left.length === right.length && left.every((key, at) => key === right[at]);
}

/** Named tuple types that were defined apart still match when their names and fields do. */
function sameType(left: Branch, right: Branch): boolean {
  if (left.kind !== right.kind) return false;
  return left.kind !== "namedTuple" || (left.type?.typeName === right.type?.typeName && sameKeys(left, right));
}

function compositeFault(left: unknown, right: unknown): Fault | null {
  const [mine, theirs] = [compositeSpecOf(left), compositeSpecOf(right)];
  if (mine === null || theirs === null) return "type";
  return mine.mostSpecificCommonSupertype([theirs]) === null ? "spec" : null;
}

function exactFault(left: Branch, right: Branch, checkTypes: boolean): Fault | null {
  if (!checkTypes) return null;
  if (!sameType(left, right)) return "type";
  return sameKeys(left, right) ? null : "keys";
}

function shallowFault(left: Branch, right: Branch, checkTypes: boolean, data: boolean): Fault | null {
  const isSubtype = left.kind === "tuple" && right.kind === "namedTuple";
  const typesMatch = isSubtype || (sameType(left, right) && (!data || left.type === right.type));
  if (checkTypes && !typesMatch) return "type";
  const keysCount = left.kind === "dict" && left.children.length > 0 && (checkTypes || !data);
  if (keysCount && (right.kind !== "dict" || !sameKeys(left, right))) return "keys";
  return left.children.length === right.children.length ? null : "length";
}

/** Faults are sought in TensorFlow's order, since the first one decides the class of the error. */
export function firstDifference(outline: Outline, other: unknown, comparison: Comparison): Difference | null {
  const { rules } = outline;
  const { shallow, checkTypes } = comparison;
  const data = rules.name === "data";

  function faultAt({ node, branch }: Fork, right: unknown, opened: Branch): Fault | null {
    if (branch.kind === "composite" || opened.kind === "composite") return compositeFault(node, right);
    return shallow ? shallowFault(branch, opened, checkTypes, data) : exactFault(branch, opened, checkTypes);
  }

  function amongChildren({ branch, forks }: Fork, { children }: Branch): Difference | null {
    // TensorFlow's `tf.data` looks inside the dicts of a shallow tree only while it checks types.
    if (shallow && data && !checkTypes && branch.kind === "dict") return null;
    for (let at = 0; at < forks.length && at < children.length; at++) {
      const difference = search(forks[at], branch.children[at], children[at]);
      if (difference === null) continue;
      difference.path.unshift(keyAt(branch, at));
      return difference;
    }
    return null;
  }

  function search(fork: Fork | null, left: unknown, right: unknown): Difference | null {
    if (fork === null && shallow) return null;
    const opened = rules.open(right);
    if (fork === null && opened === null) return null;
    if (fork === null || opened === null) return { fault: "leaf", path: [], left, right };
    const fault = faultAt(fork, right, opened);
    if (fault !== null) return { fault, path: [], left, right };
    const inner = amongChildren(fork, opened);
    // A missing item shifts those after it, so the length explains more than they do; but a type has its own class.
    if (fork.forks.length === opened.children.length || inner?.fault === "type") return inner;
    return { fault: "length", path: [], left, right };
  }
  return search(outline.root, outline.tree, other);
}
