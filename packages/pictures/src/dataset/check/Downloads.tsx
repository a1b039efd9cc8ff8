import { Download } from "lucide-react";
import { use, useEffect, useState } from "react";
import { count, grouped } from "../../shared/words/text.ts";
import { type Checker, CheckerContext } from "../checker.ts";
import type { Found } from "./schema.ts";

/** Saves the list, or with `file` a copy of that. A second click cancels it. */
function SaveButton({ save, file, children }: { save: NonNullable<Checker["save"]>; file?: string; children: string }) {
  const [saving, setSaving] = useState<AbortController>();
  const [bytes, setBytes] = useState(0);
  useEffect(() => () => saving?.abort(), [saving]);
  async function start(): Promise<void> {
    const controller = new AbortController();
    setSaving(controller);
    setBytes(0);
    await save(file, { signal: controller.signal, onBytes: setBytes });
    setSaving((latest) => (latest === controller ? undefined : latest));
  }
  return (
    <button type="button" className="button" onClick={saving ? () => setSaving(undefined) : start}>
      <Download /> {saving ? `Cancel, at ${grouped(Math.round(bytes / 1e6))} MB` : children}
    </button>
  );
}

export function Downloads({ found: { files = [], omittedFiles } }: { found: Found }) {
  const { save, state } = use(CheckerContext) ?? {};
  const [name, choose] = useState<string>();
  if (!save || state?.phase === "running") return null;
  const chosen = files.find(({ file }) => file === name) ?? files.at(0);
  return (
    <>
      <div className="ds-actions">
        <SaveButton save={save}>Download the list</SaveButton>
        {chosen && (
          <SaveButton key={chosen.file} save={save} file={chosen.file}>
            {`Download a copy without ${count(chosen.count, `bad ${chosen.unit}`)}`}
          </SaveButton>
        )}
        {chosen && (
          <span className="ds-copied">
            of{" "}
            {files.length === 1 ? (
              <samp>{chosen.file}</samp>
            ) : (
              <select aria-label="File to copy" value={chosen.file} onChange={({ target }) => choose(target.value)}>
                {files.map(({ file }) => (
                  <option key={file} value={file}>
                    {file}
                  </option>
                ))}
              </select>
            )}
          </span>
        )}
      </div>
      {Boolean(omittedFiles) && <p className="pic-hint">The list names {count(omittedFiles ?? 0, "more file")}.</p>}
      {chosen?.keepsHeading && (
        <p className="pic-hint">
          The top of the file fails too, but seems to be a title, a header or a byte-order mark, so the copy keeps it.
        </p>
      )}
      {chosen?.isPaired && (
        <p className="pic-hint">
          This pipeline zips datasets by position. Remove the same positions from the other side, or they fall out of
          step.
        </p>
      )}
    </>
  );
}
