import { Check, CirclePause, LoaderCircle, Play, Square } from "lucide-react";
import { type ComponentType, useEffect, useState } from "react";
import { PythonProgress } from "../sandbox/PythonProgress.tsx";
import { usePythonPhase } from "../sandbox/python.ts";
import { isChecking } from "../state/checks.ts";
import { resumeRun, runAfresh, stopRun } from "../state/running.ts";
import { type RunStatus, useNotebook } from "../state/store.ts";
import { type Remark, tallyOf } from "./summary/remarks.ts";
import { REMARK_ICONS, useRemarks } from "./summary/use-remarks.ts";

/** A run shorter than this is never shown as running, or the bar would blink with every key. */
const RUNNING_DELAY_MILLISECONDS = 200;

/** Stop has just been disabled, which would leave the keyboard nowhere. */
function takeLostFocus(button: HTMLButtonElement | null): void {
  if (document.activeElement?.matches(".stop-button")) button?.focus();
}

interface Props {
  /** Takes the place of the status when a finished run has remarks. */
  Summary?: ComponentType<{ remarks: readonly Remark[] }>;
  /** Of a cell that is not shown, only an error is told. */
  isShown?(cell: number): boolean;
}

export function RunControls({ Summary, isShown = () => true }: Props) {
  const status = useNotebook((state) => state.runStatus);
  const remarks = useRemarks().filter(({ kind, cell }) => kind === "error" || isShown(cell));
  const isRunning = useNotebook(isChecking) || status.kind === "running";
  const python = usePythonPhase();
  const [shown, setShown] = useState(status);
  if (!isRunning && shown !== status) setShown(status);
  useEffect(() => {
    if (!isRunning) return;
    const timer = setTimeout(() => setShown({ kind: "running" }), RUNNING_DELAY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [isRunning]);

  return (
    <div className="run-controls">
      {python === "loading" ? (
        <PythonProgress />
      ) : Summary && shown.kind === "finished" && remarks.length > 0 ? (
        <Summary remarks={remarks} />
      ) : (
        <StatusText status={shown} remarks={remarks} />
      )}
      {status.kind === "stopped" && python !== "failed" && (
        <button ref={takeLostFocus} type="button" className="button run-button" onClick={resumeRun}>
          <Play /> Run
        </button>
      )}
      {python === "failed" ? (
        <button type="button" className="button primary" onClick={runAfresh}>
          Try again
        </button>
      ) : (
        <button type="button" className="button stop-button" disabled={!isRunning} onClick={stopRun}>
          <Square /> Stop
        </button>
      )}
    </div>
  );
}

function StatusText({ status, remarks }: { status: RunStatus; remarks: readonly Remark[] }) {
  if (status.kind === "none") return null;
  const { Icon, text, tone } = describe(status, remarks);
  return (
    <span className="run-status" data-tone={tone} title={text}>
      <Icon /> <span>{text}</span>
    </span>
  );
}

function describe(status: RunStatus, remarks: readonly Remark[]) {
  if (status.kind === "running") return { Icon: LoaderCircle, text: "Running", tone: "busy" };
  if (status.kind !== "finished") return { Icon: CirclePause, text: "Stopped", tone: "plain" };
  const kind = remarks.at(0)?.kind;
  if (kind) return { Icon: REMARK_ICONS[kind], text: tallyOf(remarks)[0], tone: kind };
  const { milliseconds } = status;
  const time = milliseconds < 999 ? `${Math.ceil(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
  return { Icon: Check, text: `Ran in ${time}`, tone: "ok" };
}
