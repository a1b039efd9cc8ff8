// The list of the user's notebooks, kept in step with the other tabs.
import { create } from "zustand";
import { useNotebook } from "../state/store.ts";
import { openChannel } from "./channel.ts";
import { readAll, removeRecord, saveName, type Unreadable } from "./database.ts";
import { STORAGE_NAME } from "./local.ts";
import { enqueue, recoverDrafts, reviseWaiting, send, useOutbox } from "./outbox.ts";
import { catchUp, useOwn } from "./own.ts";
import { asksTheUser, checkPersistence, requestPersistence } from "./persistence.ts";
import { copyName, firstEdit, isSameNotebook, nameOf, type StoredNotebook } from "./record.ts";

/** Another tab saves on every key. This one follows when the typing pauses. */
const FOLLOW_DELAY_MILLISECONDS = 250;

interface Deleted {
  record: StoredNotebook;
  wasOpen: boolean;
}

interface LibraryState {
  /** Undefined until the database has answered. */
  records?: readonly StoredNotebook[];
  unreadable: readonly Unreadable[];
  isBlocked?: boolean;
  /** Deleted on this page, and ready to be put back. */
  deleted: readonly Deleted[];
}

export const useLibrary = create<LibraryState>(() => ({ unreadable: [], deleted: [] }));

const { getState, setState } = useLibrary;
let otherTabs: BroadcastChannel | undefined;

export async function refreshLibrary(): Promise<void> {
  const all = await readAll().catch(() => undefined);
  setState({
    records: all?.filter((each) => "notebook" in each) ?? getState().records ?? [],
    unreadable: all?.filter((each) => "problem" in each) ?? [],
    isBlocked: !all,
  });
}

/** Newest first. An edit that is still waiting stands in for its record. */
export function listNotebooks(records = getState().records, edits = useOutbox.getState().edits): StoredNotebook[] {
  const byId = new Map([...(records ?? []), ...edits].map((record) => [record.id, record]));
  return [...byId.values()].sort((a, b) => b.modified - a.modified);
}

/** From a file. One with `modified` was in a list before, where the same text may stand under several names. */
export type NewNotebook = Pick<StoredNotebook, "name" | "notebook"> & { modified?: number };

/** Gives each one's id. One that is there already, under any name, is not added twice. */
export async function addNotebooks(notebooks: readonly NewNotebook[]): Promise<string[]> {
  await refreshLibrary();
  const known = listNotebooks();
  const ids = notebooks.map(({ notebook, name, modified }) => {
    const same = known.find(
      (record) => (modified ?? record.modified) === record.modified && isSameNotebook(record.notebook, notebook),
    );
    if (same) return same.id;
    const edit = firstEdit(notebook, name, modified);
    enqueue(edit);
    known.push(edit);
    return edit.id;
  });
  await send();
  return ids;
}

export async function duplicateNotebook({ name, notebook }: NewNotebook): Promise<string> {
  const edit = firstEdit(notebook, copyName(nameOf(name, notebook.cells), "copy"));
  enqueue(edit);
  await send();
  return edit.id;
}

/** Does `write` once nothing else is on its way, and says so if the browser refuses. */
async function change<Result>(id: string, verb: string, write: () => Promise<Result>): Promise<Result | undefined> {
  await send();
  const isStored = getState().records?.some((record) => record.id === id);
  try {
    return await write();
  } catch (error) {
    if (!isStored) return undefined;
    useNotebook.setState({ notice: `The browser's storage refused to ${verb} the notebook. It is unchanged.` });
    throw error;
  } finally {
    otherTabs?.postMessage("changed");
  }
}

/** With an empty name, the notebook goes by its heading again. */
export async function renameNotebook(id: string, text: string): Promise<void> {
  const name = text.trim() || undefined;
  await change(id, "rename", () => saveName(id, name)).then(
    () => {
      reviseWaiting(id, { name });
      useOwn.setState(({ own }) => ({ own: own?.id === id ? { ...own, name } : own }));
    },
    () => {},
  );
  await refreshLibrary();
}

/** Says whether the notebook is gone. */
export async function deleteNotebook(id: string): Promise<boolean> {
  const removed = await change(id, "delete", () => removeRecord(id)).catch(() => "refused" as const);
  if (removed === "refused") return false;
  const last = useOutbox.getState().edits.findLast((edit) => edit.id === id) ?? removed;
  reviseWaiting(id, undefined);
  const wasOpen = useOwn.getState().own?.id === id;
  setState(({ records, deleted }) => ({
    records: records?.filter((record) => record.id !== id),
    deleted: last ? [...deleted, { record: last, wasOpen }] : deleted,
  }));
  // There may be room now.
  send();
  return true;
}

export async function restoreNotebook(record: StoredNotebook): Promise<void> {
  enqueue({ follows: [], ...record });
  setState(({ deleted }) => ({ deleted: deleted.filter((other) => other.record !== record) }));
  await send();
  await catchUp();
}

export function followLibrary(): void {
  useOutbox.subscribe(({ saved }, before) => {
    if (!saved || saved === before.saved) return;
    const { record } = saved;
    setState(({ records = [] }) => ({ records: [record, ...records.filter(({ id }) => id !== record.id)] }));
    otherTabs?.postMessage("changed");
    if (!before.saved && !asksTheUser()) requestPersistence();
  });

  let timer: ReturnType<typeof setTimeout> | undefined;
  function follow(): void {
    clearTimeout(timer);
    if (!document.hidden) refreshLibrary().then(catchUp);
  }
  otherTabs = openChannel(STORAGE_NAME, () => {
    clearTimeout(timer);
    timer = setTimeout(follow, FOLLOW_DELAY_MILLISECONDS);
  });
  document.addEventListener("visibilitychange", follow);
  checkPersistence();
  recoverDrafts().then(refreshLibrary);
}
