import { writeNotebookFile } from "@rowsplit/notebook";
import { saveFile } from "../controls/save-file.ts";
import { openedFiles } from "../state/files.ts";
import { currentNotebook, useNotebook } from "../state/store.ts";
import { exportFaults } from "./export-faults.ts";
import { fileStem, nameOf, type StoredNotebook } from "./record.ts";

export function downloadNotebook({ name, notebook }: Pick<StoredNotebook, "name" | "notebook">): void {
  saveFile(`${fileStem(nameOf(name, notebook.cells))}.rowsplit.md`, writeNotebookFile(notebook));
}

export async function exportOpenNotebook(name: string | undefined, format: "ipynb" | "py"): Promise<void> {
  const { unknown, ...faults } = exportFaults(useNotebook.getState());
  const notebook = currentNotebook();
  const interchange = await import("@rowsplit/notebook/interchange").catch(() => undefined);
  if (!interchange) {
    useNotebook.setState({ notice: "The exporter did not load. Check the connection, and reload the page." });
    return;
  }
  const files = openedFiles().map((file) => file.name);
  const { text, notes } = interchange.exportNotebook(notebook, format, { ...faults, files });
  if (unknown.length > 0)
    notes.push("Some cells have not run to their end here, so an error in one will stop the export.");
  saveFile(`${fileStem(nameOf(name, notebook.cells))}.${format}`, text);
  useNotebook.setState({ remark: notes.join(" ") || undefined });
}
