// "Check all": the page asks for one slice after another, so the sandbox stays free to hear edits.
import type { CheckReport } from "@rowsplit/notebook";
import { type Check, type NotebookState, useNotebook } from "./store.ts";

const { getState, setState } = useNotebook;

type NextSlice = (restart: boolean) => Promise<CheckReport | undefined>;

const checkOf = (cellId: string, key: string) => getState().outcomes[cellId]?.checks?.get(key);

function setCheck(cellId: string, key: string, check: Check): void {
  const { outcomes } = getState();
  const outcome = outcomes[cellId];
  if (!outcome) return;
  setState({ outcomes: { ...outcomes, [cellId]: { ...outcome, checks: new Map(outcome.checks).set(key, check) } } });
}

/** Ends when the check is stopped, or when the cell gets a result with other values. */
export async function runCheck(cellId: string, key: string, nextSlice: NextSlice): Promise<void> {
  let check: Check = { phase: "running" };
  setCheck(cellId, key, check);
  while (check.phase === "running") {
    const report = await nextSlice(check.progress === undefined);
    if (checkOf(cellId, key) !== check) return;
    check = report
      ? { ...report, phase: report.progress.status === "paused" ? "running" : "over" }
      : { ...check, phase: "stopped" };
    setCheck(cellId, key, check);
  }
}

export function stopChecks(): void {
  for (const [cellId, outcome] of Object.entries(getState().outcomes)) {
    for (const [key, check] of outcome?.checks ?? []) {
      if (check.phase === "running") setCheck(cellId, key, { ...check, phase: "stopped" });
    }
  }
}

export function isChecking({ cells, outcomes }: NotebookState): boolean {
  return cells.some(({ id }) => [...(outcomes[id]?.checks?.values() ?? [])].some(({ phase }) => phase === "running"));
}
