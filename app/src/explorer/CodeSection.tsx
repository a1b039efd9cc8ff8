import type { Language } from "@rowsplit/notebook";
import { Scroller, Switch, useCopy } from "@rowsplit/pictures";
import { Check, Copy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { withNotebookPaths } from "../files/actions.ts";
import { LANGUAGE_NAMES } from "../state/language-names.ts";
import { useNotebook } from "../state/store.ts";
import { insertIn } from "./insert.ts";

const LANGUAGES = ["typescript", "python"] as const;
const STRING = /("(?:[^"\\]|\\.)*")/;

interface Props {
  /** The cell that the button inserts. */
  cell(language: Language): string;
  /** What is shown and copied, if that is not the cell. */
  shown?(language: Language): string;
  words?: { title: string; insert: string; copy: string };
  children?: ReactNode;
}

const READING = { title: "Read in a cell", insert: "Insert cell", copy: "Copy the code" };

/** Generated code, to insert or to copy in either language. */
export function CodeSection({ cell, shown = cell, words = READING, children }: Props) {
  const language = useNotebook((state) => state.language);
  const [chosen, choose] = useState<Language>();
  const spelling = chosen ?? language;
  const source = withNotebookPaths(shown(spelling));
  const copier = useCopy(source);
  return (
    <section className="explorer-spec" aria-label={words.title}>
      <header>
        <h2>{words.title}</h2>
        <button
          type="button"
          className="button primary"
          title={spelling === language ? undefined : `Starts a ${LANGUAGE_NAMES[spelling]} notebook`}
          onClick={() => insertIn(spelling, cell(spelling))}
        >
          {words.insert}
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
        <IconButton icon={copier.outcome === "copied" ? Check : Copy} label={words.copy} onClick={copier.copy} />
      </div>
      <Scroller as="pre">
        {source.split(/(?<=\n)/).map((line, row) => (
          <code key={row}>
            {line.split(STRING).map((part, at) => (at % 2 === 1 ? <span key={at}>{part}</span> : part))}
          </code>
        ))}
      </Scroller>
      {children}
    </section>
  );
}
