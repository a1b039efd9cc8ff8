import type { Language, Notebook } from "@rowsplit/notebook";
import { GALLERY_FRAGMENT, lessonFragment } from "../../state/lesson-link.ts";
import { LESSONS } from "../lessons.ts";
import { ENTRIES } from "./entries.ts";
import { type Entry, sourcesOf } from "./entry.ts";
import { messageOf, TENSORFLOW_VERSION } from "./messages.ts";

/** An entry's prose, with the names between backticks as `language` spells them. */
function spelled(prose: string, language: Language): string {
  if (language === "python") return prose;
  return prose.replace(/`[^`]+`/g, (code) =>
    code.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase()).replaceAll("None", "null"),
  );
}

/** TensorFlow runs a dataset only when it is read into a list. Here, the dataset itself makes the better picture. */
function withoutListing(source: string): string {
  return source.replace(/(?<=^|\n)(?:list\(|\[\.\.\.)(.*)[)\]]$/s, "$1");
}

function notebookOf(entry: Entry, language: Language): Notebook {
  const { broken, fixed } = sourcesOf(entry, language);
  const lesson = LESSONS.find(({ id }) => id === entry.lesson);
  const lessonLink = lessonFragment({ kind: "lesson", id: entry.lesson, language });
  const message = messageOf(entry).replace(/\{\{function_node .*?\}\}/g, "{{…}}");
  const opening = [
    `# ${entry.title}`,
    message
      ? `TensorFlow ${TENSORFLOW_VERSION} says:\n\n\`\`\`text\n${message}\n\`\`\``
      : `TensorFlow raises no error. ${entry.phrase}.`,
    spelled(entry.cause, language),
    ...(entry.otherPhrases
      ? ["Elsewhere, as in a `map` or on a GPU, it may say:", `\`\`\`text\n${entry.otherPhrases.join("\n")}\n\`\`\``]
      : []),
  ];
  const closing = `To learn more, take the lesson [${lesson?.title}](${lessonLink}). If this is not your case, [search the gallery](${GALLERY_FRAGMENT}) again.`;
  return {
    language,
    cells: [
      { kind: "markdown", source: opening.join("\n\n") },
      { kind: "code", source: broken },
      { kind: "markdown", source: `## The fix\n\n${spelled(entry.cure, language)}` },
      { kind: "code", source: withoutListing(fixed) },
      { kind: "markdown", source: closing },
    ],
  };
}

/** The message, its cause, the code that fails and the code mended. Undefined if there is no such entry. */
export function galleryNotebook(id: string, language: Language): Notebook | undefined {
  const entry = ENTRIES.find((each) => each.id === id);
  return entry && notebookOf(entry, language);
}
