import type { FailureView } from "@rowsplit/notebook";
import { CircleX } from "lucide-react";
import { AlignedShapes } from "../broadcast/AlignedShapes.tsx";
import { useWidth } from "../parts/use-width.ts";
import { Exhibits } from "./Exhibits.tsx";
import { Prose } from "./Prose.tsx";

/** A fix that one click makes. */
export interface Offer {
  label: string;
  /** The text that it puts into the cell. */
  written: string;
  apply(): void;
}

const LONGEST_PREVIEW = 80;

function preview(written: string): string {
  const text = written.replace(/^, /, "");
  return text.length > LONGEST_PREVIEW ? `${text.slice(0, 30)}…${text.slice(-20)}` : text;
}

interface Props {
  failure: FailureView;
  /** Where in the cell it happened, counted from 1. */
  place?: { line: number; column: number };
  onPlaceClick?(): void;
  offers?: readonly Offer[];
}

/** What went wrong, the inputs with the fault marked, expected beside actual, and last the fix. */
export function FailurePicture({ failure, place, onPlaceClick, offers = [] }: Props) {
  const { name, message, exhibit, alignment, expected, actual, fix } = failure;
  const [ref, width] = useWidth();
  const compared = Object.entries({ expected, actual }).flatMap(([term, text]) =>
    text === undefined ? [] : { term, text },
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
      </div>{" "}
      <p className="pic-message">
        <Prose text={message} />
      </p>{" "}
      {alignment && <AlignedShapes alignment={alignment} />}
      {exhibit && (
        <div className="pic-cards">
          <Exhibits exhibit={exhibit} width={width} />
        </div>
      )}
      {compared.length > 0 && !alignment && (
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
      {offers.length > 0 && (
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
