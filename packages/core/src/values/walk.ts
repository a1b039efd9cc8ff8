import { backingOf } from "./backed-lists.ts";
import { isPlainObject } from "./options.ts";
import { isTuple, tupleLike } from "./tuple.ts";
import { Value } from "./value.ts";

/** Rebuilds an op's converted arguments, specs or results with each leaf replaced. They are shallow and have no cycles. */
export function mapLeaves(tree: unknown, replace: (leaf: unknown) => unknown): unknown {
  if (Array.isArray(tree) && !backingOf(tree)) {
    const items = tree.map((item) => mapLeaves(item, replace));
    return isTuple(tree) ? tupleLike(tree, items) : items;
  }
  if (!isPlainObject(tree)) return replace(tree);
  return Object.fromEntries(Object.entries(tree).map(([key, item]) => [key, mapLeaves(item, replace)]));
}

export function mapValues<T>(tree: T, replace: (value: Value) => unknown): T {
  return mapLeaves(tree, (leaf) => (leaf instanceof Value ? replace(leaf) : leaf)) as T;
}

/** The tensors and other values in an op's arguments or result, in order. */
export function valuesIn(tree: unknown): Value[] {
  const values: Value[] = [];
  function visit(node: unknown): void {
    if (node instanceof Value) values.push(node);
    else if (Array.isArray(node) && !backingOf(node)) node.forEach(visit);
    else if (isPlainObject(node)) Object.values(node).forEach(visit);
  }
  visit(tree);
  return values;
}
