import type { Language } from "@rowsplit/notebook";
import type { LessonId } from "../lessons.ts";

/**
 * One way to meet one of TensorFlow's errors, or a mistake that raises none. Its prose spells names as Python does. Its code in each language holds
 * the mistake and the cure as `⟦faulty¦mended⟧`.
 */
export interface Entry extends Readonly<Record<Language, string>> {
  /** Part of a link, so it never changes. */
  readonly id: string;
  readonly title: string;
  /** What tells TensorFlow's message from others. A search ignores its numbers and dtypes. */
  readonly phrase: string;
  /** What TensorFlow says of the same mistake elsewhere: in a trace, in a batch, on a GPU or in another release. */
  readonly otherPhrases?: readonly string[];
  /** A word which shows that one of the phrases is about another mistake. */
  readonly unless?: string;
  readonly cause: string;
  readonly cure: string;
  readonly lesson: LessonId;
}

const CHOICE = /⟦([^¦]*)¦([^⟧]*)⟧/g;

export function sourcesOf(entry: Entry, language: Language): { broken: string; fixed: string } {
  const source = entry[language].trim();
  const imports = language === "python" ? "import tensorflow as tf\n\n" : "";
  return { broken: imports + source.replace(CHOICE, "$1"), fixed: source.replace(CHOICE, "$2") };
}
