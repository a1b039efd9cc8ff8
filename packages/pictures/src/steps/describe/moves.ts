import type { OriginLookup } from "@rowsplit/core/internal";
import { allRows, treeOf } from "../../shared/grid/tree.ts";
import type { Panel, StepView } from "../schema.ts";
import { itemsIn } from "./cell-places.ts";
import { inputId } from "./operands.ts";

/** The origins read for a whole step. Each cell of a product of matrices has a row and a column of them. */
const MOST_READ = 200_000;

/** The stored values that a panel's cells show. */
export function shownItems({ grid }: Panel): Set<number> {
  const items = grid?.rows.flatMap(({ start, cells }) =>
    cells.flatMap(({ at, entry, state }) => (state === "missing" ? [] : (entry ?? start + at))),
  );
  return new Set(items);
}

/** What travels to each cell of one result's panel. */
export function movesInto(
  { id, grid }: Panel,
  result: unknown,
  inputs: readonly Panel[],
  originsOf: (cell: number) => ReturnType<OriginLookup>,
): StepView["moves"] {
  if (grid === undefined) return [];
  const shown = new Map(inputs.map((input) => [input.id, shownItems(input)]));
  const indices = allRows(treeOf(grid)).flatMap(({ index, cells }) =>
    cells.map(({ at }) => (grid.rank === 0 ? [] : [...index, at])),
  );
  return indices.flatMap((index) => {
    const [cell, end] = itemsIn(result, index);
    if (cell === end) return [];
    const from = new Map<string, { panel: string; item: number }>();
    let [read, hasHidden] = [0, false];
    for (const { param, item, cell: stored } of originsOf(cell)) {
      const panel = inputId(param, item);
      if (shown.get(panel)?.has(stored)) from.set(`${panel} ${stored}`, { panel, item: stored });
      else hasHidden = true;
      if (++read > MOST_READ / indices.length && hasHidden) break;
    }
    return { panel: id, index, from: [...from.values()], hasHidden };
  });
}
