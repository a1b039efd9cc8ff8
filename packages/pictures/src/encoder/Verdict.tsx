import { Check, Minus, X } from "lucide-react";
import { useLanguage } from "../shared/parts/use-language.ts";
import { apiName } from "../shared/words/spelling.ts";
import { count } from "../shared/words/text.ts";
import type { LawView } from "./schema.ts";
import { lawWords } from "./words.ts";

/** A law that had no samples to be tried on is not counted as holding. */
export function verdictText(laws: readonly LawView[]): string {
  const broken = laws.filter(({ holds }) => !holds).length;
  if (broken > 0) return `${broken} of ${count(laws.length, "law")} ${broken === 1 ? "fails" : "fail"}`;
  const untried = laws.filter(({ trials }) => trials === 0).length;
  const held = `${laws.length - untried} of ${count(laws.length, "law")} hold`;
  return untried === 0 ? held : `${held}, ${untried} not checked`;
}

interface Props {
  laws: readonly LawView[];
  /** The law whose counterexample is drawn. */
  shown: string | undefined;
  onShow(law: string): void;
}

function Law({ law: { name, statement, holds, trials }, shown, onShow }: Omit<Props, "laws"> & { law: LawView }) {
  const language = useLanguage();
  const state = !holds ? "fails" : trials > 0 ? "holds" : "not checked";
  const Icon = { fails: X, holds: Check, "not checked": Minus }[state];
  const line = (
    <>
      <Icon size={14} role="img" aria-label={state} /> <b>{apiName(name, language)}</b>{" "}
      <span>{state === "holds" ? lawWords(name).gist : state}</span>
    </>
  );
  return (
    <li data-state={state} title={`${statement.replaceAll("`", "")} Tried on ${count(trials, "group")}.`}>
      {holds ? (
        line
      ) : (
        <button
          type="button"
          aria-label={`${apiName(name, language)} fails`}
          aria-pressed={name === shown}
          onClick={() => onShow(name)}
        >
          {line}
        </button>
      )}
    </li>
  );
}

/** Every law with its mark. A broken one is a button that draws its counterexample. */
export function Verdict({ laws, ...choice }: Props) {
  return (
    <div className="enc-verdict">
      <p>
        <b>{verdictText(laws)}</b> <span className="pic-hint">for these values</span>
      </p>
      <ul aria-label="Laws">
        {laws.map((law) => (
          <Law key={law.name} law={law} {...choice} />
        ))}
      </ul>
      {laws.some(({ trials }) => trials === 0) && (
        <p className="pic-hint">To check the rest, give two different values that can be stacked.</p>
      )}
    </div>
  );
}
