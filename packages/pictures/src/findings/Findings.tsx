import "./findings.css";
import { Lightbulb } from "lucide-react";
import { use, useRef, useState } from "react";
import { Prose } from "../shared/parts/Prose.tsx";
import { count } from "../shared/words/text.ts";
import { Evidence } from "./Evidence.tsx";
import { FindingsContext, type FindingsHost } from "./host.ts";
import { type CheckedFindings, findingKey, latestFindings } from "./latest.ts";
import type { FindingView } from "./schema.ts";

function useHost(): FindingsHost {
  const [dismissed, setKeys] = useState<readonly string[]>([]);
  return (
    use(FindingsContext) ?? {
      isDismissed: (finding) => dismissed.includes(findingKey(finding)),
      setDismissed: (findings, isDismissed) => setKeys(isDismissed ? [...dismissed, ...findings.map(findingKey)] : []),
    }
  );
}

function Finding({ finding, host, onDismiss }: { finding: FindingView; host: FindingsHost; onDismiss(): void }) {
  const { code, stageName, title, message, partial, evidence, advice } = finding;
  const [place, fix] = [host.placeOf?.(finding), host.fixOf?.(finding)];
  return (
    <div
      className="finding"
      role="note"
      aria-label={`Finding: ${title}`}
      data-finding={code}
      data-finding-key={findingKey(finding)}
    >
      <div className="finding-head">
        <Lightbulb size={14} /> <b>{title}</b>{" "}
        {place ? (
          <button type="button" className="pic-link" onClick={place.open}>
            {place.text}
          </button>
        ) : (
          <code>{stageName}</code>
        )}{" "}
        <button type="button" className="pic-link finding-dismiss" onClick={onDismiss}>
          Dismiss
        </button>
      </div>{" "}
      <p>
        <Prose text={message} /> {partial && <span className="pic-hint">{partial}</span>}
      </p>{" "}
      <Evidence rows={evidence} />{" "}
      <p className="finding-advice">
        <Prose text={advice} />
      </p>{" "}
      {fix && (
        <p className="finding-fix">
          <button type="button" className="button" onClick={fix.apply}>
            {fix.label}
          </button>{" "}
          <samp>{fix.written.replace(/^, /, "")}</samp>
        </p>
      )}
    </div>
  );
}

interface Props {
  previewed?: readonly FindingView[];
  checked?: CheckedFindings;
}

/** What is almost surely a mistake in a pipeline, although it raises no error. */
export function Findings({ previewed, checked }: Props) {
  const host = useHost();
  const list = useRef<HTMLDivElement>(null);
  const findings = latestFindings(previewed, checked).filter((finding) => !host.isElsewhere?.(finding));
  if (findings.length === 0) return null;
  const hidden = findings.filter(host.isDismissed);

  function set(changed: readonly FindingView[], isDismissed: boolean): void {
    // The button that was pressed goes away, and would take the keyboard's place with it.
    list.current?.focus({ preventScroll: true });
    host.setDismissed(changed, isDismissed);
  }
  return (
    <div ref={list} className="findings" tabIndex={-1}>
      {findings.map(
        (finding) =>
          !hidden.includes(finding) && (
            <Finding key={findingKey(finding)} finding={finding} host={host} onDismiss={() => set([finding], true)} />
          ),
      )}
      {hidden.length > 0 && (
        <p className="pic-hint">
          {count(hidden.length, "finding")} dismissed.{" "}
          <button type="button" className="pic-link" onClick={() => set(hidden, false)}>
            Show again
          </button>
        </p>
      )}
    </div>
  );
}
