import type { Notebook, NotebookCell } from "@rowsplit/notebook";
import { type FocusRequest, type LiveCell, type NotebookState, useNotebook } from "./store.ts";

const { getState, setState } = useNotebook;
let lastId = 0;

function withId(cell: NotebookCell): LiveCell {
  return { ...cell, id: `cell-${++lastId}` };
}

export function indexOfCell(id: string): number {
  return getState().cells.findIndex((cell) => cell.id === id);
}

function focusing(cellId: string | undefined, mode: FocusRequest["mode"], offset?: number) {
  if (cellId === undefined) return { selectedId: undefined, focus: undefined };
  const openTexts = new Set(getState().openTexts);
  if (mode === "edit") openTexts.add(cellId);
  else openTexts.delete(cellId);
  return { selectedId: cellId, focus: { cellId, mode, offset }, openTexts };
}

export function focusCell(id: string, mode: FocusRequest["mode"], offset?: number): void {
  setState(focusing(id, mode, offset));
}

export function openNotebook({ language, cells }: Notebook): void {
  // Editors and positions count a line break as one character.
  const opened = cells.map(({ kind, source }) => withId({ kind, source: source.replace(/\r\n?/g, "\n") }));
  setState({ language, cells: opened, deleted: [], outcomes: {}, openSteps: {}, ...focusing(undefined, "command") });
}

/** Shows another version of the open notebook. Cells that it shares keep their editors and their results. */
export function replaceCells({ cells }: Notebook): void {
  const old = getState().cells;
  const replaced = cells.map((cell, index) => {
    if (old[index]?.kind !== cell.kind) return withId(cell);
    return old[index].source === cell.source ? old[index] : { ...cell, id: old[index].id };
  });
  setState({ cells: replaced, pointed: undefined });
}

export function changeCell(id: string, change: Partial<NotebookCell>): void {
  setState(({ cells }) => ({
    cells: cells.map((cell) => (cell.id === id ? { ...cell, ...change } : cell)),
    pointed: undefined,
  }));
}

export function insertCell(index: number, cell: NotebookCell, mode: FocusRequest["mode"]): void {
  const inserted = withId(cell);
  setState(({ cells }) => ({ cells: cells.toSpliced(index, 0, inserted), ...focusing(inserted.id, mode) }));
}

export function deleteCell(id: string): void {
  const index = indexOfCell(id);
  const { cells, deleted } = getState();
  const left = cells.toSpliced(index, 1);
  const neighbour = left[index] ?? left.at(-1);
  setState({
    cells: left,
    afterDelete: left,
    deleted: [...deleted, { cell: cells[index], index, among: cells.map((cell) => cell.id) }],
    ...focusing(neighbour?.id, "command"),
  });
}

/** Where a deleted cell belongs now: below the nearest of the cells that were above it, or else above the next. */
export function placeOfDeleted({ index, among }: NotebookState["deleted"][number]): number {
  const places = among.map(indexOfCell);
  const above = places.slice(0, index).findLast((place) => place !== -1);
  return above === undefined ? (places.slice(index).find((place) => place !== -1) ?? 0) : above + 1;
}

export function undoDelete(): void {
  const { cells, deleted } = getState();
  const last = deleted.at(-1);
  if (!last) return;
  const restored = cells.toSpliced(placeOfDeleted(last), 0, last.cell);
  setState({
    cells: restored,
    afterDelete: restored,
    deleted: deleted.slice(0, -1),
    ...focusing(last.cell.id, "command"),
  });
}

export function moveCell(id: string, step: -1 | 1): void {
  const { cells } = getState();
  const from = indexOfCell(id);
  const other = cells[from + step];
  if (other) setState({ cells: cells.with(from, other).with(from + step, cells[from]), ...focusing(id, "command") });
}
