import { isLanguage, type Language } from "@rowsplit/notebook";
import { readLocal, writeLocal } from "./local.ts";

const KEY = "language";

/** The language that the user last chose. Opening someone's link is no choice. */
export function chosenLanguage(): Language | undefined {
  const stored = readLocal(KEY) ?? "";
  return isLanguage(stored) ? stored : undefined;
}

export function rememberLanguage(language: Language): void {
  writeLocal(KEY, language);
}
