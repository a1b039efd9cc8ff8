import type { Index } from "../shared/view/paths.ts";
import { receiver } from "../shared/words/spelling.ts";
import { fitText, grouped, indexText } from "../shared/words/text.ts";
import type { Origins, StepView } from "./schema.ts";

type Named = Origins["named"][number];

const TERMS_SHOWN = 5;
const WIDEST_VALUE = 300;

/** A value within a sentence. A string may hold a whole file. */
export function briefText(text: string): string {
  return fitText(text, WIDEST_VALUE, 12);
}

export function originName({ name, index }: Named): string {
  return index.length === 0 ? name : receiver(name) + indexText(index);
}

/** "12 more", for the origins after the first `shown`; empty if there are none. */
export function moreText({ total, partial }: Origins, shown: number): string {
  return total > shown ? `${partial ? "over " : ""}${grouped(total - shown)} more` : "";
}

/** How one cell of the result was made: `[2, 1] = 9 × 1000`. `name` is the op's. */
export function formulaText({ origin, symbol }: StepView, name: string, index: Index, origins: Origins): string {
  const place = index.length === 0 ? "result" : indexText(index);
  const [first] = origins.named;
  if (first === undefined)
    return `${place} ${origin === "moved" ? "is padding" : "has no input value that is followed here"}`;
  if (origin === "moved") return `${place} = ${originName(first)}`;
  const terms = origins.named.slice(0, TERMS_SHOWN).map(({ text }) => briefText(text));
  const more = moreText(origins, terms.length);
  const joined = symbol ? terms.join(` ${symbol} `) : terms.join(", ");
  const all = more ? `${joined} and ${more}` : joined;
  return `${place} = ${symbol ? all : `${name}(${all})`}`;
}
