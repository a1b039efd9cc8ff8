// The tie between the notebook on the page and its stored record. A link or a lesson has none until it is edited.
import type { Notebook } from "@rowsplit/notebook";
import { create } from "zustand";
import { openNotebook, replaceCells } from "../state/edits.ts";
import { currentNotebook, useNotebook } from "../state/store.ts";
import { readOne } from "./database.ts";
import { enqueue, keepDrafts, send, useOutbox } from "./outbox.ts";
import { type Edit, firstEdit, isSameNotebook, isSameRevision, randomId, type StoredNotebook } from "./record.ts";

interface OwnState {
  /** The open notebook's latest edit, or undefined while it is only being read. */
  own?: Edit;
  /** The record that the text on the page came from, if that is gone. Should it come back, the two are tied again. */
  lostId?: string;
  /** How the text on the page stands to its record. It is true only until either of them changes. */
  news?: string;
  /** The records of two versions of a notebook, of which the copy has this tab's edits. */
  clash?: { original: string; copy: string };
}

export const useOwn = create<OwnState>(() => ({}));

/** The text on the page, or undefined while the page itself is changing it. */
let shown: Notebook | undefined;

export const SAVES_ANEW = "An edit here saves it as a new one.";

function tieTo(record: StoredNotebook | Edit): Edit {
  const follows = [record.revision, ...("follows" in record ? record.follows : [])];
  return { ...record, revision: { writer: randomId(), count: 0 }, follows };
}

interface Shown extends Pick<OwnState, "lostId" | "news"> {
  notebook: Notebook;
  record?: StoredNotebook;
}

function showWith(show: (notebook: Notebook) => void, { notebook, record, lostId, news }: Shown): void {
  shown = undefined;
  show(notebook);
  shown = currentNotebook();
  useOwn.setState({ own: record && tieTo(record), lostId, news });
}

export function showNotebookOf(opened: Shown): void {
  showWith(openNotebook, opened);
}

export function openNotebookAndName(): Pick<StoredNotebook, "name" | "notebook"> {
  return { name: useOwn.getState().own?.name, notebook: currentNotebook() };
}

/** Saves what is on the page. The first time, that makes it a notebook of the user's own. */
function saveOpenNotebook(): void {
  const notebook = currentNotebook();
  const { own: last } = useOwn.getState();
  const own = last
    ? { ...last, notebook, modified: Date.now(), revision: { ...last.revision, count: last.revision.count + 1 } }
    : firstEdit(notebook);
  shown = notebook;
  enqueue(own);
  useOwn.setState({ own, lostId: undefined, news: undefined });
  send();
}

function noteSaved(edit: Edit, record: StoredNotebook): void {
  const { own } = useOwn.getState();
  const isOpen = own?.revision.writer === edit.revision.writer;
  if (isOpen) useOwn.setState({ own: { ...own, id: record.id, name: record.name, follows: [record.revision] } });
  const original = isOpen ? own.id : edit.id;
  if (record.id !== original) useOwn.setState({ clash: { original, copy: record.id } });
}

/** Shows what another tab has saved, unless this one has edits of its own on the way. */
export async function catchUp(): Promise<void> {
  const { own, lostId } = useOwn.getState();
  const id = own?.id ?? lostId;
  const isWaiting = () => useOutbox.getState().edits.some((edit) => edit.id === id);
  if (id === undefined || isWaiting()) return;
  const record = await readOne(id).catch(() => "unknown" as const);
  const now = useOwn.getState();
  if (record === "unknown" || now.own !== own || now.lostId !== lostId || isWaiting()) return;
  if (record === undefined || "problem" in record) {
    const news = `This notebook was ${record ? "saved by a newer Rowsplit" : "deleted"} in another tab. ${SAVES_ANEW}`;
    if (own) useOwn.setState({ own: undefined, lostId: id, news });
  } else if (!own?.follows.some((revision) => isSameRevision(revision, record.revision))) {
    const news = own && "This notebook was changed in another tab, and now shows those changes.";
    showWith(replaceCells, { notebook: record.notebook, record, news });
  } else if (record.name !== own.name) useOwn.setState({ own: { ...own, name: record.name } });
}

export function saveEveryChange(): void {
  useNotebook.subscribe(({ cells }, before) => {
    if (cells !== before.cells && shown && !isSameNotebook(shown, currentNotebook())) saveOpenNotebook();
  });
  useOutbox.subscribe(({ saved }, before) => {
    if (saved && saved !== before.saved) noteSaved(saved.edit, saved.record);
  });
  // A phone ends a hidden page without a word.
  document.addEventListener("visibilitychange", () => (document.hidden ? keepDrafts() : send()));
  addEventListener("pagehide", keepDrafts);
  addEventListener("beforeunload", (event) => {
    if (!keepDrafts()) event.preventDefault();
  });
}
