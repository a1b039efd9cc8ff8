import type { Summary } from "../shared/view/fields.ts";
import type { Language } from "../shared/words/language.ts";
import { shapeText } from "../shared/words/spelling.ts";
import type { ValuePart } from "./schema.ts";
import { kindText } from "./words.ts";

export interface SpecToken {
  readonly text: string;
  readonly changed: boolean;
}

const anyShape = (dims: Summary["dims"], language: Language) =>
  dims === null ? "(any shape)" : shapeText(dims, language);

/** A new axis 0 is marked by itself. Any other change marks the whole shape. */
function shapeTokens(dims: Summary["dims"], before: Summary["dims"] | undefined, language: Language): SpecToken[] {
  const text = anyShape(dims, language);
  if (before !== undefined && text === anyShape(before, language)) return [{ text, changed: false }];
  if (!dims?.length || !before || shapeText(dims.slice(1), language) !== shapeText(before, language))
    return [{ text, changed: true }];
  const first = shapeText(dims.slice(0, 1), language).slice(1, -1);
  return [
    { text: "[", changed: false },
    { text: first, changed: true },
    { text: text.slice(1 + first.length), changed: false },
  ];
}

function joinRuns(tokens: readonly SpecToken[]): SpecToken[] {
  const runs: SpecToken[] = [];
  for (const { text, changed } of tokens) {
    const before = runs.at(-1)?.changed === changed ? runs.pop() : undefined;
    runs.push({ text: (before?.text ?? "") + text, changed });
  }
  return runs;
}

/** A part's spec as runs of text, each marked if `before` has something else. With no `before`, all of it is new. */
export function specTokens(
  { summary, text }: ValuePart,
  before: ValuePart | undefined,
  language: Language,
): SpecToken[] {
  if (summary === undefined) return [{ text, changed: text !== before?.text }];
  const old = before?.summary;
  const tokens = [
    { text: kindText(summary), changed: !old || kindText(old) !== kindText(summary) },
    { text: summary.dtype, changed: old?.dtype !== summary.dtype },
  ];
  const shape = shapeTokens(summary.dims, old?.dims, language);
  const spaced = tokens.flatMap((token, at) => [
    token,
    { text: " ", changed: token.changed && (tokens[at + 1] ?? shape[0]).changed },
  ]);
  return joinRuns([...spaced, ...shape]);
}
