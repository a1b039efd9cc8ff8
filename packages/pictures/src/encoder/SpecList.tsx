import { useLanguage } from "../shared/parts/use-language.ts";
import type { Language } from "../shared/words/language.ts";
import { count } from "../shared/words/text.ts";
import type { ValuePart, ValueParts } from "./schema.ts";
import { specTokens } from "./spec-changes.ts";
import { partName } from "./words.ts";

/** One spec, with whatever differs from `before` marked. */
export function SpecText({ part, before }: { part: ValuePart; before: ValuePart | undefined }) {
  const language = useLanguage();
  return specTokens(part, before, language).map(({ text, changed }, at) =>
    changed ? <mark key={at}>{text}</mark> : text,
  );
}

export function counterpartIn(parts: ValueParts, { path }: ValuePart, language: Language): ValuePart | undefined {
  return parts.shown.find((other) => partName(other.path, language) === partName(path, language));
}

export function SpecList({ title, specs, before }: { title: string; specs: ValueParts; before: ValueParts }) {
  const language = useLanguage();
  return (
    <div className="enc-specs">
      <p className="pic-hint">{title}</p>
      <dl>
        {specs.shown.map(
          (part, at) =>
            part.role !== "group" && (
              <div key={at}>
                <dt>{partName(part.path, language)}</dt>
                <dd>
                  <SpecText part={part} before={counterpartIn(before, part, language)} />
                </dd>
              </div>
            ),
        )}
      </dl>
      {specs.omitted > 0 && <p className="pic-hint">and {count(specs.omitted, "other")}</p>}
    </div>
  );
}
