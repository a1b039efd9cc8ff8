import "./shell.css";
import { TriangleAlert, X } from "lucide-react";
import { Cells } from "../cells/Cells.tsx";
import { useNotebook } from "../state/store.ts";
import { HelpDialog } from "./HelpDialog.tsx";
import { IconButton } from "./IconButton.tsx";
import { TopBar } from "./TopBar.tsx";

export function App() {
  const notice = useNotebook((state) => state.notice);
  const dialog = useNotebook((state) => state.dialog);
  return (
    <>
      <TopBar />
      <main className="notebook">
        {notice && (
          <div className="notice" role="alert">
            <TriangleAlert />
            <p>{notice}</p>
            <IconButton icon={X} label="Dismiss" onClick={() => useNotebook.setState({ notice: undefined })} />
          </div>
        )}
        <Cells />
      </main>
      {dialog === "help" && <HelpDialog />}
    </>
  );
}
