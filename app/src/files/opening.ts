// Opens what was dropped or chosen. The page loads this only then.
import { ARCHIVE_ENDING, isClutter } from "@rowsplit/notebook/files";
import { count } from "@rowsplit/pictures";
import { countFiles, isStillShown, type OpenItem, type TreeFile, useFiles } from "../state/files.ts";
import { useNotebook } from "../state/store.ts";
import { addItems } from "./actions.ts";
import { listArchive } from "./archives.ts";
import { isNotebookName, isScriptName } from "./entry-point.ts";
import { openWithNotebook, runFromTree } from "./notebooks.ts";
import { preview, showFile } from "./previews.ts";
import { checkCount, itemOf, type Picked } from "./reading.ts";
import { freeName, renamed, topsOf, withMembers } from "./tree.ts";

const NAMES_SHOWN = 3;

function some(names: readonly string[]): string {
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : "";
  return names.slice(0, NAMES_SHOWN).join(", ") + more;
}

async function unpacked(item: OpenItem, taken: ReadonlySet<string>, problems: string[]): Promise<OpenItem> {
  useFiles.setState({ progress: `Listing ${item.name}` });
  const listed = await listArchive(item.files[0].blob as Blob, item.name);
  if ("problem" in listed) throw new Error(listed.problem);
  const { blob, entries, skipped } = listed;
  if (skipped.length > 0) problems.push(`Links in ${item.name} are left out: ${some(skipped)}.`);
  if (entries.length === 0) problems.push(`${item.name} holds no files.`);
  return withMembers(
    item,
    entries.map((entry) => (entry.member ? { ...entry, blob } : entry)),
    taken,
  );
}

/** What cannot be opened is left out, with the reason in `problems`. */
async function itemsOf(picked: readonly Picked[], problems: string[]): Promise<OpenItem[]> {
  const [items, unreadable, names] = [[] as OpenItem[], [] as string[], new Set<string>()];
  const report = (error: Error) => void problems.push(error.message);
  for (const each of picked) {
    const item = await itemOf(each, unreadable).catch(report);
    if (!item || (picked.length > 1 && isClutter(item.name))) continue;
    items.push(renamed(item, freeName(item.name, names)));
    names.add(items[items.length - 1].name);
  }
  if (unreadable.length > 0) problems.push(`Left out, since the browser cannot read them: ${some(unreadable)}.`);

  const staying = useFiles.getState().items.filter(({ name }) => !names.has(name));
  const taken = new Set([...names, ...staying.flatMap(topsOf)]);
  let entries = staying.reduce((sum, { files }) => sum + files.length, 0);
  const opened: OpenItem[] = [];
  for (const item of items) {
    try {
      const whole =
        item.kind === "file" && ARCHIVE_ENDING.test(item.name) ? await unpacked(item, taken, problems) : item;
      checkCount(item.name, entries + whole.files.length);
      entries += whole.files.length;
      for (const name of topsOf(whole)) taken.add(name);
      opened.push(whole);
    } catch (error) {
      report(error as Error);
    }
  }
  useFiles.setState({ progress: undefined });
  return opened;
}

function summaryOf(items: readonly OpenItem[]): string | undefined {
  const folders = items.filter(({ files }) => files.length > 1 || files[0].name.includes("/"));
  const total = folders.reduce((sum, { kind, files }) => sum + countFiles(files) - Number(kind === "file"), 0);
  return folders.length > 0
    ? `Opened ${some(folders.map(({ name }) => name))}, with ${count(total, "file")}.`
    : undefined;
}

export async function openPicked(picked: readonly Picked[]): Promise<void> {
  const problems: string[] = [];
  useNotebook.setState({ notice: undefined });
  const { owner, missing, items: before } = useFiles.getState();
  const items = await itemsOf(picked, problems);
  const known = new Map(missing.map((origin) => [origin.name, origin.count ?? 0]));
  // A handle hides some names, and says nothing of them.
  for (const { name, files } of picked.some((each) => "handle" in each) ? items : []) {
    const lost = (known.get(name) ?? 0) - countFiles(files);
    if (lost > 0)
      problems.push(
        `${name} has ${count(lost, "file")} fewer than before. If you removed none, the browser hides them: drop it again.`,
      );
  }
  const [returned, fresh] = [true, false].map((isKnown) => items.filter(({ name }) => known.has(name) === isKnown));
  if (!isStillShown(owner)) useFiles.setState({ offered: items });
  else if (items.length > 0) {
    const { data, hasNotebook } = await openWithNotebook(fresh, returned);
    if (!hasNotebook && data.length + returned.length > 0) {
      addItems([...returned, ...data]);
      useNotebook.setState({ remark: summaryOf(data) });
      await preview(data, new Set(before.map(({ name }) => name)));
    }
  }
  const all = [useNotebook.getState().notice ?? [], problems].flat();
  if (problems.length > 0) useNotebook.setState({ notice: [...new Set(all)].slice(-NAMES_SHOWN).join(" ") });
}

/** For a click on a file in the tree. */
export async function openFromTree(file: TreeFile): Promise<void> {
  await (isNotebookName(file.name) || isScriptName(file.name) ? runFromTree(file) : showFile(file));
}
