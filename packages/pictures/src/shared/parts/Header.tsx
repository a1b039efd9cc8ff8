import { Check, Copy } from "lucide-react";
import type { ReactNode } from "react";
import type { Summary } from "../view/fields.ts";
import { shapeText } from "../words/spelling.ts";
import type { Copier } from "./use-copy.ts";
import { useLanguage } from "./use-language.ts";

/** What is pointed at: the code that reads it, and what it is. */
export interface Reading {
  readonly code: string;
  readonly detail: string;
}

interface Props {
  name: string | undefined;
  type: string;
  /** Follows the type: a dtype and a shape, or a count. */
  facts: ReactNode;
  remark?: string;
  /** Takes the place of the remark. */
  readout?: { reading: Reading | null; copier: Copier };
}

export function Facts({ of: { dtype, dims } }: { of: Summary }) {
  const language = useLanguage();
  return (
    <>
      <span>{dtype}</span> <span>{shapeText(dims, language)}</span>
    </>
  );
}

function Readout({ reading, copier }: { reading: Reading; copier: Copier }) {
  const notice = { copied: "Copied", failed: "The browser refused to copy", none: reading.detail };
  return (
    <span className="pic-readout">
      <code>{reading.code}</code>{" "}
      <span className="pic-readout-detail" title={reading.detail} aria-live={copier.outcome ? "polite" : "off"}>
        {notice[copier.outcome ?? "none"]}
      </span>
      {copier.text !== null && (
        <button type="button" onClick={copier.copy} aria-label={`Copy ${reading.code}`} title="Copy as code (Ctrl+C)">
          {copier.outcome === "copied" ? <Check size={13} /> : <Copy size={13} />}
        </button>
      )}
    </span>
  );
}

export function Header({ name, type, facts, remark, readout }: Props) {
  return (
    <div className="pic-header">
      <span className="pic-title">
        {name !== undefined && <span className="pic-name">{name}</span>} <b>{type}</b> {facts}
      </span>{" "}
      {(remark || readout) && (
        <span className="pic-aside">
          {readout?.reading ? (
            <Readout reading={readout.reading} copier={readout.copier} />
          ) : (
            <span className="pic-remark" title={remark}>
              {remark}
            </span>
          )}
        </span>
      )}
    </div>
  );
}
