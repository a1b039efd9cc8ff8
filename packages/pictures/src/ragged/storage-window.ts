import { type RowNode, rowAsText } from "../shared/grid/tree.ts";
import type { Cell } from "../shared/view/grid.ts";
import type { Index } from "../shared/view/paths.ts";
import { narrow } from "../shared/view/window.ts";

export interface FlatValue {
  /** Its position in the flat values. */
  readonly at: number;
  readonly index: Index;
  readonly label: string;
  readonly isNumber: boolean;
}

/** The part of a ragged tensor's storage to draw: the rows of each partition, outermost first, and the flat values. */
export interface StorageWindow {
  readonly partitions: readonly (readonly RowNode[])[];
  readonly values: readonly FlatValue[];
}

function flatValue(row: RowNode, item: Cell | RowNode): FlatValue {
  const [at, index] = [row.start + item.at, [...row.index, item.at]];
  // Where the tensor has uniform inner axes, each flat value is a small tensor itself.
  if ("rows" in item) return { at, index, label: rowAsText(item, (cell) => cell.label), isNumber: false };
  return { at, index, label: item.label, isNumber: item.number !== undefined };
}

/** The flat values to keep of an innermost row. */
type ValuesOf = (row: RowNode, budget: number) => FlatValue[];

/** Many windows share each row's values, so they are worked out once for each budget. */
function valuesAround(anchor: Index): ValuesOf {
  const known = new Map<string, FlatValue[]>();
  return (row, budget) => {
    const key = `${row.item} ${budget}`;
    const kept = () => narrow([...row.cells, ...row.rows], row.size, budget, anchor[row.index.length]);
    const values = known.get(key) ?? kept().map((item) => flatValue(row, item));
    known.set(key, values);
    return values;
  };
}

function cut(
  root: RowNode,
  raggedRank: number,
  anchor: Index,
  [outer, inner]: readonly number[],
  valuesOf: ValuesOf,
): StorageWindow {
  const partitions = Array.from({ length: raggedRank }, (): RowNode[] => []);
  const values: FlatValue[] = [];
  function visit(row: RowNode): void {
    const depth = row.index.length;
    const budget = depth === 0 ? outer : inner;
    if (depth < raggedRank) {
      for (const child of narrow(row.rows, row.size, budget, anchor[depth])) {
        partitions[depth].push(child);
        visit(child);
      }
    } else values.push(...valuesOf(row, budget));
  }
  visit(root);
  return { partitions, values };
}

const ALL = Number.POSITIVE_INFINITY;
/** How many outer rows to keep, and how many items of each row inside them. */
const BUDGETS = [ALL, 8, 6, 5, 4, 3, 2, 1].flatMap((outer) => [ALL, 8, 6, 4, 3, 2, 1].map((inner) => [outer, inner]));

/** Ever smaller windows that hold `anchor`. Whole rows count for more, and both ends of a row for most. */
export function storageWindows(root: RowNode, raggedRank: number, anchor: Index): StorageWindow[] {
  const valuesOf = valuesAround(anchor);
  const scored = BUDGETS.map((budgets) => {
    const window = cut(root, raggedRank, anchor, budgets, valuesOf);
    const rows = window.partitions.flat().length;
    return { window, score: (window.values.length + rows * 2) * (budgets[1] === 1 ? 0.4 : 1) };
  });
  return scored.sort((a, b) => b.score - a.score).map(({ window }) => window);
}
