import { type Notebook, readNotebookFile } from "@rowsplit/notebook";
import type { LessonLink } from "../state/lesson-link.ts";
import { FIRST_SCREEN, LESSONS, lessonPath } from "./lessons.ts";
import { STARTER } from "./starter.ts";

const NOT_LOADED = "did not load. Check the connection, and reload the page.";

/** Rejects with an error whose message can be shown as it is. */
export async function loadLesson({ kind, id, language }: LessonLink): Promise<Notebook> {
  const name = JSON.stringify(id.slice(0, 60));
  if (kind === "error") {
    const gallery = await import("./gallery/notebook.ts").catch(() => undefined);
    if (!gallery) throw new Error(`The error gallery ${NOT_LOADED}`);
    const entry = gallery.galleryNotebook(id, language);
    if (!entry) throw new Error(`The error gallery has no entry ${name}. Search it for the message instead.`);
    return entry;
  }
  if (id === FIRST_SCREEN && language === STARTER.language) return STARTER;
  if (id !== FIRST_SCREEN && !LESSONS.some((lesson) => lesson.id === id)) {
    throw new Error(`There is no lesson ${name}. Choose one from the list of lessons.`);
  }
  const text = await fetch(lessonPath(id, language))
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  const { notebook, problem } = readNotebookFile(text);
  if (!notebook || problem) throw new Error(`The lesson ${name} ${NOT_LOADED}`);
  return notebook;
}
