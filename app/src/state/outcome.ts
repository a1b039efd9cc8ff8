import type { CellResult } from "@rowsplit/notebook";
import type { Outcome } from "./store.ts";

/** A failed run keeps the pictures that it did not get to make, in their places, so that typing does not blank them. */
export function nextOutcome(previous: Outcome | undefined, source: string, result: CellResult): Outcome {
  if (previous?.result === result && previous.source === source) return previous;
  const fresh = result.outputs.map((output) => ({ ...output, stale: false }));
  if (!result.failure || !previous) return { source, result, outputs: fresh };
  const made = new Set(fresh.map(({ key }) => key));
  const kept = previous.outputs.filter(({ key }) => !made.has(key)).map((output) => ({ ...output, stale: true }));
  // Names come and go while one is being typed. Keeping no more than there were stops them from piling up.
  const room = Math.max(0, previous.outputs.length - fresh.length);
  return { source, result, outputs: [...fresh, ...(room ? kept.slice(-room) : [])] };
}
