// A code block's frame. Its notebook is the blocks down to its own, of which it shows the last.

import type { FromFrame } from "@rowsplit/embed/internal";
import type { Language } from "@rowsplit/notebook";
import { changeCell } from "../../state/edits.ts";
import { runOnEveryChange, runThrough } from "../../state/running.ts";
import { useNotebook } from "../../state/store.ts";
import type { Role } from "../host.ts";
import { remoteRunner } from "./remote-runner.ts";

let runner: ReturnType<typeof remoteRunner> | undefined;
/** Set while another frame's edit is put in, so that it is not sent back. */
let isFollowing = false;

export function runWithOtherBlocks(language: Language): void {
  runThrough(language, (listeners) => {
    runner = remoteRunner(listeners);
    return runner;
  });
  runOnEveryChange();
}

function followEdit(index: number, source: string): void {
  const cell = useNotebook.getState().cells[index];
  if (!cell || cell.source === source) return;
  isFollowing = true;
  changeCell(cell.id, { source });
  isFollowing = false;
}

/** A fix may change a block above, and a traceback may lead to one. */
function report(send: (message: FromFrame) => void): void {
  useNotebook.subscribe(({ cells, focus }, before) => {
    for (const [index, { id, source }] of cells.entries()) {
      if (!isFollowing && source !== before.cells[index].source) send({ rowsplit: "edit", index, source });
      if (focus !== before.focus && focus?.cellId === id && index < cells.length - 1)
        send({ rowsplit: "visit", index });
    }
  });
  send({ rowsplit: "join" });
}

export const BLOCK: Role = {
  hear(message, port) {
    if (message.rowsplit === "edit") followEdit(message.index, message.source);
    else if (port) runner?.connect(port);
  },
  report,
};
