// While code runs, its tab leaves a mark, which every orderly end removes. A mark that outlives its tab is a crash.
import type { Notebook } from "@rowsplit/notebook";
import { isChecking } from "../state/checks.ts";
import { runAfresh } from "../state/running.ts";
import { currentNotebook, useNotebook } from "../state/store.ts";
import { openChannel } from "./channel.ts";
import { localNames, readLocal, STORAGE_NAME, writeLocal } from "./local.ts";
import { randomId } from "./record.ts";

const START = "running ";
const OWN_MARK = START + randomId();
/** Drawing the results can crash a tab too. */
const DRAWING_MILLISECONDS = 3000;
const ROLL_CALL_MILLISECONDS = 500;
const ROLL_CALL = `${STORAGE_NAME} roll call`;

let crashMarks: string[] = [];

/** By its code, so that a notebook is known again whether it comes from the list, a link or a file. */
function digestOf({ language, cells }: Notebook): string {
  let hash = 0x811c9dc5;
  for (const { source } of cells.filter(({ kind }) => kind === "code")) {
    for (let at = 0; at < source.length; at++) hash = Math.imul(hash ^ source.charCodeAt(at), 0x01000193);
  }
  return `${language} ${hash >>> 0}`;
}

/** A tab holds a lock for as long as it lives. Plain HTTP has no locks, so there the tabs are asked. */
async function livingMarks(): Promise<unknown[]> {
  if (navigator.locks) return ((await navigator.locks.query()).held ?? []).map(({ name }) => name);
  const answers: unknown[] = [];
  const channel = openChannel(ROLL_CALL, (mark) => answers.push(mark));
  channel?.postMessage("");
  await new Promise((resolve) => setTimeout(resolve, ROLL_CALL_MILLISECONDS));
  channel?.close();
  return answers;
}

function showSignsOfLife(): void {
  if (navigator.locks) navigator.locks.request(OWN_MARK, () => new Promise(() => {})).catch(() => {});
  else {
    const channel = openChannel(ROLL_CALL, (data) => {
      if (data === "") channel?.postMessage(OWN_MARK);
    });
  }
}

/** Waits for nothing, unless some tab has left a mark for this very code. */
export async function hasCrashed(notebook: Notebook): Promise<boolean> {
  const others = localNames(START).filter((name) => name !== OWN_MARK);
  const digest = others.length > 0 && digestOf(notebook);
  const marks = () => others.filter((name) => readLocal(name) === digest);
  const living: unknown[] = marks().length > 0 ? await livingMarks().catch(() => others) : [];
  crashMarks = marks().filter((name) => !living.includes(name));
  return crashMarks.length > 0;
}

export function runAfterCrash(): void {
  for (const name of crashMarks) writeLocal(name, undefined);
  useNotebook.setState({ paused: false });
  runAfresh();
}

export function markRuns(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let marked: unknown;
  const unmark = () => writeLocal(OWN_MARK, undefined);
  showSignsOfLife();
  useNotebook.subscribe((state) => {
    const running = state.runStatus.kind === "running" || isChecking(state) ? state.cells : undefined;
    if (running === marked) return;
    marked = running;
    clearTimeout(timer);
    if (running) writeLocal(OWN_MARK, digestOf(currentNotebook()));
    else timer = setTimeout(unmark, DRAWING_MILLISECONDS);
  });
  addEventListener("pagehide", unmark);
  // A browser may drop a hidden tab to save memory, and that is no crash.
  document.addEventListener("freeze", unmark);
  document.addEventListener("visibilitychange", () => marked === undefined && unmark());
}
