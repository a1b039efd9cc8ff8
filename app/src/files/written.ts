// The written files that are in the Files list. Each is a copy, which follows what the cells write.

import { type FileGroup, useFiles } from "../state/files.ts";
import { writtenBytes } from "../state/running.ts";
import { type NotebookState, useNotebook } from "../state/store.ts";
import { showCell } from "./actions.ts";
import { groupOf } from "./groups.ts";

export async function writtenFile(cellId: string, name: string): Promise<File | undefined> {
  const bytes = await writtenBytes(cellId, name);
  return bytes && new File([bytes as Uint8Array<ArrayBuffer>], name);
}

/** The cells that write a file, from the top, each with its result. */
function writersOf({ cells, outcomes }: NotebookState, name: string) {
  return cells.flatMap(({ id }) => {
    const result = outcomes[id]?.result;
    return result?.files?.listed.some((file) => file.name === name) ? [{ id, result }] : [];
  });
}

const isCopyOf = (group: FileGroup, name: string) => group.isWritten && group.files[0].name === name;

/** Puts `file` in the place of its old copy, or without one removes that. */
function replaceCopy(name: string, file: File | undefined, show: boolean): void {
  const added = file ? [{ ...groupOf([file]), isWritten: true }] : [];
  useFiles.setState(({ groups, shownId }) => {
    const old = groups.find((group) => isCopyOf(group, name));
    return {
      groups: old ? groups.flatMap((group) => (group === old ? added : group)) : show ? [...groups, ...added] : groups,
      shownId: show || (old && old.id === shownId) ? added[0]?.id : shownId,
    };
  });
}

export function showCopy(file: File): void {
  replaceCopy(file.name, file, true);
}

/** Opens JSON and text as a cell that reads them, and any other file in the explorer. */
export async function exploreWritten(file: File): Promise<void> {
  const cell = await (await import("./sort-file.ts")).openingCell(file, useNotebook.getState().language);
  if (cell) showCell(cell, file.name);
  else showCopy(file);
}

useNotebook.subscribe((state, before) => {
  if (state.outcomes === before.outcomes && state.cells === before.cells) return;
  for (const { files } of useFiles.getState().groups.filter(({ isWritten }) => isWritten)) {
    const { name } = files[0];
    const [writers, earlier] = [writersOf(state, name), writersOf(before, name)];
    if (writers.length === earlier.length && writers.every(({ result }, at) => result === earlier[at].result)) continue;
    const last = writers.at(-1);
    if (last === undefined) replaceCopy(name, undefined, false);
    else void writtenFile(last.id, name).then((file) => replaceCopy(name, file, false));
  }
});
