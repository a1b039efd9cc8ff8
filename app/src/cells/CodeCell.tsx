import { needsFullWidth, OpenPlaceContext, PictureBoundary } from "@rowsplit/pictures";
import type { Place, StepHead } from "@rowsplit/pictures/views";
import { Columns2, Rows2 } from "lucide-react";
import { lazy, memo, Suspense, useCallback, useMemo, useState } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { CellEditor } from "../editor/CellEditor.tsx";
import type { Mark } from "../editor/editor-props.ts";
import { usePythonPhase } from "../sandbox/python.ts";
import { blamedFromBelow, failureOf } from "../state/outcome.ts";
import { chosenStep } from "../state/steps.ts";
import { useNotebook } from "../state/store.ts";
import { CellFailure, FixNotice } from "./CellFailure.tsx";
import { CellFrame, type CellProps } from "./CellFrame.tsx";
import { Outputs } from "./Outputs.tsx";
import { SetAsideNote, setAsideMarks } from "./SetAsideNote.tsx";
import { SourcePane } from "./SourcePane.tsx";
import { StepLine } from "./steps/StepLine.tsx";

const StepStrip = lazy(() => import("./steps/StepStrip.tsx"));

export const CodeCell = memo(function CodeCell(props: CellProps) {
  const { id, source } = props.cell;
  const outcome = useNotebook(({ outcomes }) => outcomes[id]);
  const isWaiting = useNotebook(({ waiting }) => waiting.has(id));
  const awaitsPython = usePythonPhase((phase) => phase === "loading" && !outcome);
  const pointed = useNotebook((state) => (state.pointed?.cellId === id ? state.pointed.range : undefined));
  const choice = useNotebook(({ openSteps }) => openSteps[id]);
  const [isStacked, setStacked] = useState(false);
  const [pointedStep, setPointedStep] = useState<StepHead>();

  const blamedBelow = useNotebook((state) => blamedFromBelow(state, id));
  const failure = failureOf(outcome);
  const openPlace = useCallback(
    async (place: Place) => (await import("../files/open-place.ts")).openPlace(id, place),
    [id],
  );
  const steps = outcome?.steps;
  const step = choice && steps && chosenStep(steps.heads, choice);
  // Once the text has changed, a range no longer refers to it.
  const isCurrent = outcome?.source === source;
  const blamed = isCurrent && failure?.kind !== "blocked" ? (failure?.range ?? blamedBelow) : undefined;
  const marked = pointedStep && steps?.heads.includes(pointedStep) ? pointedStep : step;
  const stepped = steps?.source === source && !marked?.failed ? marked?.range : undefined;
  const setAside = outcome?.result.setAside;
  const marks = useMemo(
    (): Mark[] => [
      ...(setAside && isCurrent ? setAsideMarks(source, setAside) : []),
      ...(blamed ? [{ ...blamed, kind: "error" as const }] : []),
      ...(stepped ? [{ ...stepped, kind: "step" as const }] : []),
      ...(pointed ? [{ ...pointed, kind: "pointed" as const }] : []),
    ],
    [setAside, isCurrent, source, blamed, stepped, pointed],
  );

  const hasOutputs =
    outcome !== undefined &&
    [outcome.outputs, outcome.result.logs, outcome.result.files?.listed, outcome.result.fileNotes].some(
      (shown) => shown?.length,
    );
  const failurePicture = outcome && <CellFailure cellId={id} outcome={outcome} isCurrent={isCurrent} />;
  // Under the code, an error that comes and goes with each key does not push the pictures about.
  const failsUnderCode = hasOutputs && !step && !failure?.view.pipeline;
  const isWide =
    step !== undefined ||
    failure?.view.pipeline !== undefined ||
    outcome?.outputs.some(({ view }) => needsFullWidth(view));
  const layoutButton = !isWide && (
    <IconButton
      className="icon-button when-wide"
      icon={isStacked ? Columns2 : Rows2}
      label={isStacked ? "Put the pictures beside the code" : "Give the pictures the full width"}
      onClick={() => setStacked(!isStacked)}
    />
  );
  return (
    <CellFrame {...props} status={isWaiting ? "running" : failure ? "error" : "done"} tools={layoutButton}>
      <div className="cell-card" data-stacked={isStacked || isWide || undefined}>
        <SourcePane cell={props.cell}>
          <CellEditor cellId={id} source={source} label={`Code of cell ${props.index + 1}`} marks={marks} />
          {setAside && <SetAsideNote setAside={setAside} />}
          <FixNotice cell={props.cell} />
          {steps && <StepLine cellId={id} steps={steps} chosen={step} onPoint={setPointedStep} />}
          {failsUnderCode && failurePicture}
        </SourcePane>
        {steps && step && (
          <PictureBoundary shows={steps}>
            <Suspense>
              <StepStrip cellId={id} steps={steps} chosen={step} onPoint={setPointedStep} />
            </Suspense>
          </PictureBoundary>
        )}
        <div className="cell-outputs">
          <OpenPlaceContext value={openPlace}>
            {!failsUnderCode && failurePicture}
            {hasOutputs && <Outputs cellId={id} outcome={outcome} />}
            {awaitsPython && <p className="cell-note">This runs as soon as Python has loaded.</p>}
            {!hasOutputs && !failure && !isWaiting && (
              <p className="cell-note">
                {outcome?.result.unfinished.length
                  ? "That property is undefined, so there is nothing to draw."
                  : "Variables and the last expression are drawn here as you type."}
              </p>
            )}
          </OpenPlaceContext>
        </div>
      </div>
    </CellFrame>
  );
});
