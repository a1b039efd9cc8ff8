import type { FailureView } from "@rowsplit/notebook";
import { CircleX } from "lucide-react";
import { useWidth } from "../parts/use-width.ts";
import { Exhibits } from "./Exhibits.tsx";
import { Prose } from "./Prose.tsx";

interface Props {
  failure: FailureView;
  /** Where in the cell it happened, counted from 1. */
  place?: { line: number; column: number };
  onPlaceClick?(): void;
}

/** What went wrong, the inputs with the fault marked, expected beside actual, and last the fix. */
export function FailurePicture({ failure, place, onPlaceClick }: Props) {
  const { name, message, exhibit, expected, actual, fix } = failure;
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
      {exhibit && (
        <div className="pic-cards">
          <Exhibits exhibit={exhibit} width={width} />
        </div>
      )}
      {compared.length > 0 && (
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
    </figure>
  );
}
