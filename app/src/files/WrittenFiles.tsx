import type { WrittenFile } from "@rowsplit/notebook";
import { Download } from "lucide-react";
import { count } from "../pictures/text.ts";
import { writtenBytes } from "../state/running.ts";
import { useNotebook } from "../state/store.ts";

/** Long enough for the browser to have begun saving. */
const URL_LIFETIME_MS = 60_000;

async function download(cellId: string, name: string): Promise<void> {
  const bytes = await writtenBytes(cellId, name);
  if (!bytes) {
    useNotebook.setState({ notice: `${name} is gone with the run that wrote it. Run the cell again.` });
    return;
  }
  const link = document.createElement("a");
  // With this type the browser only saves the bytes, whatever they hold.
  link.href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME_MS);
}

export function WrittenFiles({ cellId, files }: { cellId: string; files: readonly WrittenFile[] }) {
  return (
    <div className="cell-output written-files">
      {files.map(({ name, size }) => (
        <button key={name} type="button" className="button" onClick={() => download(cellId, name)}>
          <Download /> <span>Download {name}</span> <small>{count(size, "byte")}</small>
        </button>
      ))}
    </div>
  );
}
