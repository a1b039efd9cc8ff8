import type { Language } from "@rowsplit/notebook";
import { showCell, shownPath } from "../files/actions.ts";
import { replaceCells } from "../state/edits.ts";
import { LANGUAGE_NAMES } from "../state/language-names.ts";
import { useNotebook } from "../state/store.ts";
import { startNotebook } from "../storage/address.ts";
import { rememberLanguage } from "../storage/language.ts";
import { useOwn } from "../storage/own.ts";

/** Adds the cell. A notebook has one language, so a cell in the other starts a new one, which keeps the open files. */
export async function insertIn(language: Language, source: string): Promise<void> {
  const path = shownPath();
  if (language !== useNotebook.getState().language) {
    const isOwn = useOwn.getState().own !== undefined;
    rememberLanguage(language);
    await startNotebook(language);
    // The user may have gone on to another notebook meanwhile.
    if (useNotebook.getState().cells.some((cell) => cell.source !== "")) return;
    replaceCells({ language, cells: [] });
    const remark = `This is a new ${LANGUAGE_NAMES[language]} notebook. Yours is in My notebooks, and Back returns to it.`;
    if (isOwn) useNotebook.setState({ remark });
  }
  showCell(source, path);
}
