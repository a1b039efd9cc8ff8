import type { Language } from "@rowsplit/notebook";
import { useFiles } from "../state/files.ts";
import { LANGUAGE_NAMES } from "../state/language-names.ts";
import { lessonFragment } from "../state/lesson-link.ts";
import { useNotebook } from "../state/store.ts";
import { goTo, startNotebook } from "../storage/address.ts";
import { rememberLanguage } from "../storage/language.ts";
import { useOwn } from "../storage/own.ts";
import { useIsPhone } from "./layout.ts";

const SHORT_NAMES = { typescript: "TS", python: "Py" } as const;

async function switchTo(language: Language): Promise<void> {
  const { lesson, language: left, cells } = useNotebook.getState();
  rememberLanguage(language);
  if (language === left) return;
  const isOwn = useOwn.getState().own !== undefined;
  const { shownId } = useFiles.getState();
  await (lesson ? goTo(lessonFragment({ ...lesson, language })) : startNotebook(language));
  // Someone who is exploring a file wants its code in the other language.
  if (useFiles.getState().groups.some(({ id }) => id === shownId)) useFiles.setState({ shownId });
  if (!isOwn && (lesson || cells.every(({ source }) => source === ""))) return;
  const opened = lesson ? `the ${LANGUAGE_NAMES[language]} twin` : `a new ${LANGUAGE_NAMES[language]} notebook`;
  const way = isOwn ? "Yours is in My notebooks, and Back returns to it." : "Back returns to the other one.";
  useNotebook.setState({ remark: `This is ${opened}: code is never translated. ${way}` });
}

export function LanguageSwitch() {
  const current = useNotebook((state) => state.language);
  const isLesson = useNotebook((state) => state.lesson !== undefined);
  const isPhone = useIsPhone();
  return (
    <fieldset className="language-switch" aria-label="Language">
      {(["typescript", "python"] as const).map((language) => {
        const name = LANGUAGE_NAMES[language];
        const effect = isLesson ? `Open this in ${name}` : `Start a new ${name} notebook`;
        return (
          <button
            key={language}
            type="button"
            aria-label={isPhone ? `${SHORT_NAMES[language]}: ${name}` : undefined}
            aria-pressed={language === current}
            title={language === current ? undefined : effect}
            onClick={() => switchTo(language)}
          >
            {isPhone ? SHORT_NAMES[language] : name}
          </button>
        );
      })}
    </fieldset>
  );
}
