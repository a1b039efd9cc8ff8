import { isAnyTensor, type OriginLookup } from "@rowsplit/core/internal";
import type { Grid } from "../schema.ts";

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
