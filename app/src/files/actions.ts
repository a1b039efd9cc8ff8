import { focusCell, insertCell } from "../state/edits.ts";
import { type FileGroup, type OpenItem, openedFiles, showNotebook, useFiles } from "../state/files.ts";
import { runOnNewFiles } from "../state/running.ts";
import { useNotebook } from "../state/store.ts";
import { saveFileList } from "./remembered.ts";
import { topsOf, withPathsFrom } from "./tree.ts";
import { isSameCell, withOwnVariables } from "./variables.ts";

export function shownPath(): string {
  const { groups, shownId } = useFiles.getState();
  return groups.find(({ id }) => id === shownId)?.files[0].name ?? "";
}

/** Generated code, with its paths leading from the notebook's own folder. */
export function withNotebookPaths(generated: string): string {
  return withPathsFrom(useFiles.getState().home ?? "", generated, openedFiles());
}

/** Goes to the notebook, and to the cell with this code for the file at `path`, which is added unless it is there. */
export function showCell(generated: string, path = shownPath()): void {
  const { cells, language } = useNotebook.getState();
  const source = withNotebookPaths(generated);
  const code = cells.filter(({ kind }) => kind === "code");
  const known = code.find((cell) => isSameCell(cell.source, source, language));
  showNotebook();
  if (known) focusCell(known.id, "command");
  else {
    const own = withOwnVariables(
      source,
      code.map((cell) => cell.source),
      language,
      path,
    );
    insertCell(cells.length, { kind: "code", source: own }, "command");
  }
}

export function setGroups(groups: readonly FileGroup[]): void {
  useFiles.setState(({ shownId }) => ({ groups, shownId: groups.find(({ id }) => id === shownId)?.id }));
}

function setItems(items: readonly OpenItem[], newHome?: string): void {
  const before = useFiles.getState();
  const [staying, names] = [new Set(items), new Set(items.map(({ name }) => name))];
  const gone = new Set(before.items.flatMap((item) => (staying.has(item) ? [] : topsOf(item))));
  const missing = before.missing.filter(({ name }) => !names.has(name));
  const [home, tops] = [
    newHome ?? before.home,
    new Set([...items.flatMap(topsOf), ...missing.map(({ name }) => name)]),
  ];
  // Code cannot start in a folder that has been closed.
  const hasLeft = home?.includes("/") && gone.has(home.split("/")[0]) && !tops.has(home.split("/")[0]);
  useFiles.setState({ items, missing, home: hasLeft ? undefined : home, offered: undefined });
  setGroups(
    before.groups.filter(
      ({ files, isWritten }) => isWritten || !files.some(({ name }) => gone.has(name.split("/")[0])),
    ),
  );
  saveFileList();
  runOnNewFiles();
}

/** The open items that stay beside these: a new one replaces the one of its name. */
function itemsBeside(added: readonly OpenItem[]): OpenItem[] {
  const names = new Set(added.flatMap(topsOf));
  return useFiles.getState().items.filter((item) => !topsOf(item).some((name) => names.has(name)));
}

export function addItems(added: readonly OpenItem[], home?: string): void {
  setItems([...itemsBeside(added), ...added], home);
}

/** Closes whatever has these names at the top of the tree. */
export function closeItems(names: readonly string[]): void {
  const closed = new Set(names);
  setItems(useFiles.getState().items.filter((item) => !topsOf(item).some((name) => closed.has(name))));
}
