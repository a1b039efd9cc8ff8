// What a first picture does not need is loaded after it.
import { loadMonaco } from "../editor/load-monaco.ts";
import { prefetchTypesParser } from "../sandbox/libraries.ts";
import { type NotebookState, useNotebook } from "../state/store.ts";
import { loadFonts } from "../styles/load-fonts.ts";

/** How long a slow first run may hold the full editor back, unless the reader asks for it. */
const LONGEST_WAIT_MILLISECONDS = 10_000;

/** Settles once the notebook's state passes `test`. */
function reached(test: (state: NotebookState) => boolean): Promise<void> {
  return new Promise((resolve) => {
    const unsubscribe = useNotebook.subscribe(check);
    check(useNotebook.getState());

    function check(state: NotebookState): void {
      if (!test(state)) return;
      unsubscribe();
      resolve();
    }
  });
}

async function painted(test: (state: NotebookState) => boolean): Promise<void> {
  await reached(test);
  // A timer set in a frame callback fires once that frame is painted.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

const isIdle = ({ runStatus }: NotebookState) => runStatus.kind !== "running";

export const firstRunEnded = () => reached(isIdle);

/** For an open notebook. Beside Python's own download, the fonts are too small to matter. */
export function loadFontsAfterFirstResult(): void {
  painted((state) => isIdle(state) || state.language === "python" || Object.keys(state.outcomes).length > 0).then(
    loadFonts,
  );
}

function loadForEditing(): void {
  if (useNotebook.getState().language === "typescript") prefetchTypesParser();
  loadMonaco();
}

/** For an open notebook. Monaco is ten times the size of everything else, and starting it holds the page up. */
export function loadEditorAfterFirstRun(): void {
  painted(isIdle).then(loadForEditing);
  setTimeout(loadForEditing, LONGEST_WAIT_MILLISECONDS);
}

export function loadEditorOnFocus(): void {
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.closest(".cell-editor")) loadForEditing();
  });
}
