// The address of the user's own notebook holds only its id, since a browser's history may be synced and read by others.
// A link or a lesson keeps the address that it came by until its first edit.
import { type Language, type Notebook, splitTarget, writeFragment } from "@rowsplit/notebook";
import { focusMain } from "../controls/focus.ts";
import { FIRST_SCREEN } from "../lessons/lessons.ts";
import { STARTER } from "../lessons/starter.ts";
import { focusCell } from "../state/edits.ts";
import { switchFiles, useFiles } from "../state/files.ts";
import { GALLERY_FRAGMENT, lessonFragment, readLessonLink } from "../state/lesson-link.ts";
import { discardSandbox } from "../state/running.ts";
import { currentNotebook, useNotebook } from "../state/store.ts";
import { goToTarget } from "../state/target.ts";
import { hasCrashed } from "./crash.ts";
import { currentEntry, firstEntry, type HistoryEntry, noteForReload, storedFragment } from "./history-entry.ts";
import { chosenLanguage, rememberLanguage } from "./language.ts";
import { useOutbox } from "./outbox.ts";
import { showNotebookOf, useOwn } from "./own.ts";
import { randomId } from "./record.ts";
import { resolveAddress } from "./resolve.ts";

/** Browsers refuse a history entry that changes on every keystroke. */
const WRITE_DELAY_MILLISECONDS = 400;
const START = { kind: "lesson", id: FIRST_SCREEN, language: STARTER.language } as const;
/** What an address without a link opens. It is read once, so that Back returns to the first screen that was shown. */
const HOME = chosenLanguage() === "python" ? lessonFragment({ ...START, language: "python" }) : undefined;

let timer: ReturnType<typeof setTimeout> | undefined;
/** The fragment of the notebook on the page. Undefined while another is on its way. */
let ownFragment: string | undefined;
let openings = 0;
let place: Pick<HistoryEntry, "visit" | "explored"> = {};

/** Undefined if the notebook is too large for a link. */
function copyOf(notebook: Notebook): string | undefined {
  try {
    return writeFragment(notebook, { isAddress: false });
  } catch {
    return undefined;
  }
}

function recordId(): string | undefined {
  const { own, lostId } = useOwn.getState();
  return own?.id ?? lostId;
}

function entryNow(): HistoryEntry {
  const id = recordId();
  const { lesson } = useNotebook.getState();
  const copy = id && copyOf(currentNotebook());
  const entry: HistoryEntry = { ...place, id, copy, lesson: lesson && lessonFragment(lesson) };
  const waiting = useOutbox.getState().edits.findLast((edit) => edit.id === id);
  if (waiting && useOutbox.getState().failure) {
    const { notebook: _, ...unsaved } = waiting;
    entry.unsaved = unsaved;
  }
  return entry;
}

function writeAddress(): void {
  clearTimeout(timer);
  // The address differs when the browser has gone to another link and is about to say so.
  if (location.hash !== ownFragment) return;
  const entry = entryNow();
  const fragment = entry.id ? storedFragment(entry.id) : ownFragment;
  const isWritten = () => location.hash === fragment && JSON.stringify(history.state) === JSON.stringify(entry);
  // A write during a reload would cost the entry its state.
  if (isWritten()) return;
  try {
    history.replaceState(entry, "", fragment || undefined);
  } catch {
    // Too many changes in a row: some browsers throw, and others do nothing.
  }
  ownFragment = location.hash;
  if (!isWritten()) writeAddressSoon();
}

function writeAddressSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(writeAddress, WRITE_DELAY_MILLISECONDS);
}

/** Shows the entry's files in the explorer if they are still open, and otherwise the notebook. */
function showPlace({ visit = randomId(), explored }: HistoryEntry): void {
  const group = useFiles.getState().groups.find(({ files }) => files[0].name === explored);
  place = { visit, explored: group && explored };
  // What has the focus may be about to go, and would take the focus along.
  if (document.activeElement?.closest("main")) focusMain();
  useFiles.setState({ shownId: group?.id });
}

