import { focusCell, insertCell } from "../state/edits.ts";
import { type FileGroup, openedFiles, showNotebook, useFiles } from "../state/files.ts";
import { runOnNewFiles } from "../state/running.ts";
import { useNotebook } from "../state/store.ts";
import { groupsOf, namesFile, type SortedFile, withGroups } from "./groups.ts";

/** Beyond this, a text file gets its cell when it is chosen in the list. */
const CELLS_INSERTED = 5;

function cellNaming({ name }: File) {
  return useNotebook.getState().cells.find(({ kind, source }) => kind === "code" && namesFile(source, name));
}

/** Goes to the notebook, and to the cell with this code, which is added at the end unless it is there. */
export function showCell(source: string): void {
  const { cells } = useNotebook.getState();
  const known = cells.find((cell) => cell.kind === "code" && cell.source === source);
  showNotebook();
  if (known) focusCell(known.id, "command");
  else insertCell(cells.length, { kind: "code", source }, "command");
}

export async function showGroup({ id, files: [file] }: FileGroup): Promise<void> {
  const cell = await (await import("./sort-file.ts")).openingCell(file, useNotebook.getState().language);
  const source = cell && (cellNaming(file)?.source ?? cell);
  if (source === undefined) useFiles.setState({ shownId: id });
  else showCell(source);
}

function setGroups(groups: readonly FileGroup[], changesFiles = true): void {
  useFiles.setState(({ shownId }) => ({ groups, shownId: groups.find(({ id }) => id === shownId)?.id }));
  if (changesFiles) runOnNewFiles();
}

export function closeGroup(closed: FileGroup): void {
  setGroups(
    useFiles.getState().groups.filter((group) => group !== closed),
    !closed.isWritten,
  );
}

async function sortFiles(files: readonly File[]): Promise<SortedFile[]> {
  const { sortFile } = await import("./sort-file.ts");
  const sorted: SortedFile[] = [];
  const problems: string[] = [];
  const names = new Set<string>();
  for (const file of files.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))) {
    if (names.has(file.name)) problems.push(`Two files are named ${file.name}, so only the first was opened.`);
    else {
      await sortFile(file).then(
        (result) => sorted.push(result),
        () => problems.push(`${file.name} cannot be read. If it is a folder, drop the files that are in it.`),
      );
    }
    names.add(file.name);
  }
  if (problems.length > 0) useNotebook.setState({ notice: problems.slice(0, 3).join(" ") });
  return sorted;
}

export async function openFiles(files: readonly File[]): Promise<void> {
  const sorted = files.length > 0 ? await sortFiles(files) : [];
  if (sorted.length === 0) return;
  const added = groupsOf(sorted);
  const wasOpen = new Set(openedFiles().map(({ name }) => name));
  setGroups(withGroups(useFiles.getState().groups, added));
  const { opensAsCell } = await import("./sort-file.ts");
  const texts = new Set(sorted.filter(({ format }) => opensAsCell(format)).map(({ file }) => file));
  for (const group of added.filter(({ files }) => texts.has(files[0])).slice(0, CELLS_INSERTED)) await showGroup(group);

  const shards = added.find(({ files }) => !texts.has(files[0]));
  if (!shards) return;
  // Someone whose notebook was waiting for these files wants to see it run.
  const waiting = shards.files.map((file) => (wasOpen.has(file.name) ? undefined : cellNaming(file)));
  if (waiting[0] && waiting.every(Boolean)) showCell(waiting[0].source);
  else showGroup(shards);
}
