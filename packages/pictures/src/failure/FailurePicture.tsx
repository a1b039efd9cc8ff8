import "./failure.css";
import { CircleX } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";
import { AlignedShapes } from "../broadcast/AlignedShapes.tsx";
import type { Offer } from "../shared/parts/offer.ts";
import { Prose } from "../shared/parts/Prose.tsx";
import { useWidth } from "../shared/parts/use-width.ts";
import { Exhibits } from "./Exhibits.tsx";
import type { FailureView } from "./schema.ts";

const PipelineFault = lazy(() => import("../dataset/PipelineFault.tsx"));

const LONGEST_PREVIEW = 80;

function preview(written: string): string {
  const text = written.replace(/^, /, "");
  return text.length > LONGEST_PREVIEW ? `${text.slice(0, 30)}…${text.slice(-20)}` : text;
}

interface Props {
  failure: FailureView;
  /** Where in the cell it happened, counted from 1. */
  place?: { line: number; column: number };
  /** The same for the call at fault, where an earlier cell wrote it. */
  elsewhere?: { cell: number; line: number; onClick(): void };
  onPlaceClick?(): void;
  offers?: readonly Offer[];
  /** The lines that led to it. */
  traceback?: ReactNode;
}

/** What went wrong, the inputs with the fault marked, expected beside actual, and last the fix. */
export function FailurePicture({ failure, place, onPlaceClick, elsewhere, offers = [], traceback }: Props) {
  const { name, message, exhibit, alignment, expected, actual, fix, pipeline } = failure;
  const [ref, width] = useWidth();
  const compared = Object.entries({ expected, actual }).flatMap(([term, text]) =>
    text === undefined ? [] : { term, text: text || '""' },
  );
  // Two clashing elements are drawn as expected and actual, with the fixes beside them.
  const isClash = pipeline?.elements.length === 2;
  const prose = (
    <p className="pic-message">
      <Prose text={pipeline?.problem ?? message} />
    </p>
  );
  return (
    <figure ref={ref} className="pic pic-failure" data-view="error" aria-label="Error">
      <div className="pic-header">
        <b className="pic-error-name">
          <CircleX size={14} /> {name}
        </b>{" "}
        {place && (
          <button type="button" className="pic-link" onClick={onPlaceClick}>
            line {place.line}, column {place.column}
          </button>
        )}
        {elsewhere && (
          <button type="button" className="pic-link" onClick={elsewhere.onClick}>
            the call is in cell {elsewhere.cell}, line {elsewhere.line}
          </button>
        )}
      </div>{" "}
      {pipeline ? (
        <Suspense fallback={prose}>
          <PipelineFault fault={pipeline} width={width} remedies={isClash ? offers : []}>
            {prose}
          </PipelineFault>
        </Suspense>
      ) : (
        prose
      )}{" "}
      {traceback}
      {alignment && <AlignedShapes alignment={alignment} />}
      {exhibit && (
        <div className="pic-cards">
          <Exhibits exhibit={exhibit} width={width} />
        </div>
      )}
      {compared.length > 0 && !alignment && !isClash && (
        <dl className="pic-compared">
          {compared.map(({ term, text }) => (
            <div key={term} data-term={term}>
              <dt>{term}</dt>{" "}
              <dd>
                <Prose text={text} />
              </dd>
            </div>
          ))}
        </dl>
      )}{" "}
      {fix && (
        <p className="pic-fix">
          <b>Fix</b>{" "}
          <span>
            <Prose text={fix} />
          </span>
        </p>
      )}
      {offers.length > 0 && !isClash && (
        <ul className="pic-offers">
          {offers.map(({ label, written, apply }, at) => (
            <li key={at}>
              <button type="button" className={at === 0 ? "button primary" : "button"} onClick={apply}>
                <span>
                  <Prose text={label} />
                </span>
              </button>
              <samp>{preview(written)}</samp>
            </li>
          ))}
        </ul>
      )}
    </figure>
  );
}