/** Going to the explorer or from it makes an entry, so that Back undoes it. Closing its files does not. */
function followExplorer(): void {
  useFiles.subscribe(({ groups, shownId }) => {
    const explored = groups.find(({ id }) => id === shownId)?.files[0].name;
    if (explored === place.explored || location.hash !== ownFragment) return;
    if (place.explored === undefined || groups.some(({ files }) => files[0].name === place.explored)) {
      writeAddress();
      history.pushState(null, "");
    }
    place = { ...place, explored };
    writeAddress();
  });
}

function followEntry(): void {
  const entry = currentEntry();
  // Following a link to the address that is shown only wipes the entry.
  if (location.hash === ownFragment && history.state === null) writeAddress();
  else if (ownFragment !== undefined && entry.visit === place.visit && (entry.id ?? recordId()) === recordId()) {
    ownFragment = location.hash;
    showPlace(entry);
    writeAddress();
  } else openAddress();
}

async function openAddress(): Promise<void> {
  const opening = ++openings;
  const entry = opening === 1 ? firstEntry() : currentEntry();
  const isHome = entry.id === undefined && ["", GALLERY_FRAGMENT].includes(location.hash);
  const { fragment, target } = splitTarget((isHome && HOME) || location.hash);
  // Each first screen has a link to its twin.
  const followed = opening > 1 && history.state === null ? readLessonLink(location.hash) : undefined;
  if (followed?.id === FIRST_SCREEN) rememberLanguage(followed.language);
  ownFragment = undefined;
  useNotebook.setState({ notice: undefined, remark: undefined });
  useOwn.setState({ clash: undefined });
  const { notebook, record, lostId, problem } = await resolveAddress(fragment, entry);
  const paused = await hasCrashed(notebook);
  if (opening !== openings) return;

  discardSandbox();
  const lesson = notebook === STARTER ? START : readLessonLink((isHome ? undefined : entry.lesson) ?? fragment);
  const isAboutRecord = entry.id !== undefined || fragment.startsWith(storedFragment(""));
  useNotebook.setState(({ notice }) => ({ paused, lesson, notice: isAboutRecord ? notice : (problem ?? notice) }));
  const id = record?.id ?? lostId;
  // A link's code is a stranger's. A lesson's is ours, and a new notebook has none.
  const isOurs =
    notebook === STARTER || readLessonLink(fragment) !== undefined || notebook.cells.every(({ source }) => !source);
  switchFiles({ key: id ?? fragment, isStored: id !== undefined }, id === undefined && isOurs);
  showPlace(entry);
  showNotebookOf({ notebook, record, lostId, news: isAboutRecord ? problem : undefined });
  if (opening > 1) scrollTo(0, 0);
  if (target) goToTarget(target);
  // Opening is not an edit: a link, even a damaged one, stays in the address as it came.
  clearTimeout(timer);
  ownFragment = location.hash;
  if (recordId()) writeAddress();
}

/** Opens another notebook in a new history entry, so that Back returns to this one. */
export function goTo(fragment: string): Promise<void> {
  writeAddress();
  history.pushState(null, "", fragment || location.pathname + location.search);
  return openAddress();
}

export async function startNotebook(language: Language): Promise<void> {
  await goTo(`#lang=${language}&code=`);
  const [first] = useNotebook.getState().cells;
  if (first) focusCell(first.id, "edit");
}

/** Opens the notebook in the address, and keeps the two in step from then on. */
export function followAddress(): Promise<void> {
  useOwn.subscribe(({ own }, before) => {
    const isEdited = own?.notebook !== before.own?.notebook;
    // A reload must find a new id at once, and the text too while the entry has its only copy.
    if (own?.id !== before.own?.id || (isEdited && useOutbox.getState().failure)) writeAddress();
    else if (isEdited) writeAddressSoon();
  });
  useOutbox.subscribe(({ failure }, before) => failure !== before.failure && writeAddress());
  followExplorer();
  addEventListener("popstate", followEntry);
  // Another tab may delete the record next.
  addEventListener("blur", writeAddress);
  addEventListener("pagehide", () => location.hash === ownFragment && noteForReload(entryNow()));
  return openAddress();
}
