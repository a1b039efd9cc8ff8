import { Check, CircleAlert, CirclePause, LoaderCircle, Play, Square } from "lucide-react";
import { useEffect, useState } from "react";
import { PythonProgress } from "../sandbox/PythonProgress.tsx";
import { usePythonPhase } from "../sandbox/python.ts";
import { isChecking } from "../state/checks.ts";
import { resumeRun, runAfresh, stopRun } from "../state/running.ts";
import { type RunStatus, useNotebook } from "../state/store.ts";
import { countErrors } from "./result-words.ts";

/** A run shorter than this is never shown as running, or the bar would blink with every key. */
const RUNNING_DELAY_MILLISECONDS = 200;

/** Stop has just been disabled, which would leave the keyboard nowhere. */
function takeLostFocus(button: HTMLButtonElement | null): void {
  if (document.activeElement?.matches(".stop-button")) button?.focus();
}

export function RunControls() {
  const status = useNotebook((state) => state.runStatus);
  const errors = useNotebook(countErrors);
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
      {python === "loading" ? <PythonProgress /> : <StatusText status={shown} errors={errors} />}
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

function StatusText({ status, errors }: { status: RunStatus; errors: number }) {
  if (status.kind === "none") return null;
  const { Icon, text, tone } = describe(status, errors);
  return (
    <span className="run-status" data-tone={tone} title={text}>
      <Icon /> <span>{text}</span>
    </span>
  );
}

function describe(status: RunStatus, errors: number) {
  if (status.kind === "running") return { Icon: LoaderCircle, text: "Running", tone: "busy" };
  if (status.kind !== "finished") return { Icon: CirclePause, text: "Stopped", tone: "plain" };
  if (errors > 0) return { Icon: CircleAlert, text: errors === 1 ? "1 error" : `${errors} errors`, tone: "error" };
  const { milliseconds } = status;
  const time = milliseconds < 999 ? `${Math.ceil(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
  return { Icon: Check, text: `Ran in ${time}`, tone: "ok" };
}
