import {
  isAnyTensor,
  itemOfIndex,
  type OriginLookup,
  type Padding,
  SparseTensor,
  type Value,
} from "@rowsplit/core/internal";
import type { Grid } from "../../shared/view/grid.ts";

/** How many stored values these have, which is what finding padding costs: it runs the op again. */
export function cellCount(values: readonly Value[]): number {
  const tensors = values.map((value) => (value instanceof SparseTensor ? value.contents.values : value));
  return tensors.reduce((sum, value) => sum + (isAnyTensor(value) ? value.tree.storage.length : 0), 0);
}

/** In the result of an op that only moves values, a cell that came from nowhere is padding. */
export function markPadding(grid: Grid, result: unknown, lookup: OriginLookup, output: number): void {
  if (!isAnyTensor(result)) return;
  for (const { start, cells } of grid.rows) {
    for (const cell of cells) {
      const [origin] = lookup(start + cell.at, output);
      if (origin === undefined) cell.state = "padding";
    }
  }
}

/** The same, for a thumbnail. */
export function paddingIn(result: unknown, lookup: OriginLookup, output: number): Padding | undefined {
  if (!isAnyTensor(result)) return undefined;
  const { levels } = result.tree;
  return (index) => {
    const [origin] = lookup(
      itemOfIndex(
        levels,
        levels.map((_, axis) => index[axis] ?? 0),
      ),
      output,
    );
    return origin === undefined;
  };
}
