// Words that only a screen reader gets.

import type { Summary } from "../view/fields.ts";
import type { Cell } from "../view/grid.ts";
import type { Language } from "./language.ts";
import { shapeText } from "./spelling.ts";
import { indexText } from "./text.ts";

const STATE_WORDS: Record<string, string | undefined> = { padding: ", padding", unknown: ", not in the vocabulary" };

export function summaryWords({ type, dtype, dims }: Summary, language: Language): string {
  return `${type}, ${dtype}, shape ${shapeText(dims, language)}`;
}

/** Whether `label` prints the whole of the cell's value. */
function printsAll(label: string, { text }: Cell): boolean {
  return [label, `"${label}"`, `'${label}'`, `b'${label}'`].includes(text);
}

/** The exact value. A label that rounds or cuts it is named too, for those who point by voice at what they see. */
export function cellWords(index: readonly number[], cell: Cell, label: string): string {
  const shown = label === "" || printsAll(label, cell) ? "" : `, shown as ${label}`;
  return `${indexText(index)}: ${cell.text}${STATE_WORDS[cell.state ?? ""] ?? ""}${shown}`;
}

export function spokenSummary({ summary }: { summary: Summary }, language: Language): string {
  return summaryWords(summary, language);
}
