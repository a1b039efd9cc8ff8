import { lineAndColumn } from "@rowsplit/notebook";
import { Columns2, Rows2 } from "lucide-react";
import { memo, useMemo, useState } from "react";
import { CellEditor } from "../editor/CellEditor.tsx";
import type { Mark } from "../editor/editor-props.ts";
import { FailurePicture } from "../pictures/index.ts";
import { IconButton } from "../shell/IconButton.tsx";
import { focusCell } from "../state/edits.ts";
import { type Outcome, useNotebook } from "../state/store.ts";
import { CellFrame, type CellProps } from "./CellFrame.tsx";
import { Outputs } from "./Outputs.tsx";
import { PictureBoundary } from "./PictureBoundary.tsx";
import { SourcePane } from "./SourcePane.tsx";

export const CodeCell = memo(function CodeCell(props: CellProps) {
  const { id, source } = props.cell;
  const outcome = useNotebook(({ outcomes }) => outcomes[id]);
  const isWaiting = useNotebook(({ waiting }) => waiting.has(id));
  const pointed = useNotebook((state) => (state.pointed?.cellId === id ? state.pointed.range : undefined));
  const [isStacked, setStacked] = useState(false);

  const failure = outcome?.result.failure;
  // Once the text has changed, the range no longer refers to it.
  const blamed = outcome?.source === source && failure?.kind !== "blocked" ? failure?.range : undefined;
  const marks = useMemo(
    (): Mark[] => [
      ...(blamed ? [{ ...blamed, kind: "error" as const }] : []),
      ...(pointed ? [{ ...pointed, kind: "pointed" as const }] : []),
    ],
    [blamed, pointed],
  );

  const hasOutputs = outcome !== undefined && outcome.outputs.length + outcome.result.logs.length > 0;
  const failurePicture = outcome && <CellFailure cellId={id} outcome={outcome} />;
  const layoutButton = (
    <IconButton
      className="icon-button when-wide"
      icon={isStacked ? Columns2 : Rows2}
      label={isStacked ? "Put the pictures beside the code" : "Give the pictures the full width"}
      onClick={() => setStacked(!isStacked)}
    />
  );
  return (
    <CellFrame {...props} status={isWaiting ? "running" : failure ? "error" : "done"} tools={layoutButton}>
      <div className="cell-card" data-stacked={isStacked || undefined}>
        <SourcePane cell={props.cell}>
          <CellEditor cellId={id} source={source} label={`Code of cell ${props.index + 1}`} marks={marks} />
          {/* Under the code, an error that comes and goes with each key does not push the pictures about. */}
          {hasOutputs && failurePicture}
        </SourcePane>
        <div className="cell-outputs">
          {hasOutputs ? <Outputs cellId={id} outcome={outcome} /> : failurePicture}
          {!hasOutputs && !failure && !isWaiting && (
            <p className="cell-note">Variables and the last expression are drawn here as you type.</p>
          )}
        </div>
      </div>
    </CellFrame>
  );
});

const CellFailure = memo(function CellFailure({ cellId, outcome }: { cellId: string; outcome: Outcome }) {
  const { failure } = outcome.result;
  if (!failure) return null;
  // This cell's own code is not at fault, so it gets a remark and no picture.
  if (failure.kind === "blocked") return <p className="cell-failure cell-note">{failure.view.message}</p>;
  const offset = failure.range?.start;
  return (
    <div className="cell-failure">
      <PictureBoundary shows={failure}>
        <FailurePicture
          failure={failure.view}
          place={offset === undefined ? undefined : lineAndColumn(outcome.source, offset)}
          onPlaceClick={() => focusCell(cellId, "edit", offset)}
        />
      </PictureBoundary>
    </div>
  );
});
