import { type MouseEvent, use } from "react";
import { useLanguage } from "../shared/parts/use-language.ts";
import { statusText } from "./check/words.ts";
import { CheckerContext } from "./checker.ts";
import type { StageView } from "./schema.ts";

/** The fault is drawn above the pipeline, which may be taller than the window. */
function showFault({ currentTarget }: MouseEvent): void {
  currentTarget.closest("[data-cell-kind]")?.querySelector('[data-view="error"]')?.scrollIntoView({ block: "center" });
}

/** The preview reads only a few elements. This reads them all. */
export function CheckAll({ last }: { last: StageView }) {
  const language = useLanguage();
  const checker = use(CheckerContext);
  if (!checker) return null;
  const { state, start, stop } = checker;
  const isRunning = state?.phase === "running";
  // A check that ends with errors hidden has not found the data sound.
  const isQuiet = state?.progress?.status === "ended" && Boolean(state.progress.ignored);
  return (
    <>
      {start && (
        <button type="button" className="button" data-check-all onClick={isRunning ? stop : start}>
          {isRunning ? "Cancel check" : "Check all"}
        </button>
      )}
      {isRunning && <progress aria-label="Share checked" value={state.progress?.share} />}
      <span
        className="ds-check"
        role="status"
        aria-busy={isRunning}
        data-status={isQuiet ? undefined : state?.progress?.status}
      >
        {state && statusText(state, last, language)}
      </span>
      {start && state?.progress?.status === "failed" && (
        <button type="button" className="pic-link" onClick={showFault}>
          Show the fault
        </button>
      )}
    </>
  );
}
