import type { Index } from "../view/paths.ts";
import { type RowNode, rowAt } from "./tree.ts";

const PAGE = 10;

/** The part of `index` that is known to be within bounds. */
function inBounds(root: RowNode, index: Index): Index {
  const end = index.findIndex((at, depth) => at >= (rowAt(root, index.slice(0, depth))?.size ?? 0));
  return end === -1 ? index : index.slice(0, end);
}

function sibling(root: RowNode, index: Index, step: number): Index {
  const parent = index.slice(0, -1);
  const last = (rowAt(root, parent)?.size ?? 1) - 1;
  return [...parent, Math.max(0, Math.min(last, index[parent.length] + step))];
}

/** The row of the same depth above or below, in the neighbouring block if this one ends here. */
function neighbour(root: RowNode, row: Index, step: number): Index {
  if (row.length === 0) return row;
  const next = sibling(root, row, step);
  if (next.at(-1) !== row.at(-1)) return next;
  const parent = row.slice(0, -1);
  const block = neighbour(root, parent, step);
  if (String(block) === String(parent)) return row;
  const size = rowAt(root, block)?.size ?? 0;
  return size === 0 || block.length < parent.length ? block : [...block, step > 0 ? 0 : size - 1];
}

function vertical(root: RowNode, rank: number, index: Index, step: number): Index {
  if (rank === 1) return sibling(root, index, step);
  if (index.length < rank) return neighbour(root, index, step);
  const row = neighbour(root, index.slice(0, -1), step);
  const size = rowAt(root, row)?.size ?? Number.POSITIVE_INFINITY;
  return size === 0 || row.length < rank - 1 ? row : [...row, Math.min(index[rank - 1], size - 1)];
}

/** Where a key leads from `from`, perhaps out of the window. Undefined for a key that does not move. */
export function moveInGrid(root: RowNode, rank: number, from: Index | null, key: string): Index | undefined {
  if (!/^(Arrow|Page|Home$|End$)/.test(key) || root.size === 0) return undefined;
  if (rank === 0) return [];
  const index = inBounds(root, from ?? []);
  if (index.length === 0) return [key === "End" ? root.size - 1 : 0];
  const onCell = index.length === rank;
  switch (key) {
    case "ArrowUp":
      return vertical(root, rank, index, -1);
    case "ArrowDown":
      return vertical(root, rank, index, 1);
    case "PageUp":
      return vertical(root, rank, index, -PAGE);
    case "PageDown":
      return vertical(root, rank, index, PAGE);
    case "ArrowLeft":
      if (onCell && index[rank - 1] > 0) return sibling(root, index, -1);
      return index.length > 1 ? index.slice(0, -1) : index;
    case "ArrowRight":
      if (onCell) return sibling(root, index, 1);
      return rowAt(root, index)?.size ? [...index, 0] : index;
    default:
      return sibling(root, index, key === "End" ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY);
  }
}
