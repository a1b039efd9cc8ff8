import type { Output } from "@rowsplit/notebook";
import { type FindingView, latestFindings } from "@rowsplit/pictures/views";
import type { Outcome } from "./store.ts";

/** Datasets that share a stage share its mistakes. A mistake is one kind of finding at one call. */
export function mistakeOf(finding: FindingView): unknown {
  const { code, place } = finding;
  return place ? `${code} ${place.cellId} ${place.range.start} ${place.range.end}` : finding;
}

/** A cell's findings, each under one of its datasets: one whose check found it, or else the first. */
export function findingsOf({ outputs, checks }: Outcome): { output: Output; finding: FindingView }[] {
  const found = new Map<unknown, { output: Output; finding: FindingView; isChecked: boolean }>();
  for (const output of outputs) {
    const { key, view } = output;
    if (view.kind !== "dataset" || view.partOf !== undefined) continue;
    const checked = checks?.get(key)?.progress;
    for (const finding of latestFindings(view.findings, checked)) {
      const [earlier, isChecked] = [found.get(mistakeOf(finding)), checked?.findings?.includes(finding) === true];
      if (!earlier || (isChecked && !earlier.isChecked)) found.set(mistakeOf(finding), { output, finding, isChecked });
    }
  }
  return [...found.values()];
}
