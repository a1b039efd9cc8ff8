import { parseCellSource, recordsCellSource, specSource, suggestSpec } from "@rowsplit/core/internal";
import type { Summary } from "@rowsplit/core/worker";
import type { Language } from "@rowsplit/notebook";
import { Prose, Scroller, Switch, useCopy } from "@rowsplit/pictures";
import { shownText } from "@rowsplit/pictures/describe/record";
import { Check, Copy } from "lucide-react";
import { memo, useState } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { showCell } from "../files/actions.ts";
import { useNotebook } from "../state/store.ts";

const LANGUAGES = ["typescript", "python"] as const;
const LANGUAGE_NAMES = { typescript: "TypeScript", python: "Python" };
const REASONS_SHOWN = 50;
const STRING = /("(?:[^"\\]|\\.)*")/;

function Code({ source }: { source: string }) {
  return (
    <Scroller as="pre">
      {source.split(/(?<=\n)/).map((line, row) => (
        <code key={row}>
          {line.split(STRING).map((part, at) => (at % 2 === 1 ? <span key={at}>{part}</span> : part))}
        </code>
      ))}
    </Scroller>
  );
}

/** Records without keys can still be read in a cell. */
function Reader({ summary, language }: { summary: Summary; language: Language }) {
  const source = recordsCellSource(
    summary.files.filter(({ records, bytesRead, size }) => records > 0 || bytesRead < size),
    language,
  );
  return (
    <section className="explorer-spec" aria-label="Read in a cell">
      <header>
        <h2>Read in a cell</h2>
        <button type="button" className="button primary" onClick={() => showCell(source)}>
          Insert cell
        </button>
      </header>
      <Code source={source} />
    </section>
  );
}

export const ParseSpec = memo(function ParseSpec({ summary }: { summary: Summary }) {
  const language = useNotebook((state) => state.language);
  const [chosen, choose] = useState<Language>();
  const spelling = chosen ?? language;
  const spec = suggestSpec(summary);
  // The reasons are listed below the code, and not as comments in it.
  const bare = spec && { ...spec, warnings: [], entries: spec.entries.map((entry) => ({ ...entry, obvious: true })) };
  // Python is mostly copied into a program elsewhere, which also needs the lines that read the files.
  const copier = useCopy(bare && (spelling === "python" ? parseCellSource : specSource)(bare, spelling));
  if (spec === null) return <Reader summary={summary} language={language} />;
  const reasons = spec.entries.filter(({ obvious }) => !obvious).map(({ reason }) => shownText(reason));
  return (
    <section className="explorer-spec" aria-label="Parse spec">
      <header>
        <h2>Parse spec</h2>
        <button type="button" className="button primary" onClick={() => showCell(parseCellSource(spec, language))}>
          Insert parse spec
        </button>
      </header>
      <div className="explorer-spelling">
        <div className="pic">
          <Switch<Language>
            label="Spelling"
            options={LANGUAGES}
            chosen={spelling}
            nameOf={(option) => LANGUAGE_NAMES[option]}
            onChoose={choose}
          />
        </div>
        <span role="status">
          {copier.outcome && (copier.outcome === "copied" ? "Copied" : "The browser refused to copy")}
        </span>
        <IconButton icon={copier.outcome === "copied" ? Check : Copy} label="Copy the spec" onClick={copier.copy} />
      </div>
      <Code source={copier.text ?? ""} />
      <Scroller as="ul">
        {[...spec.warnings, ...reasons.slice(0, REASONS_SHOWN)].map((note, at) => (
          <li key={at}>
            <Prose text={note} />
          </li>
        ))}
      </Scroller>
    </section>
  );
});
