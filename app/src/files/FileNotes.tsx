import { Prose } from "@rowsplit/pictures";
import { FolderSearch } from "lucide-react";
import type { Outcome } from "../state/store.ts";

/** What the cell's paths and patterns were taken to mean. A check may come upon more than the run did. */
export function FileNotes({ outcome: { result, checks } }: { outcome: Outcome }) {
  const notes = [...new Set([result, ...(checks?.values() ?? [])].flatMap(({ fileNotes }) => fileNotes ?? []))];
  if (notes.length === 0) return null;
  return (
    <div className="cell-output">
      <ul className="file-notes" aria-label="Paths">
        {notes.map((note) => (
          <li key={note} data-file-note>
            <FolderSearch />
            <span>
              <Prose text={note} />
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
