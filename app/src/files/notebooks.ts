// The notebook or script among the files, which opens with the rest of them.
import { type OpenItem, type TreeFile, useFiles } from "../state/files.ts";
import { useNotebook } from "../state/store.ts";
import { isBackup, NOTEBOOK_NAME } from "../storage/backup-files.ts";
import { openNotebookFiles } from "../storage/open-files.ts";
import { addItems } from "./actions.ts";
import { fileOf } from "./archives.ts";
import { entryPoints, importsIn, isNotebookName, isScriptName, moduleName, type Program } from "./entry-point.ts";
import { importsOf } from "./mentions.ts";
import { cellReading } from "./previews.ts";
import { baseName, byName } from "./tree.ts";

/** Those nearest the top are looked into, to choose among them. */
const MOST_PROGRAMS = 200;
const PROGRAM_BYTES = 2 ** 20;
/** A notebook may have any name, so loose files are told by their first bytes, unless they are too many to read. */
const MOST_LOOSE_READ = 100;

const isProgram = ({ name }: TreeFile): boolean => isNotebookName(name) || isScriptName(name);
const isLoose = ({ kind, files }: OpenItem): boolean => kind === "file" && files.length === 1;

function programsIn(items: readonly OpenItem[]): Promise<Program[]> {
  const files = items.flatMap((item) =>
    item.files.filter((file) => isProgram(file) && !/\/(\.|site-packages\/)/.test(file.name)),
  );
  const nearest = byName(files, ({ name }) => `${name.split("/").length} ${name}`).slice(0, MOST_PROGRAMS);
  const textOf = async (file: TreeFile) => (await fileOf(file, PROGRAM_BYTES)).slice(0, PROGRAM_BYTES).text();
  return Promise.all(nearest.map(async (file) => ({ name: file.name, text: await textOf(file).catch(() => "") })));
}

const asNotebookFile = async (file: TreeFile): Promise<File> => new File([await fileOf(file)], baseName(file.name));
const pathsOf = (items: readonly OpenItem[]): string[] => items.flatMap(({ files }) => files.map(({ name }) => name));

/** A download of all notebooks counts as its files, each dropped by itself. */
function spreadBackup(item: OpenItem): OpenItem[] {
  const members = item.files.slice(Number(item.kind === "file")).filter(({ name }) => !name.endsWith("/"));
  if (!isBackup(members.map(({ name }) => name))) return [item];
  const notebooks = members.filter(({ name }) => NOTEBOOK_NAME.test(name));
  const loose = notebooks.map((file): OpenItem => ({ name: baseName(file.name), kind: "file", files: [file] }));
  // Records that the release which wrote them could not read stay to be looked at.
  return notebooks.length < members.length ? [...loose, item] : loose;
}

function addRemark(text: string): void {
  useNotebook.setState(({ remark }) => ({ remark: remark ? `${text} ${remark}` : text }));
}

/** Opens a notebook or a script that lies among `items`, to run in its own folder. Says whether it could. */
export async function runFromTree(file: TreeFile, items = useFiles.getState().items): Promise<boolean> {
  const { opened } = await openNotebookFiles([await asNotebookFile(file)], pathsOf(items));
  if (opened) addItems(items, file.name);
  return opened !== undefined;
}

/**
 * Opens the notebooks that were dropped by themselves, or else the likeliest one in a folder, together with the other
 * files. If there is none, `data` is left for the open notebook. It has had `returned` before.
 */
export async function openWithNotebook(
  dropped: readonly OpenItem[],
  returned: readonly OpenItem[],
): Promise<{ data: OpenItem[]; hasNotebook: boolean }> {
  const items = dropped.flatMap(spreadBackup);
  const programs = await programsIn(items);
  const { cells } = useNotebook.getState();
  const importedHere = importsOf(cells.flatMap(({ kind, source }) => (kind === "code" ? source : [])).join("\n"));
  const imports = programs.map((program) => ({ name: program.name, modules: importsIn(program) }));
  const isModule = (path: string) =>
    isScriptName(path) &&
    (importedHere.has(moduleName(path)) ||
      imports.some(({ name, modules }) => name !== path && modules.has(moduleName(path))));

  const loose = items.filter(isLoose);
  const asked = loose.filter(
    ({ name, files }) => !isModule(name) && (loose.length <= MOST_LOOSE_READ || isProgram(files[0])),
  );
  const [files, before] = [
    await Promise.all(asked.map(({ files }) => asNotebookFile(files[0]))),
    useFiles.getState().items,
  ];
  const { opened, others } = await openNotebookFiles(files, pathsOf([...before, ...returned, ...items]));
  const notebooks = new Set(asked.filter((_, at) => !others.includes(files[at])));
  const data = items.filter((item) => !notebooks.has(item));
  if (opened) {
    // A notebook that comes alone is meant for the files that are open.
    addItems([...(data.length + returned.length > 0 ? [] : before), ...returned, ...data], opened.name);
    return { data, hasNotebook: true };
  }

  const inFolders = data.filter((item) => !isLoose(item)).flatMap((item) => item.files);
  const entries = entryPoints(programs).flatMap((path) => inFolders.find(({ name }) => name === path) ?? []);
  const [entry] = entries;
  // A script does not take the place of a notebook that is waiting for its folder.
  const isAwaited = () => cellReading(inFolders) || programs.some(({ name }) => importedHere.has(moduleName(name)));
  if (!entry || (isScriptName(entry.name) && isAwaited())) return { data, hasNotebook: false };
  if (!(await runFromTree(entry, [...returned, ...data]))) return { data, hasNotebook: false };
  addRemark(
    `This is ${entry.name}, and it runs in its folder.${entries.length > 1 ? " To run another, choose it under Files." : ""}`,
  );
  return { data, hasNotebook: true };
}
