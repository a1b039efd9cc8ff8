// Notebooks among the files that the user chose or dropped. The page loads this only then.
import { decodeText, encodingOf, lossyText, UndecodableText } from "@rowsplit/core/internal/text";
import { isNotebookFile, MAX_FILE_LENGTH, type OpenedNotebook, readNotebookFile } from "@rowsplit/notebook";
import { importNotebook, isPythonFileName, MAX_IMPORT_BYTES } from "@rowsplit/notebook/interchange";
import { useNotebook } from "../state/store.ts";
import { goTo } from "./address.ts";
import { NOTEBOOK_NAME } from "./backup-files.ts";
import { storedFragment } from "./history-entry.ts";
import { importSummary } from "./import-summary.ts";
import { addNotebooks, type NewNotebook } from "./library.ts";
import { fileStem, nameOf } from "./record.ts";

const HEAD_BYTES = 8192;
const MESSAGES_SHOWN = 3;

const firstBytes = async (file: File, most: number) => new Uint8Array(await file.slice(0, most).arrayBuffer());

/** Undefined for a file that is no notebook. A problem names the file. */
async function readIfNotebook(file: File): Promise<(OpenedNotebook & { notes?: string[] }) | undefined> {
  if (isPythonFileName(file.name)) return importNotebook(file.name, await firstBytes(file, MAX_IMPORT_BYTES + 1));
  const head = await firstBytes(file, HEAD_BYTES);
  if (!NOTEBOOK_NAME.test(file.name) && !isNotebookFile(lossyText(head, encodingOf(head)))) return undefined;
  // A character takes three bytes at most, so a file that this cuts is past the limit, and is refused for that.
  const bytes = await firstBytes(file, 3 * (MAX_FILE_LENGTH + 2));
  try {
    const opened = readNotebookFile(bytes.length < file.size ? lossyText(bytes) : decodeText(bytes, file.name));
    return opened.problem ? { ...opened, problem: `${file.name}: ${opened.problem}` } : opened;
  } catch (error) {
    if (error instanceof UndecodableText) return { problem: error.message };
    throw error;
  }
}

/** Adds each notebook to the list and opens the first. `paths` are those of the files that it will have. */
export async function openNotebookFiles(
  files: readonly File[],
  paths: readonly string[],
): Promise<{ opened?: File; others: File[] }> {
  let first: File | undefined;
  const others: File[] = [];
  const found: NewNotebook[] = [];
  const problems: string[] = [];
  const remarks: string[] = [];
  for (const file of files) {
    // What cannot be read at all is reported with the data files.
    const opened = await readIfNotebook(file).catch(() => undefined);
    if (!opened) others.push(file);
    if (opened?.problem) problems.push(opened.problem);
    if (!opened?.notebook) continue;
    const stem = file.name.replace(NOTEBOOK_NAME.test(file.name) ? NOTEBOOK_NAME : /\.\w+$/, "");
    const isNamedByHeading = !stem || stem === fileStem(nameOf(undefined, opened.notebook.cells));
    found.push({ notebook: opened.notebook, ...(opened.listed ?? { name: isNamedByHeading ? undefined : stem }) });
    if (found.length > 1) continue;
    first = file;
    const summary = isPythonFileName(file.name) ? await importSummary(opened.notebook, paths) : undefined;
    remarks.push(...(summary ? [summary] : []), ...(opened.notes ?? []));
  }
  const ids = found.length > 0 ? await addNotebooks(found) : [];
  if (ids.length > 0) await goTo(storedFragment(ids[0]));
  if (ids.length > 1) remarks.unshift(`${ids.length} notebooks are now in My notebooks. This is the first.`);
  if (remarks.length > 0) useNotebook.setState({ remark: remarks.join(" ") });
  const more = problems.length > MESSAGES_SHOWN ? ` ${problems.length - MESSAGES_SHOWN} more had problems.` : "";
  if (problems.length > 0) useNotebook.setState({ notice: problems.slice(0, MESSAGES_SHOWN).join(" ") + more });
  return { opened: first, others };
}
