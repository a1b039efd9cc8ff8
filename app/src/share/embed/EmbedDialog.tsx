import "./embed-dialog.css";
import { definePlayground } from "@rowsplit/embed";
import type { Notebook } from "@rowsplit/notebook";
import { useCopy } from "@rowsplit/pictures";
import { Check, Copy } from "lucide-react";
import { createElement, useEffect, useId, useMemo, useRef, useState } from "react";
import { Dialog, type DialogProps } from "../../controls/Dialog.tsx";
import { currentNotebook } from "../../state/store.ts";
import { OWN_BASE, usePublicBase } from "../base-url.ts";
import { LinkWarnings } from "../LinkWarnings.tsx";
import { PublicBaseField } from "../PublicBaseField.tsx";
import { elementSnippet, iframeSnippet } from "./snippets.ts";

/** A plain iframe cannot grow, so it gets the preview's height, within these. */
const [LEAST_HEIGHT, GREATEST_HEIGHT] = [320, 900];

definePlayground(OWN_BASE);

function Snippet({ title, note, text }: { title: string; note: string; text: string | undefined }) {
  const id = useId();
  const { outcome, copy } = useCopy(text ?? null);
  return (
    <section className="embed-snippet">
      <h3 id={id}>{title}</h3>
      <p role="status">{outcome === "failed" ? "The browser refused to copy. Select the text and copy it." : note}</p>
      {text !== undefined && (
        <>
          <button type="button" className="button" aria-describedby={id} onClick={copy}>
            {outcome === "copied" ? <Check /> : <Copy />}
            <span aria-live="polite">{outcome === "copied" ? "Copied" : "Copy"}</span>
          </button>
          <textarea readOnly aria-labelledby={id} value={text} onFocus={({ target }) => target.select()} />
        </>
      )}
    </section>
  );
}

/** The real element, served by this copy whatever the public address is. */
function Preview({ notebook, onHeight }: { notebook: Notebook; onHeight(height: number): void }) {
  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => onHeight(contentRect.height));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [onHeight]);
  return createElement(
    "rowsplit-playground",
    { ref: element, lang: notebook.language, title: "Preview" },
    notebook.cells.map(({ kind, source }, at) => (
      <pre key={at} lang="en" data-markdown={kind === "markdown" || undefined}>
        {source}
      </pre>
    )),
  );
}

export default function EmbedDialog({ onClose }: DialogProps) {
  const [notebook] = useState(currentNotebook);
  const [height, setHeight] = useState(0);
  const base = usePublicBase();

  const iframe = useMemo(() => {
    try {
      const rounded = Math.min(GREATEST_HEIGHT, Math.max(LEAST_HEIGHT, Math.ceil(height / 20) * 20));
      const note = "For sites that allow no scripts. Its height is fixed.";
      return { note, text: iframeSnippet(notebook, base, rounded) };
    } catch (error) {
      return { note: (error as RangeError).message, text: undefined };
    }
  }, [notebook, base, height]);

  return (
    <Dialog title="Embed this notebook" className="embed-dialog" onClose={onClose}>
      <div className="embed-choices">
        <Snippet
          title="Element"
          note="It sizes itself and follows your page’s theme."
          text={elementSnippet(notebook, base)}
        />
        <Snippet title="Plain iframe" {...iframe} />
        <PublicBaseField />
        {/* Last, so that nothing moves when a warning comes or goes. */}
        <LinkWarnings />
      </div>
      <section className="embed-preview">
        <h3>Preview</h3>
        <Preview notebook={notebook} onHeight={setHeight} />
      </section>
    </Dialog>
  );
}
