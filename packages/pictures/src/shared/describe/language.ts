import { KIND } from "@rowsplit/core/internal";
import { pythonName, spellCodeInPython, spellInPython } from "@rowsplit/python/names";
import type { Language } from "../words/language.ts";

let python = false;

/** One worker serves one notebook, so every describer spells values in one language. */
export function setViewLanguage(language: Language): void {
  python = language === "python";
}

export function spellsPython(): boolean {
  return python;
}

/** One of core's parameters. Never give it a name that the user chose. */
export function parameterName(name: string): string {
  return python ? pythonName(name) : name;
}

/** One of core's messages, with the names in its backticks in the notebook's language. */
export function coreProse(message: string): string {
  return python ? spellInPython(message) : message;
}

/** What one of core's values prints as. The strings inside it are the user's, and stay. */
export function coreText(value: object): string {
  const word = /"(?:[^"\\]|\\.)*"|\b(null|true|false|[a-z]\w*(?==))\b/g;
  return python ? String(value).replace(word, (all, name) => (name ? spellCodeInPython(name) : all)) : String(value);
}

/** What the binding sends for an object or a mapping of Python's own. */
export function foreignOf(value: unknown): { typeName: string; value?: unknown } | undefined {
  const isForeign = python && typeof value === "object" && value !== null && KIND in value && "typeName" in value;
  return isForeign ? (value as { typeName: string }) : undefined;
}
