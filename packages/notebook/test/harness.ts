import type { CellInput, CellResult, CheckReport, Host, Session } from "@rowsplit/notebook";
import { createSession } from "@rowsplit/notebook/session";

export const host: Host = {
  nextTask: () => new Promise((resolve) => setImmediate(resolve)),
  after(milliseconds, callback) {
    const timer = setTimeout(callback, milliseconds);
    return () => clearTimeout(timer);
  },
};

export function cellsOf(sources: readonly string[]): CellInput[] {
  return sources.map((source, index) => ({ id: `cell-${index}`, source }));
}

/** One whole pass. A cell that was reused has the very same result object as in the pass before. */
export async function runPass(session: Session, cells: readonly CellInput[]): Promise<CellResult[]> {
  await session.plan(cells);
  const results: CellResult[] = [];
  for (const _cell of cells) results.push((await session.next()).result as CellResult);
  return results;
}

/** Presses **Check all**, and gives its last report. */
export async function checkAll(session: Session, cellId: string, key: string): Promise<CheckReport> {
  let report = await session.check(cellId, key, true);
  while (report?.progress.status === "paused") report = await session.check(cellId, key, false);
  return report as CheckReport;
}

export function runFresh(...sources: string[]): Promise<CellResult[]> {
  return runPass(createSession(host), cellsOf(sources));
}

/** What the last cell logs; a failure in it is thrown. */
export async function logged(...sources: string[]): Promise<string> {
  const { logs, failure } = (await runFresh(...sources))[sources.length - 1];
  if (failure) throw new Error(`${failure.view.name}: ${failure.view.message}`);
  return logs.map(({ text }) => text).join("\n");
}

/** The failure of the last cell, with the text that it underlines. */
export async function failureOf(...sources: string[]) {
  const last = sources.length - 1;
  const { failure } = (await runFresh(...sources))[last];
  const underlined = failure?.range && sources[last].slice(failure.range.start, failure.range.end);
  return { kind: failure?.kind, name: failure?.view.name, message: failure?.view.message, underlined };
}
