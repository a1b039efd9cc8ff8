import type { Cell, Grid } from "../view/grid.ts";
import type { Index } from "../view/paths.ts";

/** A row of a grid's window, with the rows or cells of it that the window holds. */
export interface RowNode {
  readonly index: Index;
  readonly at: number;
  /** Its number among all rows of its depth. */
  readonly item: number;
  readonly start: number;
  readonly size: number;
  readonly rows: RowNode[];
  readonly cells: readonly Cell[];
}

export function treeOf({ rows: [whole, ...rows] }: Grid): RowNode {
  const root: RowNode = { ...whole, index: [], item: 0, rows: [] };
  const ancestors = [root];
  for (const row of rows) {
    const parent = ancestors[row.depth - 1];
    if (parent === undefined) continue;
    const node = { ...row, index: [...parent.index, row.at], item: parent.start + row.at, rows: [] };
    parent.rows.push(node);
    ancestors.splice(row.depth, ancestors.length, node);
  }
  return root;
}

/** `root` and every row under it, each before the rows inside it. */
export function allRows(root: RowNode): RowNode[] {
  return [root, ...root.rows.flatMap(allRows)];
}

export function rowAt(root: RowNode, index: Index): RowNode | undefined {
  return index.reduce<RowNode | undefined>((row, step) => row?.rows.find(({ at }) => at === step), root);
}

export function cellAt(root: RowNode, index: Index): Cell | undefined {
  return rowAt(root, index.slice(0, -1))?.cells.find(({ at }) => at === (index.at(-1) ?? 0));
}

/** As much of `index` as the window holds; null if it holds none of it. */
export function heldPart(root: RowNode, index: Index | null): Index | null {
  if (index === null || cellAt(root, index)) return index;
  let length = 0;
  while (length < index.length && rowAt(root, index.slice(0, length + 1))) length++;
  return length === 0 ? null : index.slice(0, length);
}

/** A row as nested lists, with an ellipsis for what the window lacks. */
export function rowAsText(row: RowNode, cellText: (cell: Cell) => string): string {
  const items = [...row.rows, ...row.cells];
  const parts = items.flatMap((item, position) => {
    const text = "rows" in item ? rowAsText(item, cellText) : cellText(item);
    return item.at > (items[position - 1]?.at ?? -1) + 1 ? ["…", text] : [text];
  });
  if ((items.at(-1)?.at ?? -1) < row.size - 1) parts.push("…");
  return `[${parts.join(", ")}]`;
}
