import type { CellResult, ValuePath } from "@rowsplit/notebook";
import { CheckerContext, count, FindingsContext, Picture, PictureBoundary, StaleContext } from "@rowsplit/pictures";
import type { ViewRequest } from "@rowsplit/pictures/views";
import { memo, type ReactNode, use, useCallback, useMemo, useState } from "react";
import { saverFor } from "../files/check-downloads.ts";
import { FileNotes } from "../files/FileNotes.tsx";
import { SavablePicture } from "../files/SavablePicture.tsx";
import { WrittenFiles } from "../files/WrittenFiles.tsx";
import { ShareFailureDialog } from "../share/failure/lazy-dialog.ts";
import { type FailureSource, sourceOfCause } from "../share/failure/source.ts";
import { outputName } from "../state/outcome.ts";
import { checkAll, pointAt, requestView, stopRun } from "../state/running.ts";
import { type Outcome, type ShownOutput, useNotebook } from "../state/store.ts";
import { useFindingsHost } from "./findings-host.ts";
import { FixedCells } from "./fixed-cells.ts";

export const Outputs = memo(function Outputs({ cellId, outcome }: { cellId: string; outcome: Outcome }) {
  const { omittedOutputs, logs, files } = outcome.result;
  return (
    <>
      <FileNotes outcome={outcome} />
      {files && <WrittenFiles cellId={cellId} files={files} />}
      {logs.length > 0 && <Logs result={outcome.result} />}
      {omittedOutputs > 0 && (
        <p className="cell-note">{count(omittedOutputs, "earlier variable is", "earlier variables are")} not drawn.</p>
      )}
      {outcome.outputs.map(({ key, ...output }) => (
        <OutputPicture key={key} cellId={cellId} outputKey={key} {...output} />
      ))}
    </>
  );
});

type OutputPictureProps = Omit<ShownOutput, "key"> & { cellId: string; outputKey: string };

const OutputPicture = memo(function OutputPicture({ cellId, outputKey, view, expression, stale }: OutputPictureProps) {
  const onRequest = useCallback((request: ViewRequest) => requestView(cellId, outputKey, request), [cellId, outputKey]);
  const onPoint = useCallback(
    (path: ValuePath | null) => pointAt(cellId, outputKey, stale ? null : path),
    [cellId, outputKey, stale],
  );
  const state = useNotebook(({ outcomes }) => outcomes[cellId]?.checks?.get(outputKey));
  const canCheck = view.kind === "dataset" && !stale;
  const save = useMemo(() => saverFor(cellId, outputKey), [cellId, outputKey]);
  const canShare = !use(FixedCells);
  const [shared, setShared] = useState<FailureSource>();
  const checker = useMemo(() => {
    const share = (cause: number) =>
      setShared(sourceOfCause(cellId, useNotebook.getState().outcomes[cellId], { key: outputKey, cause }));
    const start = () => checkAll(cellId, outputKey);
    return canCheck ? { state, start, stop: stopRun, save, share: canShare ? share : undefined } : undefined;
  }, [canCheck, canShare, state, save, cellId, outputKey]);
  const name = outputName({ key: outputKey, expression });
  return (
    <div className="cell-output" data-output={outputKey} data-stale={stale || undefined}>
      {stale && <p className="stale-label">From an earlier run</p>}
      <PictureBoundary shows={view}>
        <CheckerContext value={checker}>
          <SavablePicture>
            <StaleContext value={stale}>
              <WithFindings cellId={cellId} outputKey={outputKey} isStale={stale}>
                <Picture view={view} name={name} expression={expression} onRequest={onRequest} onPoint={onPoint} />
              </WithFindings>
            </StaleContext>
          </SavablePicture>
        </CheckerContext>
      </PictureBoundary>
      {shared && <ShareFailureDialog source={shared} onClose={() => setShared(undefined)} />}
    </div>
  );
});

type WithFindingsProps = { cellId: string; outputKey: string; isStale: boolean; children: ReactNode };

/** Apart from the picture, so that only its findings are drawn again when another cell changes. */
function WithFindings({ cellId, outputKey, isStale, children }: WithFindingsProps) {
  return <FindingsContext value={useFindingsHost(cellId, outputKey, isStale)}>{children}</FindingsContext>;
}

function Logs({ result: { logs, omittedLogs } }: { result: CellResult }) {
  return (
    <div className="cell-output">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long log scrolls, and the keyboard must be able to. */}
      <div className="cell-logs" role="log" aria-label="Console" aria-live="off" tabIndex={0}>
        {logs.map(({ level, text }, line) => (
          <div key={line} data-level={level}>
            {text}
          </div>
        ))}
      </div>
      {omittedLogs > 0 && (
        <p className="cell-note">
          {count(omittedLogs, "more line is", "more lines are")} not shown: a cell keeps its first {logs.length}.
        </p>
      )}
    </div>
  );
}
