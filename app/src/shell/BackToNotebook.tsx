import { ArrowLeft } from "lucide-react";
import { flushSync } from "react-dom";
import { focusMain } from "../controls/focus.ts";
import { useSought } from "../files/sought.ts";
import { showNotebook, useFiles } from "../state/files.ts";

/** How far the notebook was scrolled when the explorer took its place. */
let scrolled = 0;
useFiles.subscribe(({ shownId }, before) => {
  if (shownId !== undefined && before.shownId === undefined) scrolled = scrollY;
});

function leaveExplorer(): void {
  focusMain();
  flushSync(showNotebook);
  scrollTo(0, scrolled);
}

/** An error's record opens far down the explorer, so the button then floats in view. */
export function BackToNotebook() {
  const floats = useSought(({ place }) => place?.record !== undefined);
  return (
    <button type="button" className="button back-to-notebook" data-floats={floats || undefined} onClick={leaveExplorer}>
      <ArrowLeft /> Notebook
    </button>
  );
}
