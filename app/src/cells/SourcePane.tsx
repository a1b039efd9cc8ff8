import type { MouseEvent, ReactNode } from "react";
import { focusCell } from "../state/edits.ts";
import type { LiveCell } from "../state/store.ts";

/** The editor's side of a cell. Beside a tall picture it is mostly empty, and a click there goes to the text's end. */
export function SourcePane({ cell, children }: { cell: LiveCell; children: ReactNode }) {
  function focusEnd(event: MouseEvent): void {
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    focusCell(cell.id, "edit", cell.source.length);
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: only a larger target for the mouse; the editor takes the keys.
    <div className="cell-source" onMouseDown={focusEnd}>
      <div className="cell-source-content">{children}</div>
    </div>
  );
}
