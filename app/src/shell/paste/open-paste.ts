// Takes a paste to where it can run, or be explained. The notebook that was open stays as it is.
import type { Language, NotebookCell } from "@rowsplit/notebook";
import { create } from "zustand";
import { changeCell, focusCell, indexOfCell, insertCell, replaceCells } from "../../state/edits.ts";
import { showNotebook } from "../../state/files.ts";
import { LANGUAGE_NAMES } from "../../state/language-names.ts";
import { GALLERY_FRAGMENT, lessonFragment } from "../../state/lesson-link.ts";
import { type LiveCell, useNotebook } from "../../state/store.ts";
import { goTo, startNotebook } from "../../storage/address.ts";
import { rememberLanguage } from "../../storage/language.ts";
import { useOwn } from "../../storage/own.ts";
import { codeCells, lastError, type Paste, readPaste } from "./read-paste.ts";

const { getState, setState } = useNotebook;

/** More than a link can pass on, and than a text cell can draw. */
const MOST_CHARACTERS = 1_000_000;
const BACK = "Back returns to the notebook that was open, which is unchanged.";

interface Cause {
  title: string;
  fragment: string;
}

/** The traceback that led to an entry of the gallery, and its other causes, for as long as this remark shows. */
export const useTraceback = create<{ text?: string; others?: Cause[]; remark?: string }>(() => ({}));

/** Someone who comes back and pastes this into the cell again means it. */
let turnedAway: string | undefined;

/** Undefined if the gallery did not load. */
async function causesOf(traceback: string): Promise<Cause[] | undefined> {
  const gallery = await import("../../lessons/gallery/search.ts").catch(() => undefined);
  return gallery
    ?.entriesQuotedIn(lastError(traceback))
    .map(({ id, title }) => ({ title, fragment: lessonFragment({ kind: "error", id, language: "python" }) }));
}

async function openEntry([first, ...others]: Cause[], text: string, afterword = ""): Promise<void> {
  rememberLanguage("python");
  await goTo(first.fragment);
  const remark = `This entry of the error gallery has the message that you pasted, with an example in place of your code. To find the fault in your own, drop your project's folder here. ${BACK}${afterword}`;
  useTraceback.setState({ text, others, remark });
  setState({ remark });
}

async function openCells(language: Language, cells: NotebookCell[], afterword = ""): Promise<void> {
  const { language: open, cells: present } = getState();
  if (language === open && useOwn.getState().own) {
    showNotebook();
    for (const [at, cell] of cells.entries()) insertCell(present.length + at, cell, cell.source ? "command" : "edit");
    return;
  }
  if (language !== open) rememberLanguage(language);
  await startNotebook(language);
  replaceCells({ language, cells });
  if (cells.at(-1)?.source === "") focusCell(getState().cells[cells.length - 1].id, "edit");
  setState({ remark: `What you pasted is in this new ${LANGUAGE_NAMES[language]} notebook. ${BACK}${afterword}` });
}

function finding(causes: Cause[] | undefined): string {
  const gallery = `[error gallery](${GALLERY_FRAGMENT})`;
  if (!causes) return `The ${gallery} did not load, so it was not searched.`;
  if (causes.length === 0) return `No entry of the ${gallery} has this message.`;
  return `In the ${gallery}: ${causes.map(({ title, fragment }) => `[${title}](${fragment})`).join(" · ")}`;
}

/** A traceback that came with its code is run again, which says more than any entry can. */
async function openTraceback({ language, cells, traceback = "" }: Paste, afterword?: string): Promise<void> {
  const causes = await causesOf(traceback);
  if (language) return openCells("python", [...cells, { kind: "markdown", source: finding(causes) }], afterword);
  const text = cells.length === 1 ? traceback : cells.map(({ source }) => source).join("\n\n");
  if (causes?.length) return openEntry(causes, text, afterword);
  const advice = `${finding(causes)} Paste the code that fails below, and Rowsplit will run it.`;
  return openCells("python", [...cells, { kind: "markdown", source: advice }, { kind: "code", source: "" }], afterword);
}

/** Says whether it takes the text, which was pasted outside any field. */
function pasteOnPage(text: string): boolean {
  if (text.length > MOST_CHARACTERS) {
    setState({
      notice: "That is more than 1 MB of text, which is too much to paste. Save it as a file, and drop that here.",
    });
    return true;
  }
  const paste = readPaste(text);
  const { language, traceback, cells } = paste;
  // Many languages look like TypeScript, and a word with brackets looks like a call.
  const isOurs = language === "python" || (language !== undefined && /\btf\./.test(text));
  if (traceback) openTraceback(paste);
  else if (isOurs) openCells(language === "either" ? getState().language : language, cells);
  // It may be a message without its class.
  else causesOf(text).then((causes) => (causes?.length ? openEntry(causes, text) : undefined));
  return traceback !== undefined || isOurs;
}

/** Only the editor knows what a paste replaces, so the cell is cut once the editor has changed it. */
function splitAfterPaste({ id, source: before }: LiveCell): void {
  const sourceNow = () => getState().cells[indexOfCell(id)]?.source;
  function split(): void {
    const [first, ...rest] = codeCells(sourceNow() ?? "", "python");
    if (rest.length === 0) return;
    changeCell(id, first);
    for (const [at, cell] of rest.entries()) insertCell(indexOfCell(id) + 1 + at, cell, "command");
  }
  const stop = useNotebook.subscribe(() => {
    if (sourceNow() === before) return;
    stop();
    // The editor ignores a new text while it reports a change of its own.
    setTimeout(split);
  });
}

/** Says whether it takes the text. In the midst of someone's own TypeScript, Python is pasted to be translated. */
function pasteInCell(text: string): boolean {
  const { language, cells, selectedId } = getState();
  const code = cells.filter(({ kind }) => kind === "code");
  const cell = code.find(({ id }) => id === selectedId);
  if (!cell || text === turnedAway || text.length > MOST_CHARACTERS) return false;
  if (language === "python" && codeCells(text, language).length > 1 && !readPaste(text).traceback) {
    splitAfterPaste(cell);
    return false;
  }
  if (cell !== code[0] && useOwn.getState().own) return false;
  const paste = readPaste(text, code.map(({ source }) => source).join("\n"));
  if (language === "python" && (paste.language || !paste.traceback)) return false;
  // An argument such as `axis=1` is a piece of a line, and no program.
  if (!paste.traceback && (paste.language !== "python" || !/[(\n]|import /.test(text.trim()))) return false;
  turnedAway = text;
  const afterword = " To have the text in that cell, paste it there again.";
  if (paste.traceback) openTraceback(paste, afterword);
  else openCells("python", paste.cells, afterword);
  return true;
}

export function followPastes(): void {
  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain");
    const { target } = event;
    if (!text?.trim() || !(target instanceof Element) || document.querySelector("dialog[open]")) return;
    const isInCell = target.closest(".cell-editor") && !target.closest("input, .find-widget");
    const isTaken = isInCell ? pasteInCell(text) : !target.closest("input, textarea") && pasteOnPage(text);
    if (!isTaken) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("paste", onPaste, { capture: true });
}
