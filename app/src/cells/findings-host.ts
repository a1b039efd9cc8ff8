import { applyFix, lineAndColumn, validFixes } from "@rowsplit/notebook";
import type { FindingsHost } from "@rowsplit/pictures";
import { create } from "zustand";
import { useShallow } from "zustand/react/shallow";
import { focusCell, indexOfCell } from "../state/edits.ts";
import { fixCell } from "../state/fixes.ts";
import { useNotebook } from "../state/store.ts";

/** A key names a cell of this page, so it is kept no longer than the page. */
const useDismissed = create<ReadonlySet<string>>(() => new Set<string>());

function setDismissed(keys: readonly string[], isDismissed: boolean): void {
  const others = [...useDismissed.getState()].filter((key) => !keys.includes(key));
  useDismissed.setState(new Set(isDismissed ? [...others, ...keys] : others), true);
}

/** For the findings that `cellId` shows. Their calls may be in any cell above it. */
export function useFindingsHost(cellId: string, isStale: boolean): FindingsHost {
  const dismissed = useDismissed();
  // Ranges refer to the texts that ran, which those above are only while this cell is up to date.
  const ran = useNotebook(
    useShallow(({ outcomes, waiting }) =>
      Object.fromEntries(
        Object.entries(outcomes).flatMap(([id, outcome]) =>
          outcome && !isStale && (id === cellId || !waiting.has(cellId)) ? [[id, outcome.source]] : [],
        ),
      ),
    ),
  );
  const sourceOf = (id: string): string | undefined => (Object.hasOwn(ran, id) ? ran[id] : undefined);
  return {
    dismissed,
    setDismissed,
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
