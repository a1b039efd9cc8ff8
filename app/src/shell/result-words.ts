import type { Language } from "@rowsplit/notebook";
import { count, spokenView } from "@rowsplit/pictures";
import { failureOf } from "../state/outcome.ts";
import type { NotebookState, Outcome } from "../state/store.ts";

function outcomeWords(outcome: Outcome, language: Language): string {
  const failure = failureOf(outcome)?.view;
  if (failure) return `${failure.name}. ${failure.message}`;
  const last = outcome.outputs.findLast(({ stale }) => !stale);
  return last ? spokenView(last.view, language) : (outcome.result.logs.at(-1)?.text ?? "nothing to draw");
}

function countErrors({ cells, outcomes }: NotebookState): number {
  const kinds = cells.map(({ id, kind }) => (kind === "code" ? failureOf(outcomes[id])?.kind : undefined));
  return kinds.filter((kind) => kind === "syntax" || kind === "thrown").length;
}

/** How the run stands, for a screen reader: the selected cell's result, or else the notebook's. */
export function resultWords(state: NotebookState): string {
  const { cells, outcomes, runStatus, selectedId } = state;
  if (runStatus.kind !== "finished") return { running: "Running", stopped: "Stopped", none: "" }[runStatus.kind];
  const errors = countErrors(state);
  const inNotebook = `${count(errors, "error")} in the notebook`;
  const at = cells.findIndex(({ id, kind }) => id === selectedId && kind === "code");
  const outcome = at === -1 ? undefined : outcomes[cells[at].id];
  if (!outcome) return errors > 0 ? `Finished, with ${inNotebook}` : "Finished";
  const words = `Cell ${at + 1}: ${outcomeWords(outcome, state.language).replaceAll("`", "")}`;
  return errors > 0 && !failureOf(outcome) ? `${words}; ${inNotebook}` : words;
}
