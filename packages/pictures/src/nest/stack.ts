import { cluster, hierarchy } from "d3-hierarchy";
import { type Gap, isGap, withGaps } from "../shared/view/window.ts";
import type { Item } from "./items.ts";

export type Part = Item | Gap;

export interface Line {
  readonly part: Part;
  /** Its middle. */
  readonly y: number;
  readonly parent?: { readonly item: Item; readonly y: number };
}

/** Room for the key above the first branch. */
const TOP = 4;

/** Each part before its children. In a branching tree a parent stands among them, and in an outline above them. */
export function stack(whole: Item, heightOf: (part: Part) => number, branching: boolean) {
  const root = hierarchy<Part>(whole, (part) =>
    isGap(part) || part.children.length === 0 ? null : withGaps(part.children, part.node.size),
  );
  const spread = cluster<Part>()
    .nodeSize([1, 1])
    .separation((a, b) => (heightOf(a.data) + heightOf(b.data)) / 2);
  const tree = spread(root);
  const [first] = tree.leaves();
  const shift = (tree.children ? TOP : 0) + heightOf(first.data) / 2 - first.x;
  const lines: Line[] = [];
  let bottom = 0;
  tree.eachBefore((node) => {
    const half = heightOf(node.data) / 2;
    node.x = branching ? Math.round(2 * (node.x + shift)) / 2 : bottom + half;
    bottom = node.x + half;
    lines.push({
      part: node.data,
      y: node.x,
      parent: node.parent ? { item: node.parent.data as Item, y: node.parent.x } : undefined,
    });
  });
  return { lines, bottom };
}
