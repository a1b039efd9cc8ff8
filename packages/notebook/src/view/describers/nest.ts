import { type NestRules, nestRules, rulesNamed, subjectOfReport } from "@rowsplit/core/internal";
import type { NestView, Path, ViewRequest } from "../schema.ts";
import { describeLeaf } from "./leaf.ts";
import { nestViewOf } from "./nest-nodes.ts";

/** Follows keys and positions for as far as they exist. */
export function follow(root: unknown, rules: NestRules, path: Path): { value: unknown; positions: number[] } {
  const positions: number[] = [];
  let value = root;
  for (const step of path) {
    const branch = rules.open(value);
    if (branch === null) break;
    const byPosition = typeof step === "number" && branch.kind !== "dict";
    const at = byPosition ? step : (branch.keys?.indexOf(step) ?? -1);
    if (!(at >= 0 && at < branch.children.length)) break;
    positions.push(at);
    value = branch.children[at];
  }
  return { value, positions };
}

export function describeNest(value: unknown, request: ViewRequest): NestView | undefined {
  // The report of `checkBatchEncoder` is a plain object, but has a picture of its own.
  if (subjectOfReport(value) !== null) return undefined;
  // Whatever `tf.nest` opens is drawn as a nest, even where `tf.data` sees one leaf, so that the switch stays.
  if (nestRules().open(value) === null) return undefined;
  const rules = rulesNamed(request.rules ?? "nest");
  const view = nestViewOf(value, rules, { focus: request.focus, folds: request.folds });
  if (request.leaf === undefined) return view;
  const leaf = follow(value, rules, request.leaf.path);
  const exists = leaf.positions.length === request.leaf.path.length && rules.open(leaf.value) === null;
  return exists ? { ...view, leaf: describeLeaf(leaf.value, request.leaf.request ?? {}) } : view;
}
