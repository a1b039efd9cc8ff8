import { applyFix, type Fix } from "@rowsplit/notebook";
import { changeCell, focusCell } from "./edits.ts";
import { type AppliedFix, useNotebook } from "./store.ts";

const { getState, setState } = useNotebook;

function sourceOf(cellId: string): string | undefined {
  return getState().cells.find(({ id }) => id === cellId)?.source;
}

/** Does nothing unless the cell still holds `before`, the text that the fix was made for. */
export function fixCell(cellId: string, before: string, fix: Fix): void {
  const fixed = applyFix(before, fix);
  if (fixed === undefined || sourceOf(cellId) !== before) return;
  setState({ appliedFix: { cellId, label: fix.label, before, after: fixed.source, start: fix.start } });
  changeCell(cellId, { source: fixed.source });
  // The button goes with the error, and in the editor Ctrl+Z is at hand.
  focusCell(cellId, "edit", fix.start + fixed.written.length);
}

/** The latest fix, for as long as it is the last change to this cell. */
export function undoableFix(cellId: string, source: string | undefined, fix = getState().appliedFix) {
  return fix?.cellId === cellId && fix.after === source ? fix : undefined;
}

/** Says whether there was a fix to take back. */
export function undoFix(cellId: string): boolean {
  const fix: AppliedFix | undefined = undoableFix(cellId, sourceOf(cellId));
  if (fix === undefined) return false;
  changeCell(cellId, { source: fix.before });
  focusCell(cellId, "edit", fix.start);
  return true;
}
