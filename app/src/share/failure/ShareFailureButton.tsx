import { useState } from "react";
import { lazyDialog } from "../../state/lazy-dialog.tsx";
import type { Outcome } from "../../state/store.ts";
import type { FailureSource } from "./make-notebook.ts";

const ShareFailureDialog = lazyDialog("Share this failure", () => import("./ShareFailureDialog.tsx"));

export function ShareFailureButton({
  cellId,
  outcome,
  failure,
}: Omit<FailureSource, "checked"> & { outcome: Outcome }) {
  const [source, setSource] = useState<FailureSource>();
  function open(): void {
    const [checked] = [...(outcome.checks ?? [])].find(([, check]) => check.failure === failure) ?? [];
    setSource({ cellId, checked, failure });
  }
  return (
    <>
      <button type="button" className="button cell-share-failure" onClick={open}>
        Share this failure
      </button>
      {source && <ShareFailureDialog source={source} onClose={() => setSource(undefined)} />}
    </>
  );
}
