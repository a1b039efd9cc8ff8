import { LanguageContext } from "@rowsplit/pictures";
import "./shell.css";
import { PictureBoundary } from "@rowsplit/pictures";
import { lazy, Suspense } from "react";
import { Cells } from "../cells/Cells.tsx";
import { OpenFile } from "../files/OpenFile.tsx";
import { useFiles } from "../state/files.ts";
import { lazyDialog } from "../state/lazy-dialog.tsx";
import { useNotebook } from "../state/store.ts";
import { Announcer } from "./Announcer.tsx";
import { BackToNotebook } from "./BackToNotebook.tsx";
import { LessonDialogs } from "./LessonDialogs.tsx";
import { Notices } from "./Notices.tsx";
import { PastedTraceback } from "./paste/PastedTraceback.tsx";
import { Rail } from "./Rail.tsx";
import { TopBar } from "./TopBar.tsx";

const Explorer = lazy(() => import("../explorer/Explorer.tsx"));
const HelpDialog = lazyDialog("The list of keys", () => import("./HelpDialog.tsx"));
const EmbedDialog = lazyDialog("The Embed dialog", () => import("../share/embed/EmbedDialog.tsx"));

const onDialogClose = () => useNotebook.setState({ dialog: undefined });

export function App() {
  const dialog = useNotebook((state) => state.dialog);
  // Not `:has(h1)` in CSS, which restyles every cell on each keystroke.
  const hasHeading = useNotebook(({ cells }) =>
    cells.some(({ kind, source }) => kind === "markdown" && /^# /m.test(source)),
  );
  const explored = useFiles(({ groups, shownId }) => groups.find(({ id }) => id === shownId));
  const language = useNotebook((state) => state.language);
  return (
    <LanguageContext value={language}>
      <TopBar />
      <div className="workspace">
        <Rail />
        <main className="notebook" tabIndex={-1}>
          {!explored && !hasHeading && <h1 className="visually-hidden">Rowsplit notebook</h1>}
          <Announcer />
          <Notices />
          <PastedTraceback />
          {explored && <BackToNotebook />}
          {explored && (
            <PictureBoundary shows={explored}>
              <Suspense>
                <Explorer key={explored.id} group={explored} />
              </Suspense>
            </PictureBoundary>
          )}
          {/* Hidden and not removed, so that the editors keep their undo history. */}
          <div className="notebook-cells" hidden={explored !== undefined}>
            <Cells />
          </div>
        </main>
      </div>
      <OpenFile />
      <LessonDialogs />
      {dialog === "help" && <HelpDialog onClose={onDialogClose} />}
      {dialog === "embed" && <EmbedDialog onClose={onDialogClose} />}
    </LanguageContext>
  );
}
