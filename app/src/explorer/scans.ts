import { type Summary, WorkerPool } from "@rowsplit/core/worker";
import { create } from "zustand";
import { type FileGroup, useFiles } from "../state/files.ts";

export const pool = new WorkerPool(() => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));

export interface Scan {
  readonly status: "running" | "done" | "cancelled" | "failed";
  /** So far, unless the scan is done. */
  readonly summary?: Summary;
  readonly problem?: string;
}

/** Drawing every slice's summary would take the processor from the scan. */
const REDRAW_MS = 250;

/** By group. A scan goes on while the notebook is shown. */
export const useScans = create<Record<number, Scan | undefined>>(() => ({}));
const running = new Map<number, AbortController>();

export function cancelScan(id: number): void {
  running.get(id)?.abort();
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : "The reader failed.";
}

export async function startScan({ id, files }: FileGroup): Promise<void> {
  if (running.has(id)) return;
  const controller = new AbortController();
  running.set(id, controller);
  let summary: Summary | undefined;
  let drawnAt = Number.NEGATIVE_INFINITY;
  function report(status: Scan["status"], problem?: string): void {
    if (useFiles.getState().groups.some((group) => group.id === id))
      useScans.setState({ [id]: { status, summary, problem } });
  }
  function onProgress(soFar: Summary): void {
    summary = soFar;
    if (performance.now() - drawnAt < REDRAW_MS) return;
    drawnAt = performance.now();
    report("running");
  }
  report("running");
  try {
    summary = await pool.summarize(files, { signal: controller.signal, onProgress });
    report("done");
  } catch (error) {
    if (controller.signal.aborted) report("cancelled");
    else report("failed", messageOf(error));
  } finally {
    running.delete(id);
  }
}

useFiles.subscribe(({ groups }, before) => {
  for (const { id } of before.groups.filter((group) => !groups.includes(group))) {
    cancelScan(id);
    useScans.setState({ [id]: undefined });
  }
});
