import type { Language } from "../shared/words/language.ts";
import { keyText } from "../shared/words/spelling.ts";
import type { NestNode } from "./schema.ts";

/** The words that core's messages use too. */
const STRUCTURE_NAMES: Partial<Record<NestNode["kind"], string>> = { list: "list", tuple: "tuple", dict: "dict" };

export function structureName({ kind, type }: Pick<NestNode, "kind" | "type">, language: Language): string {
  // Python has several kinds of dict, which a nest tells apart.
  return language === "python" && kind === "dict" ? type : (STRUCTURE_NAMES[kind] ?? type);
}

/** From a structure to its child; null where no code can name the child. */
export function childAccess(
  { key, field, access }: Pick<NestNode, "key" | "field" | "access">,
  language: Language,
): string | null {
  if (access === "none") return null;
  if (field !== undefined && !field.endsWith("…")) return `.${field}`;
  return access === "map" && language !== "python" ? `.get(${keyText(key, language)})` : `[${keyText(key, language)}]`;
}
