import { applyFix, lineAndColumn, validFixes } from "@rowsplit/notebook";
import type { FindingsHost } from "@rowsplit/pictures";
import { useShallow } from "zustand/react/shallow";
import { focusCell, indexOfCell } from "../state/edits.ts";
import { findingsOf } from "../state/findings.ts";
import { fixCell } from "../state/fixes.ts";
import { type NotebookState, useNotebook } from "../state/store.ts";
import { dismissalKey, setDismissed, useDismissed } from "../storage/dismissed.ts";

/** The texts that a cell's findings point into, by cell. Those above are known only while this cell is up to date. */
function sourcesBehind({ outcomes, waiting }: NotebookState, cellId: string): Record<string, string> {
  const { outputs = [], checks } = outcomes[cellId] ?? {};
  const ids = outputs
    .flatMap(({ key, view }) => (view.kind === "dataset" ? [view, checks?.get(key)?.progress] : []))
    .flatMap((read) => read?.findings ?? [])
    .flatMap(({ place, remedy }) => [place?.cellId ?? cellId, remedy?.cellId ?? cellId])
    .filter((id) => Object.hasOwn(outcomes, id) && (id === cellId || !waiting.has(cellId)));
  return Object.fromEntries(ids.map((id) => [id, outcomes[id]?.source ?? ""]));
}

/** For the findings of one output. Their calls may be in any cell above it. */
export function useFindingsHost(cellId: string, outputKey: string, isStale: boolean): FindingsHost {
  const dismissed = useDismissed();
  const ran = useNotebook(
    useShallow((state: NotebookState): Record<string, string> => (isStale ? {} : sourcesBehind(state, cellId))),
  );
  const here = useNotebook(
    useShallow(({ outcomes: { [cellId]: outcome } }: NotebookState) =>
      (outcome ? findingsOf(outcome) : []).flatMap(({ output, finding }) => (output.key === outputKey ? finding : [])),
    ),
  );
  const sourceOf = (id: string): string | undefined => (Object.hasOwn(ran, id) ? ran[id] : undefined);
  return {
    isDismissed: (finding) => dismissed.has(dismissalKey(finding)),
    setDismissed,
    isElsewhere: (finding) => !here.includes(finding),
    placeOf({ place }) {
      const source = place && sourceOf(place.cellId);
      if (!place || source === undefined) return undefined;
      const cell = place.cellId === cellId ? "" : `cell ${indexOfCell(place.cellId) + 1}, `;
      const { start } = place.range;
      return {
        text: `${cell}line ${lineAndColumn(source, start).line}`,
        open: () => focusCell(place.cellId, "edit", start),
      };
    },
    fixOf({ remedy }) {
      const [fix] = validFixes([remedy?.fix]);
      const source = remedy && sourceOf(remedy.cellId);
      const written = fix && source !== undefined ? applyFix(source, fix)?.written : undefined;
      if (!remedy || source === undefined || written === undefined) return undefined;
      return { label: fix.label, written, apply: () => fixCell(remedy.cellId, source, fix) };
    },
  };
}
