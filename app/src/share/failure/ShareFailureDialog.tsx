import "../share.css";
import "./share-failure.css";
import {
  type FailureNotebook,
  type Notebook,
  type Output,
  withTarget,
  writeFragment,
  writeNotebookFile,
} from "@rowsplit/notebook";
import { Picture, PictureBoundary, useCopy } from "@rowsplit/pictures";
import type { ViewRequest } from "@rowsplit/pictures/views";
import { useEffect, useMemo, useState } from "react";
import { Dialog, type DialogProps } from "../../controls/Dialog.tsx";
import { saveFile } from "../../controls/save-file.ts";
import { useNotebook } from "../../state/store.ts";
import { isLoopback, OWN_BASE, usePublicBase } from "../base-url.ts";
import { Warnings } from "../LinkWarnings.tsx";
import { PublicBaseField } from "../PublicBaseField.tsx";
import { makeNotebook } from "./make-notebook.ts";
import type { FailureSource } from "./source.ts";

const FAILS_ALIKE = "✓ This notebook was run without your files, and fails in the same way.";
const ONLY_DATA =
  "This notebook holds the data and the error's words, but does not fail. The code that refuses the data cannot be carried: it is your own function, or needs a table or a layer.";

function fragmentOf(notebook: Notebook): string | null {
  try {
    return writeFragment(notebook);
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

function Actions({ notebook, failsAlike }: FailureNotebook) {
  const base = usePublicBase();
  const fragment = useMemo(() => fragmentOf(notebook), [notebook]);
  // The last cell fails, below the pictures of the data.
  const link = fragment && base + withTarget(fragment, failsAlike ? { cell: notebook.cells.length } : undefined);
  const { outcome, copy } = useCopy(link);
  const download = () => saveFile("failure.rowsplit.md", writeNotebookFile(notebook));
  return (
    <>
      <div className="share-row">
        {link && (
          <>
            <input readOnly aria-label="Link to this failure" value={link} onFocus={({ target }) => target.select()} />
            <button type="button" className="button primary" onClick={copy}>
              <span aria-live="polite">{outcome === "copied" ? "Copied" : "Copy link"}</span>
            </button>
          </>
        )}
        <button type="button" className="button" onClick={download}>
          Download
        </button>
      </div>
      {!link && <p>It is too large for a link. Download it, and send the file.</p>}
      {outcome === "failed" && (
        <p role="status">The browser did not allow copying. Select the link and copy it yourself.</p>
      )}
      <Warnings length={link?.length ?? 0} files={[]} />
      <details open={isLoopback(OWN_BASE)}>
        <summary>Where links point</summary>
        <PublicBaseField />
      </details>
    </>
  );
}

function Datum({ output, describe }: { output: Output } & Pick<FailureNotebook, "describe">) {
  const [view, setView] = useState(output.view);
  const onRequest = async (request: ViewRequest) => setView((await describe(output.key, request)) ?? view);
  return (
    <PictureBoundary shows={view}>
      <Picture view={view} name={output.key} expression={output.expression} onRequest={onRequest} onPoint={() => {}} />
    </PictureBoundary>
  );
}

function Contents({ notebook, data, describe }: FailureNotebook) {
  return (
    <>
      <h3>The data that it carries</h3>
      <div className="share-failure-data">
        {data.outputs.map((output) => (
          <Datum key={output.key} output={output} describe={describe} />
        ))}
      </div>
      <h3>All of its text</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must be able to. */}
      <pre className="share-failure-text" tabIndex={0}>
        {notebook.cells.map(({ source }) => source).join("\n\n")}
      </pre>
    </>
  );
}

export default function ShareFailureDialog({ onClose, source }: DialogProps & { source: FailureSource }) {
  const [made, setMade] = useState<FailureNotebook | Error>();
  useEffect(() => {
    const closing = new AbortController();
    const show = (result: FailureNotebook | Error) => closing.signal.aborted || setMade(result);
    makeNotebook(source, useNotebook.getState().language, closing.signal).then(show, show);
    return () => closing.abort();
  }, [source]);
  const status =
    made === undefined
      ? "Making a small notebook, and running it…"
      : made instanceof Error
        ? made.message
        : made.failsAlike
          ? FAILS_ALIKE
          : ONLY_DATA;
  return (
    <Dialog title="Share this failure" className="share-failure" onClose={onClose}>
      <p role="status" aria-busy={made === undefined}>
        {status}
      </p>
      {made && !(made instanceof Error) && (
        <>
          <p>Anyone who has the link can read what is shown below, and nothing else of yours.</p>
          <Actions {...made} />
          <Contents {...made} />
        </>
      )}
    </Dialog>
  );
}
