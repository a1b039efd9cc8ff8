import { applyFix, lineAndColumn } from "@rowsplit/notebook";
import { FailurePicture, PictureBoundary, Prose, Traceback } from "@rowsplit/pictures";
import { Check } from "lucide-react";
import { memo, use } from "react";
import { SavablePicture } from "../files/SavablePicture.tsx";
import { ShareFailureButton } from "../share/failure/ShareFailureButton.tsx";
import { focusCell, indexOfCell } from "../state/edits.ts";
import { fixCell, undoableFix, undoFix } from "../state/fixes.ts";
import { failureOf } from "../state/outcome.ts";
import { type LiveCell, type Outcome, useNotebook } from "../state/store.ts";
import { FixedCells } from "./fixed-cells.ts";

interface Props {
  cellId: string;
  outcome: Outcome;
  /** Whether the cell still holds the text that failed. A fix has no place in any other. */
  isCurrent: boolean;
}

export const CellFailure = memo(function CellFailure({ cellId, outcome, isCurrent }: Props) {
  const { source } = outcome;
  const failure = failureOf(outcome);
  const elsewhere = failure?.elsewhere;
  // The earlier cell's text is the one that ran only while this cell is up to date.
  const earlierAt = useNotebook(({ cells, waiting }) =>
    elsewhere && !waiting.has(cellId) ? cells.findIndex(({ id }) => id === elsewhere.cellId) : -1,
  );
  const earlier = useNotebook(({ cells }): LiveCell | undefined => cells[earlierAt]);
  const isEmbedded = use(FixedCells);
  if (!failure) return null;
  // This cell's own code is not at fault, so it gets a remark and no picture.
  if (failure.kind === "blocked") return <p className="cell-failure cell-note">{failure.view.message}</p>;
  const offset = failure.range?.start;
  const target = elsewhere ? earlier : { id: cellId, source };
  const offers = (failure.fixes ?? []).flatMap((fix) => {
    const written = isCurrent && target ? applyFix(target.source, fix)?.written : undefined;
    if (!target || written === undefined) return [];
    return { label: fix.label, written, apply: () => fixCell(target.id, target.source, fix) };
  });
  return (
    <div className="cell-failure">
      <PictureBoundary shows={failure}>
        <SavablePicture>
          <FailurePicture
            failure={failure.view}
            place={offset === undefined ? undefined : lineAndColumn(source, offset)}
            onPlaceClick={() => focusCell(cellId, "edit", offset)}
            elsewhere={
              elsewhere &&
              earlier && {
                cell: earlierAt + 1,
                line: lineAndColumn(earlier.source, elsewhere.range.start).line,
                onClick: () => focusCell(earlier.id, "edit", elsewhere.range.start),
              }
            }
            offers={offers}
            traceback={
              failure.traceback && (
                <Traceback
                  frames={failure.traceback}
                  cellOf={(frame) => (frame.cellId === cellId ? undefined : indexOfCell(frame.cellId) + 1)}
                  onOpen={(frame) => focusCell(frame.cellId, "edit", frame.offset)}
                />
              )
            }
          />
        </SavablePicture>
      </PictureBoundary>
      {failure.pipelineCode && isCurrent && !isEmbedded && <ShareFailureButton cellId={cellId} outcome={outcome} />}
    </div>
  );
});

export function FixNotice({ cell: { id, source } }: { cell: LiveCell }) {
  const fix = useNotebook(({ appliedFix }) => undoableFix(id, source, appliedFix));
  if (!fix) return null;
  return (
    <p className="cell-fixed">
      <Check />
      <span role="status">
        Applied: <Prose text={fix.label} />
      </span>
      <button type="button" className="button" onClick={() => undoFix(id)}>
        Undo
      </button>
    </p>
  );
}
