import type { Binding } from "./binding.ts";
import type { CellRun } from "./cell-run.ts";
import type { CellInput } from "./protocol.ts";

// A run is reused only where a fresh run would give the same. There are two ways to know that.

/**
 * How many runs from the top of the last pass stand as they are: their cells are unchanged, and no cell below them
 * has had the chance to change their values. They may have changed each other's, as they would again.
 */
export function intactPrefix(lastPass: readonly CellRun[], cells: readonly CellInput[]): number {
  const above = new Set<object>();
  const touchersBelow = new Set<object>();
  let intact = 0;
  for (const [index, run] of lastPass.entries()) {
    const cell = cells[index];
    if (!cell || !run.matches(cell, index) || !run.canDraw(cell.requests)) break;
    above.add(run);
    touchersBelow.delete(run);
    for (const toucher of run.touchedBy) if (!above.has(toucher)) touchersBelow.add(toucher);
    if (touchersBelow.size === 0) intact = index + 1;
  }
  return intact;
}

/** Below an edit, a run stands if it would use the very same variables, and none of its values can have changed. */
export function standsAlone(run: CellRun, cell: CellInput, index: number, variables: ReadonlyMap<string, Binding>) {
  return (
    run.matches(cell, index) && run.pristine && [...run.inputs].every(([name, input]) => variables.get(name) === input)
  );
}
