import type { LinkTarget, Notebook } from "@rowsplit/notebook";
import { create } from "zustand";
import { openNotebook } from "../state/edits.ts";
import { chooseStep } from "../state/steps.ts";
import { useNotebook } from "../state/store.ts";

export interface Opened {
  notebook?: Notebook;
  problem?: string;
}

interface ExampleState {
  /** As its author wrote it. */
  original?: Notebook;
  /** It is one code block of a page. The cells before its last are the blocks above, which have their own frames. */
  isBlock?: boolean;
  title?: string;
  /** Set while it has work to do and no Python runtime to do it in. */
  isQueued?: boolean;
}

export const useExample = create<ExampleState>(() => ({}));

/** The cells keep their ids, so that the editors stay and Python need not start again. */
function setSources(sources: readonly (string | undefined)[]): void {
  useNotebook.setState(({ cells }) => ({
    cells: cells.map((cell, at) => {
      const source = sources[at] ?? cell.source;
      return source === cell.source ? cell : { ...cell, source };
    }),
    openSteps: {},
    appliedFix: undefined,
    pointed: undefined,
  }));
}

/** `edits` holds the reader's text for each cell. */
export function openExample(notebook: Notebook, edits?: readonly string[]): void {
  openNotebook(notebook);
  useExample.setState({ original: { ...notebook, cells: [...useNotebook.getState().cells] } });
  if (edits) setSources(edits);
}

/** Unlike the notebook, an embed does not go to a link's cell: that would take the host's focus and scroll it. */
export function openStep({ cell, step }: LinkTarget): void {
  const id = useNotebook.getState().cells[cell - 1]?.id;
  if (id !== undefined && step !== undefined) chooseStep(id, { number: step, op: "", ordinal: 0 });
}

export function isShown(index: number): boolean {
  const { isBlock, original } = useExample.getState();
  return !isBlock || index + 1 === original?.cells.length;
}

export function resetExample(): void {
  setSources(useExample.getState().original?.cells.map(({ source }, at) => (isShown(at) ? source : undefined)) ?? []);
}
