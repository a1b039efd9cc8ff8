import { sizeText } from "../broadcast/words.ts";
import type { Language } from "../shared/words/language.ts";
import { shapeText } from "../shared/words/spelling.ts";
import type { Glance } from "./schema.ts";

export function specText({ summary }: Glance, language: Language): string {
  // An extension type has no dtype or shape of its own.
  if (summary?.dtype === "" && summary.dims === null) return summary.type;
  return summary ? `${summary.dtype} ${shapeText(summary.dims, language)}`.trim() : "";
}

/** What stands in for the cells of a value that has none to draw. */
export function glanceLines({ sizes, text, summary }: Glance, language: Language): string[] {
  if (sizes)
    return sizes.length === 0 ? ["no axes"] : sizes.map((size, axis) => `axis ${axis}: ${sizeText(size, language)}`);
  return text !== undefined ? [text] : summary ? ["only a spec, no values"] : [];
}
