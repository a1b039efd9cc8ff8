// Showing an open file: JSON and text as a cell that reads them, and any other in the explorer.
import { type FormatName, withoutTfdsMetadata } from "@rowsplit/core/internal";
import { focusCell } from "../state/edits.ts";
import { isStillShown, type OpenItem, openedFiles, showNotebook, type TreeFile, useFiles } from "../state/files.ts";
import { type LiveCell, useNotebook } from "../state/store.ts";
import { setGroups, showCell } from "./actions.ts";
import { fileOf } from "./archives.ts";
import { groupOf, namesFile } from "./groups.ts";
import { endsAlike, pathsIn } from "./mentions.ts";
import { shardKey } from "./shards.ts";
import { formatOfFile, HEAD_BYTES, openingCell, opensAsCell } from "./sort-file.ts";
import { baseName, byName, RECORDS_NAME } from "./tree.ts";

/** Beyond this, a file is shown when it is chosen in the list. */
const FILES_SHOWN = 5;
const MOST_LOOKED_AT = 50;
/** The explorer needs a member of a zip unpacked, which should not happen to gigabytes unasked. */
const MOST_UNPACKED_UNASKED = 2 ** 27;

const nameOf = ({ name }: TreeFile): string => name;

async function formatOf(file: TreeFile): Promise<FormatName> {
  try {
    return await formatOfFile(await fileOf(file, HEAD_BYTES));
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    throw new Error(`${file.name} cannot be read. It may have changed or gone since it was opened.`);
  }
}

/** Without numbers, only being dropped side by side makes files shards. */
async function shardsWith(file: TreeFile, beside: readonly TreeFile[]): Promise<TreeFile[]> {
  const among = /\d/.test(baseName(file.name)) ? openedFiles() : file.name.includes("/") ? [file] : beside;
  const [key, shards] = [shardKey(file.name), [] as TreeFile[]];
  for (const other of among.filter(({ name }) => shardKey(name) === key)) {
    if (other === file || (await formatOf(other)) === "tfrecord") shards.push(other);
  }
  return byName(shards, ({ name }) => name);
}

async function explore(shown: readonly TreeFile[]): Promise<void> {
  const { groups, owner } = useFiles.getState();
  const others = groups.filter(({ files, isWritten }) => isWritten || files[0].name !== shown[0].name);
  let group = groups.find((each) => !others.includes(each) && each.files.length === shown.length);
  if (!group) {
    if (shown[0].member) useFiles.setState({ progress: `Unpacking ${shown[0].name}` });
    group = groupOf(await Promise.all(shown.map((file) => fileOf(file))));
    if (!isStillShown(owner)) return;
    setGroups([...others, group]);
  }
  useFiles.setState({ shownId: group.id });
}

const codeCells = (): LiveCell[] => useNotebook.getState().cells.filter(({ kind }) => kind === "code");

function goToCell({ id }: LiveCell): void {
  showNotebook();
  focusCell(id, "command");
}

/** Says whether it could. */
async function showAsCell(file: TreeFile): Promise<boolean> {
  const { owner } = useFiles.getState();
  const naming = codeCells().find(({ source }) => namesFile(source, file.name));
  const cell = await openingCell(await fileOf(file), useNotebook.getState().language);
  if (cell === undefined) return false;
  if (naming) goToCell(naming);
  else if (isStillShown(owner)) showCell(cell, file.name);
  return true;
}

/** In the explorer, whatever its format. */
export async function exploreFile(file: TreeFile, beside: readonly TreeFile[] = [file]): Promise<void> {
  await explore((await formatOf(file)) === "tfrecord" ? await shardsWith(file, beside) : [file]);
}

export async function showFile(file: TreeFile, beside: readonly TreeFile[] = [file]): Promise<void> {
  if (!opensAsCell(await formatOf(file)) || !(await showAsCell(file))) await exploreFile(file, beside);
}

/** The first cell that seems to read any of these files, by a path that ends alike or by a folder's name. */
export function cellReading(files: readonly TreeFile[]): LiveCell | undefined {
  const { language } = useNotebook.getState();
  const [given, open] = [new Set(files.map(({ name }) => name)), new Set(openedFiles().map(({ name }) => name))];
  const folders = new Set(files.flatMap(({ name }) => name.split("/").slice(0, -1)));
  const isMeant = (written: string[]) =>
    (given.has(written.join("/")) || !open.has(written.join("/"))) &&
    (written.some((name) => folders.has(name)) ||
      files.slice(0, MOST_LOOKED_AT).some(({ name }) => endsAlike(written, name)));
  return codeCells().find(({ source }) => pathsIn(source, language).some(isMeant));
}

/** Files that were opened by themselves, and those of a folder that holds only a few, or only records. */
function worthShowing({ name, kind, files }: OpenItem): TreeFile[] {
  if (kind === "file" && files.length === 1) return name.endsWith(".py") ? [] : [...files];
  const data = withoutTfdsMetadata(
    files.filter((file) => file.name !== name && !/(\/|\.(py|ipynb|md))$/i.test(file.name)),
    nameOf,
  );
  const unpacked = data.reduce((sum, { member }) => sum + (member && "zip" in member ? member.size : 0), 0);
  const isFew = data.length <= FILES_SHOWN || data.every((file) => RECORDS_NAME.test(file.name));
  return isFew && unpacked <= MOST_UNPACKED_UNASKED && !cellReading(files) ? data : [];
}

/** Shows what has just been opened, unless the notebook was waiting for it. `replaced` are the paths that were open before. */
export async function preview(items: readonly OpenItem[], replaced: ReadonlySet<string>): Promise<void> {
  const files = byName(withoutTfdsMetadata(items.flatMap(worthShowing), nameOf), nameOf).slice(0, MOST_LOOKED_AT);
  // Asked before any cell is added, since those name files too.
  const readers = files.map((file) => cellReading([file]));
  let explored: TreeFile | undefined;
  let cells = 0;
  for (const [at, file] of files.entries()) {
    const [isText, reader] = [opensAsCell(await formatOf(file)), readers[at]];
    if (reader && (isText || !replaced.has(file.name))) goToCell(reader);
    else if (!isText || (cells++ < FILES_SHOWN && !(await showAsCell(file)))) explored ??= file;
  }
  if (explored)
    await showFile(
      explored,
      items.flatMap((item) => item.files),
    );
}
