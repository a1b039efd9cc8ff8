import type { Branch } from "./adapter.ts";
import { type Comparison, firstDifference, sameKeys } from "./compare.ts";
import { mismatch, type Operand } from "./mismatch.ts";
import { type Fork, type Outline, outlineOf, pathOf, type Turn } from "./outline.ts";
import { keyAt, type NestRules } from "./rules.ts";

/** Trees that a call walks side by side. */
export interface Alignment extends Comparison {
  readonly rules: NestRules;
  /** The tree that says where the leaves are. It may be the first of the inputs. */
  readonly guide: Operand;
  readonly inputs: readonly Operand[];
}

/** Outlines the guide, and refuses any input that does not follow it. */
export function checkAligned(alignment: Alignment): Outline {
  const { rules, guide, inputs } = alignment;
  const outline = outlineOf(rules, guide.tree);
  for (const input of inputs) {
    const difference = input === guide ? null : firstDifference(outline, input.tree, alignment);
    if (difference !== null) throw mismatch(rules, [guide, input], difference, alignment);
  }
  return outline;
}

/**
 * For each child of the guide's container, where the input's container has it, or -1; null when that is the same
 * position. Only the shallow forms of `tf.nest` pair children by key.
 */
export function pairing({ rules, shallow }: Alignment, guide: Branch, input: Branch): number[] | null {
  if (!shallow || rules.name === "data" || sameKeys(guide, input)) return null;
  const positions = new Map(Array.from(input.children, (_, at) => [keyAt(input, at), at]));
  return Array.from(guide.children, (_, at) => positions.get(keyAt(guide, at)) ?? -1);
}

/** What `input` has at each leaf of the guide. Expects the outline that `checkAligned` gave. */
export function leavesAlong(alignment: Alignment, outline: Outline, input: Operand): unknown[] {
  const { rules, guide } = alignment;
  if (input === guide) return outline.leaves;
  const leaves: unknown[] = [];
  const turns: Turn[] = [];

  function visit({ node: left, branch, forks }: Fork, right: unknown): void {
    const opened = rules.open(right);
    const positions = opened && pairing(alignment, branch, opened);
    if (opened === null || positions?.includes(-1) || opened.children.length < forks.length) {
      throw mismatch(rules, [guide, input], { fault: "lookup", path: pathOf(turns), left, right }, alignment);
    }
    for (let at = 0; at < forks.length; at++) {
      const fork = forks[at];
      const child = opened.children[positions?.[at] ?? at];
      if (fork === null) {
        leaves.push(child);
        continue;
      }
      turns.push({ branch, at });
      visit(fork, child);
      turns.pop();
    }
  }
  if (outline.root === null) return [input.tree];
  visit(outline.root, input.tree);
  return leaves;
}
