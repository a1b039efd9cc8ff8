import type { LinkTarget } from "@rowsplit/notebook";
import { focusCell } from "./edits.ts";
import { chooseStep, chosenStep } from "./steps.ts";
import { type NotebookState, useNotebook } from "./store.ts";

/** Long code may leave its error out of sight, and then the error goes first. */
function showSelected(prefersError: boolean): void {
  const cell = document.querySelector("[data-cell-kind][data-selected]");
  cell?.scrollIntoView();
  const error = prefersError ? cell?.querySelector('[data-view="error"]') : undefined;
  if (error && error.getBoundingClientRect().top > innerHeight * 0.6) error.scrollIntoView();
}

/** Goes to the cell that a link points at, and to its step once the cell has run. Call it after `openNotebook`. */
export function goToTarget({ cell, step }: LinkTarget): void {
  const { cells, notice } = useNotebook.getState();
  const id = cells[cell - 1]?.id;
  if (id === undefined) {
    useNotebook.setState({ notice: notice ?? `This link points at cell ${cell}, which the notebook does not have.` });
    return;
  }
  focusCell(id, "command");
  const above = cells.slice(0, cell).filter(({ kind }) => kind === "code");
  const unsubscribe = useNotebook.subscribe((state: NotebookState) => {
    const isLeft = state.cells !== cells || state.selectedId !== id;
    if (!isLeft && (state.paused || above.some((each) => !state.outcomes[each.id] || state.waiting.has(each.id))))
      return;
    unsubscribe();
    if (isLeft) return;
    const heads = state.outcomes[id]?.steps.heads ?? [];
    if (step !== undefined) chooseStep(id, chosenStep(heads, { number: step, op: "", ordinal: 0 }));
    // The pictures above have pushed the cell down by now.
    requestAnimationFrame(() => showSelected(step === undefined));
  });
}
