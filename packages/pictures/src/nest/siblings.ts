import { keyAt, type NestRules } from "@rowsplit/core/internal";
import type { Leaf } from "../shared/describe/describer.ts";
import { keyOf } from "../shared/describe/key-words.ts";
import type { Path } from "../shared/view/request.ts";

/** An element has few leaves, in tuples and dicts. A longer or deeper structure is a collection of elements. */
const [MOST_CHILDREN, DEEPEST] = [64, 3];
const LONGEST_TUPLE = 4;

function leavesUnder(value: unknown, rules: NestRules, path: Path): Leaf[] {
  const branch = rules.open(value);
  if (branch === null) return [{ key: keyOf(path), value }];
  const most = branch.keys === null && branch.kind !== "namedTuple" ? LONGEST_TUPLE : MOST_CHILDREN;
  if (branch.children.length > most || path.length === DEEPEST) return [];
  return [...branch.children.keys()].flatMap((at) =>
    leavesUnder(branch.children[at], rules, [...path, keyAt(branch, at)]),
  );
}

/** The leaves that belong with one whose parent is `parent`: what stands beside it, and in the structures there. */
export function siblingsIn(parent: unknown, rules: NestRules): Leaf[] {
  return leavesUnder(parent, rules, []);
}
