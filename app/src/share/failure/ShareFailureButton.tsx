import { useState } from "react";
import type { Outcome } from "../../state/store.ts";
import { ShareFailureDialog } from "./lazy-dialog.ts";
import { type FailureSource, sourceOfCell } from "./source.ts";

export function ShareFailureButton({ cellId, outcome }: { cellId: string; outcome: Outcome }) {
  const [source, setSource] = useState<FailureSource>();
  return (
    <>
      <button
        type="button"
        className="button cell-share-failure"
        onClick={() => setSource(sourceOfCell(cellId, outcome))}
      >
        Share this failure
      </button>
      {source && <ShareFailureDialog source={source} onClose={() => setSource(undefined)} />}
    </>
  );
}
