import { failureOf } from "../state/outcome.ts";
import type { NotebookState } from "../state/store.ts";

/** The positions of the cells that an export must guard, and of those that have not run, so that nobody knows. */
export function exportFaults({ cells, outcomes, waiting }: Pick<NotebookState, "cells" | "outcomes" | "waiting">) {
  const faults = { failing: [] as number[], unparsed: [] as number[], unknown: [] as number[] };
  for (const [at, { id, kind }] of cells.entries()) {
    if (kind !== "code") continue;
    const failure = failureOf(outcomes[id]);
    if (waiting.has(id) || !outcomes[id]) faults.unknown.push(at);
    else if (failure?.kind === "syntax") faults.unparsed.push(at);
    // A cell that waits for a failed cell's variable has the place where it asked. Elsewhere, that is a NameError.
    else if (failure?.kind === "thrown" || (failure?.kind === "blocked" && failure.range)) faults.failing.push(at);
    else if (failure) faults.unknown.push(at);
  }
  return faults;
}
