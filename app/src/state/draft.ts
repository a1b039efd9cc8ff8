import { type Notebook, notebookSchema } from "@rowsplit/notebook";
import * as v from "valibot";

// Edits that have not reached the address yet, kept for the one reload that follows.

const KEY = "rowsplit-draft";
const draftSchema = v.object({ fragment: v.string(), notebook: notebookSchema });

/** `fragment` is the address that the tab will reload. Says whether the draft was stored. */
export function storeDraft(fragment: string, notebook: Notebook): boolean {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ fragment, notebook }));
    return true;
  } catch {
    return false;
  }
}

/** The draft that was made from this address, if there is one. */
export function takeDraft(fragment: string): Notebook | undefined {
  try {
    const draft = v.parse(draftSchema, JSON.parse(sessionStorage.getItem(KEY) ?? ""));
    if (draft.fragment !== fragment) return undefined;
    sessionStorage.removeItem(KEY);
    return draft.notebook;
  } catch {
    return undefined;
  }
}
