import type { Language } from "@rowsplit/notebook";

/** In the order in which they are taught. An id is part of a link, so it never changes. */
export const LESSONS = [
  { id: "nests", title: "Nests and the list trap" },
  { id: "row-partitions", title: "Row partitions" },
  { id: "indexing", title: "Indexing and reductions" },
  { id: "broadcasting", title: "Broadcasting and shapes" },
  { id: "variants", title: "Variants" },
  { id: "batching", title: "Four ways to batch" },
  { id: "extension-types", title: "Extension types" },
  { id: "batch-encoder", title: "A custom batch encoder" },
  { id: "examples", title: "Examples and their bytes" },
  { id: "tfrecord", title: "From a file to a batch" },
  { id: "images", title: "An image pipeline" },
  { id: "text", title: "A text pipeline" },
] as const;

export type LessonId = (typeof LESSONS)[number]["id"];

/** The first screen opens as a lesson too, so that it has a twin. */
export const FIRST_SCREEN = "start";

/** From the site's root. */
export function lessonPath(id: string, language: Language): string {
  return `lessons/${id}.${language === "python" ? "py" : "ts"}.rowsplit.md`;
}
