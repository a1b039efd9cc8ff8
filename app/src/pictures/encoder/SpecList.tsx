import type { ValuePart, ValueParts } from "@rowsplit/notebook";
import { count } from "../text.ts";
import { specTokens } from "./spec-changes.ts";
import { partName } from "./words.ts";

/** One spec, with whatever differs from `before` marked. */
export function SpecText({ part, before }: { part: ValuePart; before: ValuePart | undefined }) {
  return specTokens(part, before).map(({ text, changed }, at) => (changed ? <mark key={at}>{text}</mark> : text));
}

export function counterpartIn(parts: ValueParts, { path }: ValuePart): ValuePart | undefined {
  return parts.shown.find((other) => partName(other.path) === partName(path));
}

export function SpecList({ title, specs, before }: { title: string; specs: ValueParts; before: ValueParts }) {
  return (
    <div className="enc-specs">
      <p className="pic-hint">{title}</p>
      <dl>
        {specs.shown.map(
          (part, at) =>
            part.role !== "group" && (
              <div key={at}>
                <dt>{partName(part.path)}</dt>
                <dd>
                  <SpecText part={part} before={counterpartIn(before, part)} />
                </dd>
              </div>
            ),
        )}
      </dl>
      {specs.omitted > 0 && <p className="pic-hint">and {count(specs.omitted, "other")}</p>}
    </div>
  );
}
