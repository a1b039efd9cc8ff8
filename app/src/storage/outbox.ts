// Every edit waits here until the database has it, whichever notebook is open by then.
import { create } from "zustand";
import { saveEdit } from "./database.ts";
import { readDrafts, removeDrafts, writeDraft } from "./drafts.ts";
import type { Edit, StoredNotebook } from "./record.ts";

interface OutboxState {
  /** The latest of each writer, oldest first. */
  edits: readonly Edit[];
  /** Why the last try failed. */
  failure?: "full" | "blocked";
  /** What the database took last, and where it put it. */
  saved?: { edit: Edit; record: StoredNotebook };
}

export const useOutbox = create<OutboxState>(() => ({ edits: [] }));

const { getState, setState } = useOutbox;
let sending: Promise<void> | undefined;

/** Takes the edit in place of those that it follows, unless its writer has a later one waiting. */
export function enqueue(edit: Edit): void {
  const { edits } = getState();
  const { writer, count } = edit.revision;
  if (edits.some(({ revision }) => revision.writer === writer && revision.count >= count)) return;
  const replaced = [edit.revision, ...edit.follows];
  const isReplaced = ({ revision }: Edit) =>
    replaced.some((each) => each.writer === revision.writer && each.count >= revision.count);
  setState({ edits: [...edits.filter((other) => !isReplaced(other)), edit] });
}

function forgetDrafts({ revision, follows }: Edit): void {
  for (const each of [revision, ...follows]) removeDrafts(each);
}

/** Says whether every waiting edit would outlive the page. */
export function keepDrafts(): boolean {
  const kept = getState().edits.filter(writeDraft);
  for (const { follows } of kept) follows.forEach(removeDrafts);
  return kept.length === getState().edits.length;
}

async function sendEach(): Promise<void> {
  const tried = new Set<Edit>();
  let failure: OutboxState["failure"];
  const next = () => getState().edits.find((edit) => !tried.has(edit));
  for (let edit = next(); edit; edit = next()) {
    tried.add(edit);
    try {
      const record = await saveEdit(edit);
      forgetDrafts(edit);
      setState({ edits: getState().edits.filter((other) => other !== edit), saved: { edit, record } });
    } catch (error) {
      failure = (error as Error | undefined)?.name === "QuotaExceededError" ? "full" : "blocked";
      keepDrafts();
      setState({ failure });
    }
  }
  sending = undefined;
  if (getState().edits.length === 0) setState({ failure: undefined });
}

/** Tries each waiting edit once, those that come meanwhile too. Never rejects: see `failure`. */
export function send(): Promise<void> {
  sending ??= Promise.resolve().then(sendEach);
  return sending;
}

/** Picks up what earlier pages left, and sends it. */
export function recoverDrafts(): Promise<void> {
  readDrafts().forEach(enqueue);
  return send();
}

/** Changes the waiting edits of a notebook, or with undefined drops them. */
export function reviseWaiting(id: string, change: Pick<Edit, "name"> | undefined): void {
  const { edits, failure } = getState();
  if (!change) edits.filter((edit) => edit.id === id).forEach(forgetDrafts);
  const revised = edits.flatMap((edit) => (edit.id !== id ? [edit] : change ? [{ ...edit, ...change }] : []));
  setState({ edits: revised, failure: revised.length > 0 ? failure : undefined });
}
