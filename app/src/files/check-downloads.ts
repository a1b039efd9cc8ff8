import type { Checker } from "@rowsplit/pictures";
import { saveFile } from "../controls/save-file.ts";
import { checkPiece } from "../state/running.ts";
import { useNotebook } from "../state/store.ts";

/** The prefix keeps a copy from matching the pattern of the shards that it is saved beside. */
const nameFor = (file: string | undefined): string =>
  file === undefined ? "bad-elements.csv" : `clean-${file.split(/[/\\]/).at(-1)}`;

/** Each piece becomes a `Blob`, which the browser may keep on disk, so the file is never whole in memory. */
export function saverFor(cellId: string, key: string): Checker["save"] {
  return async (file, { signal, onBytes }) => {
    const parts: Blob[] = [];
    let bytes = 0;
    for (;;) {
      const piece = await checkPiece(cellId, key, file, parts.length === 0);
      if (signal.aborted) return;
      if (piece === null) return saveFile(nameFor(file), new Blob(parts));
      if (piece === undefined) {
        const notice = `${nameFor(file)} could not be made: the cell has run again, or the file cannot be read. Use Check all again.`;
        return useNotebook.setState({ notice });
      }
      parts.push(new Blob([piece as BlobPart]));
      bytes += parts[parts.length - 1].size;
      onBytes(bytes);
    }
  };
}
