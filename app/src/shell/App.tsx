import "./shell.css";
import { TriangleAlert, X } from "lucide-react";
import { lazy, Suspense } from "react";
import { Cells } from "../cells/Cells.tsx";
import { PictureBoundary } from "../cells/PictureBoundary.tsx";
import { FilesRail } from "../files/FilesRail.tsx";
import { useFiles } from "../files/store.ts";
import { useNotebook } from "../state/store.ts";
import { HelpDialog } from "./HelpDialog.tsx";
import { IconButton } from "./IconButton.tsx";
import { TopBar } from "./TopBar.tsx";

const Explorer = lazy(() => import("../explorer/Explorer.tsx"));

export function App() {
  const notice = useNotebook((state) => state.notice);
  const dialog = useNotebook((state) => state.dialog);
  const explored = useFiles(({ groups, shownId }) => groups.find(({ id }) => id === shownId));
  return (
    <>
      <TopBar />
      <div className="workspace">
        <FilesRail />
        <main className="notebook">
          {notice && (
            <div className="notice" role="alert">
              <TriangleAlert />
              <p>{notice}</p>
              <IconButton icon={X} label="Dismiss" onClick={() => useNotebook.setState({ notice: undefined })} />
            </div>
          )}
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
      {dialog === "help" && <HelpDialog />}
    </>
  );
}
