import type { Language } from "@rowsplit/notebook";
import { BookOpen, BookText, Search } from "lucide-react";
import { pageLink } from "../controls/page-link.ts";
import { GALLERY_FRAGMENT, type LessonLink, lessonFragment } from "../state/lesson-link.ts";
import { LESSONS } from "./lessons.ts";

interface Props {
  /** What the open notebook came from. */
  lesson: LessonLink | undefined;
  /** The language in which the links open. */
  language: Language;
}

export function LessonsRail({ lesson, language }: Props) {
  const current = (isOpen: boolean) => (isOpen ? "page" : undefined);
  return (
    <section className="rail-section" aria-label="Lessons">
      <p className="rail-heading">
        <BookOpen /> Lessons
      </p>
      <ul className="rail-list">
        {LESSONS.map(({ id, title }, at) => (
          <li key={id}>
            <a
              href={pageLink(lessonFragment({ kind: "lesson", id, language }))}
              aria-current={current(lesson?.kind === "lesson" && lesson.id === id)}
            >
              <small className="rail-number">{at + 1}</small> <span>{title}</span>
            </a>
          </li>
        ))}
        <li>
          <a href={pageLink(GALLERY_FRAGMENT)} aria-current={current(lesson?.kind === "error")} aria-haspopup="dialog">
            <small className="rail-number">
              <Search />
            </small>{" "}
            <span>Error gallery</span>
          </a>
        </li>
        <li>
          <a href="docs/index.html" target="_blank" rel="noopener">
            <small className="rail-number">
              <BookText />
            </small>{" "}
            <span>Manual</span>
          </a>
        </li>
      </ul>
    </section>
  );
}
