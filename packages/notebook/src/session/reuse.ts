import type { CellRun } from "./cell-run.ts";
import type { CellInput } from "./protocol.ts";

// A run is reused only where a fresh run would give the same. Below an edit, its engine decides that.

/**
 * How many runs from the top all `stand`, and have given no other run the chance to change their values. They may have
 * changed each other's, as they would again.
 */
export function untouchedPrefix(runs: readonly CellRun[], stands: (run: CellRun, index: number) => boolean): number {
  const above = new Set<object>();
  const touchersBelow = new Set<object>();
  let intact = 0;
  for (const [index, run] of runs.entries()) {
    if (!stands(run, index)) break;
    above.add(run);
    touchersBelow.delete(run);
    for (const toucher of run.touchedBy) if (!above.has(toucher)) touchersBelow.add(toucher);
    if (touchersBelow.size === 0) intact = index + 1;
  }
  return intact;
}

/** How many runs from the top of the last pass stand as they are for these cells. */
export function intactPrefix(lastPass: readonly CellRun[], cells: readonly CellInput[]): number {
  return untouchedPrefix(lastPass, (run, index) => {
    const cell = cells.at(index);
    return cell !== undefined && run.matches(cell, index) && run.canDraw(cell.requests);
  });
}
