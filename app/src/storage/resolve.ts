// From an address to the notebook that it means.
import { type Notebook, type OpenedNotebook, readFragment } from "@rowsplit/notebook";
import { loadLesson } from "../lessons/open.ts";
import { STARTER } from "../lessons/starter.ts";
import { GALLERY_FRAGMENT, readLessonLink } from "../state/lesson-link.ts";
import { readOne } from "./database.ts";
import { type HistoryEntry, readStoredFragment } from "./history-entry.ts";
import { enqueue, recoverDrafts, useOutbox } from "./outbox.ts";
import { SAVES_ANEW } from "./own.ts";
import type { StoredNotebook } from "./record.ts";

export interface Resolved {
  notebook: Notebook;
  /** Present if the notebook is the user's own. */
  record?: StoredNotebook;
  /** Present if it was the user's own, and only the tab's copy of it is left. */
  lostId?: string;
  problem?: string;
}

const UNREADABLE = "The browser's storage cannot be read.";

async function readLink(fragment: string): Promise<OpenedNotebook> {
  if (fragment === GALLERY_FRAGMENT) return {};
  const lesson = readLessonLink(fragment);
  if (!lesson) return readFragment(fragment);
  return loadLesson(lesson).then(
    (notebook) => ({ notebook }),
    (error: Error) => ({ problem: error.message }),
  );
}

/** The newest that is known of a stored notebook, or else what stands in the way. */
async function readOwn(wanted: string): Promise<StoredNotebook | string | undefined> {
  let id = wanted;
  // A recovered edit that clashed has gone to a copy, and the page goes with it.
  const unsubscribe = useOutbox.subscribe(({ saved }, before) => {
    if (saved !== before.saved && saved?.edit.id === wanted) id = saved.record.id;
  });
  await recoverDrafts();
  unsubscribe();
  const waiting = useOutbox.getState().edits.findLast((edit) => edit.id === id);
  const stored = waiting ?? (await readOne(id).catch(() => ({ problem: UNREADABLE })));
  return stored && "problem" in stored ? stored.problem : stored;
}

/** Storage is asked only for the user's own notebooks, so it never holds up a link. */
export async function resolveAddress(fragment: string, entry: HistoryEntry): Promise<Resolved> {
  const id = entry.id ?? readStoredFragment(fragment);
  if (id === undefined) return withStarter(await readLink(fragment));

  // An entry that an earlier release wrote has its copy in the address.
  const { notebook: copy, problem } = await readLink(entry.copy ?? fragment);
  if (entry.unsaved && copy) enqueue({ ...entry.unsaved, notebook: copy });
  const own = await readOwn(id);
  if (typeof own === "object") return { notebook: own.notebook, record: own };
  if (!copy) return withStarter({ problem: own === UNREADABLE ? `${own} ${problem ?? ""}` : (own ?? problem) });
  const cause = own ?? "This notebook is no longer in My notebooks.";
  return { notebook: copy, lostId: id, problem: `${cause} Below is what this tab last showed. ${SAVES_ANEW}` };
}

function withStarter({ notebook = STARTER, problem }: OpenedNotebook): Resolved {
  return { notebook, problem };
}
