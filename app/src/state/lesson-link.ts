import type { Language } from "@rowsplit/notebook";

/** A lesson, or an entry of the error gallery. Both open as ordinary notebooks. */
export interface LessonLink {
  readonly kind: "lesson" | "error";
  readonly id: string;
  readonly language: Language;
}

/** Opens the gallery's search. */
export const GALLERY_FRAGMENT = "#errors";

/** Reads `#lesson=<id>` and `#error=<id>`, each with an optional `&lang=`. Whether the id exists is found on opening. */
export function readLessonLink(fragment: string): LessonLink | undefined {
  const params = new URLSearchParams(fragment.replace(/^#/, ""));
  const kind = (["lesson", "error"] as const).find((name) => params.has(name));
  if (kind === undefined || params.has("code")) return undefined;
  return { kind, id: params.get(kind) ?? "", language: params.get("lang") === "python" ? "python" : "typescript" };
}

export function lessonFragment({ kind, id, language }: LessonLink): string {
  return `#${kind}=${encodeURIComponent(id)}${language === "python" ? "&lang=python" : ""}`;
}
