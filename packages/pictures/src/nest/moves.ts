import { type Index, samePath } from "../shared/view/paths.ts";
import { type Item, isFoldable } from "./items.ts";

/** `go` may name an item that is hidden, which the window must then move to. */
export type NestMove = { readonly go: Index } | { readonly toggle: Item };

function below(items: readonly Item[], item: Item): Index {
  if (item.children.length > 0) return [...item.positions, 0];
  for (let depth = item.positions.length - 1; depth >= 0; depth--) {
    const above = item.positions.slice(0, depth);
    const size = items.find(({ positions }) => samePath(positions, above))?.node.size ?? 0;
    if (item.positions[depth] + 1 < size) return [...above, item.positions[depth] + 1];
  }
  return item.positions;
}

function above(items: readonly Item[], item: Item): Index {
  const parent = item.positions.slice(0, -1);
  if (item.at === 0) return parent;
  const sibling = [...parent, item.at - 1];
  const isShown = items.some(({ positions }) => samePath(positions, sibling));
  return isShown ? items[items.indexOf(item) - 1].positions : sibling;
}

/** The keys of a tree widget. Undefined for a key that means nothing here. */
export function moveInNest(items: readonly Item[], item: Item, key: string): NestMove | undefined {
  const { node, positions } = item;
  switch (key) {
    case "ArrowDown":
      return { go: below(items, item) };
    case "ArrowUp":
      return { go: above(items, item) };
    case "ArrowRight":
      return isFoldable(node) && !node.open ? { toggle: item } : { go: node.open ? [...positions, 0] : positions };
    case "ArrowLeft":
      return node.open ? { toggle: item } : { go: positions.slice(0, -1) };
    case "Home":
      return { go: [] };
    case "End":
      return { go: items[items.length - 1].positions };
    case "Enter":
    case " ":
      return { toggle: item };
    default:
      return undefined;
  }
}
