import type { Index } from "../shared/view/paths.ts";
import type { Path } from "../shared/view/request.ts";
import type { Language } from "../shared/words/language.ts";
import { count, grouped } from "../shared/words/text.ts";
import type { NestNode, NestView } from "./schema.ts";
import { childAccess } from "./words.ts";

/** A node of a nest's view, with the way to it and the children that the view holds. */
export interface Item {
  readonly node: NestNode;
  readonly at: number;
  readonly path: Path;
  readonly positions: Index;
  /** The code that reads it from the root, where there is any. */
  readonly access: string | null;
  readonly children: Item[];
}

/** Every item, each before its children. */
export function itemsOf({ nodes: [first, ...nodes] }: NestView, language: Language): Item[] {
  const items: Item[] = [{ node: first, at: 0, path: [], positions: [], access: "", children: [] }];
  const ancestors = [items[0]];
  for (const node of nodes) {
    const parent = ancestors[node.depth - 1];
    if (parent === undefined) continue;
    const step = childAccess(node, language);
    const access = parent.access === null || step === null ? null : parent.access + step;
    const [path, positions] = [
      [...parent.path, node.key],
      [...parent.positions, node.at],
    ];
    const item = { node, at: node.at, path, positions, access, children: [] };
    parent.children.push(item);
    items.push(item);
    ancestors.splice(node.depth, ancestors.length, item);
  }
  return items;
}

export function isFoldable({ kind, size }: NestNode): boolean {
  return size > 0 && kind !== "cycle";
}

/** "3" for a leaf and "4–7" for a structure; empty where there are no leaves or they were not counted. */
export function leafNumbers({ firstLeaf, leaves }: NestNode): string {
  if (firstLeaf === null || !leaves) return "";
  return leaves === 1 ? String(firstLeaf) : `${firstLeaf}–${firstLeaf + leaves - 1}`;
}

export function sizeText({ kind, size, leaves }: NestNode): string {
  const children = count(size, kind === "dict" ? "key" : kind === "namedTuple" ? "field" : "item");
  return leaves === null ? children : `${children}, ${count(leaves, "leaf", "leaves")}`;
}

/** What an item is to `flatten`. */
export function roleText(node: NestNode): string {
  if (node.kind === "cycle") return "contains itself";
  if (node.kind !== "leaf") return sizeText(node);
  return node.firstLeaf === null ? "a leaf" : `leaf ${grouped(node.firstLeaf)}`;
}
