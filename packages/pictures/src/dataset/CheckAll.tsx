import { type MouseEvent, use } from "react";
import { useLanguage } from "../shared/parts/use-language.ts";
import type { Language } from "../shared/words/language.ts";
import { apiName } from "../shared/words/spelling.ts";
import { count } from "../shared/words/text.ts";
import { CheckerContext, type CheckState } from "./checker.ts";
import type { StageView } from "./schema.ts";
import { units } from "./words.ts";

function statusText({ phase, progress }: CheckState, { unit, total }: StageView, language: Language): string {
  const read = count(progress?.read ?? 0, "source element");
  if (phase === "running")
    return `Read ${read}${total === "endless" ? ". It never ends, so stop it when you like" : ""}`;
  if (phase === "stopped") return `Stopped after ${read}, with no fault so far.`;
  if (progress?.status === "ended" && progress.ignored) {
    return `${read} gave ${units(progress.made, unit)}; ${apiName("ignoreErrors", language)} hid ${count(progress.ignored, "error")}.`;
  }
  if (progress?.status === "ended") return `✓ No fault in ${read}, which gave ${units(progress.made, unit)}.`;
  if (progress?.status === "failed") return `✕ Failed after reading ${read}.`;
  return `Gave up after ${read}: a function of the pipeline reads a dataset that is too long.`;
}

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
  return (
    <>
      <button type="button" className="button" onClick={isRunning ? stop : start}>
        {isRunning ? "Cancel check" : "Check all"}
      </button>
      {isRunning && <progress aria-label="Share checked" value={state.progress?.share} />}
      <span className="ds-check" role="status" aria-busy={isRunning} data-status={state?.progress?.status}>
        {state && statusText(state, last, language)}
      </span>
      {state?.progress?.status === "failed" && (
        <button type="button" className="pic-link" onClick={showFault}>
          Show the fault
        </button>
      )}
    </>
  );
}
