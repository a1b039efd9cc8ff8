import "./check.css";
import { use, useState } from "react";
import { Prose } from "../../shared/parts/Prose.tsx";
import { useLanguage } from "../../shared/parts/use-language.ts";
import { apiName } from "../../shared/words/spelling.ts";
import { grouped } from "../../shared/words/text.ts";
import { CheckerContext } from "../checker.ts";
import { Downloads } from "./Downloads.tsx";
import { Places } from "./Places.tsx";
import type { CauseView, Found, Hidden } from "./schema.ts";
import { causeCount, indexText } from "./words.ts";

const FIRST_SHOWN = 5;

function Cause({ cause, position }: { cause: CauseView; position: number }) {
  const { share, state } = use(CheckerContext) ?? {};
  const language = useLanguage();
  const [isOpen, setOpen] = useState(false);
  const { stageName, name, problem, fix, count, ignored, elements } = cause;
  const shown = isOpen ? elements : elements.slice(0, FIRST_SHOWN);
  return (
    <li className="pic-card ds-bad" data-ignored={ignored || undefined}>
      <p className="ds-bad-title">
        <b>{causeCount(cause)}</b>{" "}
        <span>
          <Prose text={stageName} /> · {name}
        </span>{" "}
        {ignored && <em>hidden by {apiName("ignoreErrors", language)}</em>}{" "}
        {share && state?.phase !== "running" && (
          <button type="button" className="pic-link" onClick={() => share(position)}>
            Share this failure
          </button>
        )}
      </p>
      <p>
        <Prose text={problem} />
      </p>
      <ul>
        {shown.map((element, at) => (
          <li key={at}>
            {(element.isGroup || element.places.length === 0) && <span>{indexText(element)}</span>}
            {!element.isGroup && <Places places={element.places} />}
            {element.message !== problem && (
              <small>
                <Prose text={element.message} />
              </small>
            )}
          </li>
        ))}
      </ul>
      {count > shown.length && (
        <p className="pic-hint">
          and {grouped(count - shown.length)} more{" "}
          {elements.length > shown.length && (
            <button type="button" className="pic-link" onClick={() => setOpen(true)}>
              Show {count > elements.length ? `the first ${elements.length}` : "all"}
            </button>
          )}
        </p>
      )}
      {fix && !ignored && (
        <p className="ds-bad-fix">
          <b>Fix</b> <Prose text={fix} />
        </p>
      )}
    </li>
  );
}

/** The bad elements that a check has found, by cause, the most common first. */
export function BadElements({ progress }: { progress: Found }) {
  const causes = [...(progress.causes ?? []).entries()].sort(([, a], [, b]) => b.count - a.count);
  if (causes.length === 0) return null;
  return (
    <section className="ds-found" aria-label="Bad elements">
      <ul>
        {causes.map(([at, cause]) => (
          <Cause key={at} cause={cause} position={at} />
        ))}
      </ul>
      <Downloads found={progress} />
    </section>
  );
}

/** What a check has found, or before one, the first errors that `ignoreErrors` hid from the preview. */
export function FoundSoFar({ hidden }: { hidden: Hidden }) {
  const language = useLanguage();
  const progress = use(CheckerContext)?.state?.progress;
  if (progress) return <BadElements progress={progress} />;
  if (!hidden) return null;
  return (
    <details className="ds-found">
      <summary>The first errors that {apiName("ignoreErrors", language)} hid</summary>
      <ul>
        {hidden.map(({ message, places }, at) => (
          <li key={at} className="pic-card ds-bad" data-ignored>
            <p>
              <Prose text={message} />
            </p>
            <Places places={places} />
          </li>
        ))}
      </ul>
    </details>
  );
}
