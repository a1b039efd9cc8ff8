import { readFragment, writeFragment } from "@rowsplit/notebook";
import { storeDraft, takeDraft } from "./draft.ts";
import { openNotebook } from "./edits.ts";
import { discardSandbox } from "./running.ts";
import { STARTER } from "./starter.ts";
import { currentNotebook, useNotebook } from "./store.ts";

// The tab's address holds the notebook. So a reload keeps the text, and Back returns to it from another link.

/** Browsers refuse an address that changes on every keystroke. */
const SAVE_DELAY_MILLISECONDS = 400;

let saveTimer: ReturnType<typeof setTimeout> | undefined;
let hasUnsavedEdits = false;
/** The fragment that the open notebook came from, or was last saved as. */
let ownFragment = "";

/** Writes the notebook into the address, and returns that. Throws a RangeError if it is too large for a link. */
export function saveToAddress(): string {
  clearTimeout(saveTimer);
  const link = new URL(writeFragment(currentNotebook()), location.href);
  history.replaceState(null, "", link);
  // A draft of the old address is out of date now.
  takeDraft(ownFragment);
  ownFragment = location.hash;
  hasUnsavedEdits = false;
  return link.href;
}

function saveSoon(): void {
  hasUnsavedEdits = true;
  clearTimeout(saveTimer);
  saveTimer = setTimeout(() => {
    try {
      // The address differs when the browser has gone to another link and is about to say so.
      if (location.hash === ownFragment) saveToAddress();
    } catch (error) {
      const reason = error instanceof RangeError ? error.message : "The browser would not update the address.";
      useNotebook.setState({ notice: `${reason} Your latest edits are kept only in this tab.` });
    }
  }, SAVE_DELAY_MILLISECONDS);
}

/** Says whether the edits are safe. */
function keepUnsavedEdits(): boolean {
  return !hasUnsavedEdits || storeDraft(ownFragment, currentNotebook());
}

function openAddress(): void {
  const draft = takeDraft(location.hash);
  keepUnsavedEdits();
  ownFragment = location.hash;
  const { notebook, problem } = draft ? { notebook: draft, problem: undefined } : readFragment(ownFragment);
  discardSandbox();
  openNotebook(notebook ?? STARTER);
  useNotebook.setState({ notice: problem });
  // Opening is not an edit: a damaged link stays in the address as it came.
  clearTimeout(saveTimer);
  hasUnsavedEdits = false;
  if (draft) saveSoon();
}

/** Opens the notebook in the address, and keeps the two in step from then on. */
export function followAddress(): void {
  useNotebook.subscribe(({ cells }, before) => {
    if (cells !== before.cells) saveSoon();
  });
  openAddress();
  addEventListener("hashchange", openAddress);
  addEventListener("pagehide", keepUnsavedEdits);
  addEventListener("beforeunload", (event) => {
    if (!keepUnsavedEdits()) event.preventDefault();
  });
}
