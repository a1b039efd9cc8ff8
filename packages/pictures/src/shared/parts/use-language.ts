import { createContext, use } from "react";
import type { Language } from "../words/language.ts";

/** The language in which pictures spell names, shapes and copied code. */
export const LanguageContext = createContext<Language>("typescript");

export function useLanguage(): Language {
  return use(LanguageContext);
}
