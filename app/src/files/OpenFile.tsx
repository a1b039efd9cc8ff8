import "./files.css";
import { type ChangeEvent, useEffect, useState } from "react";
import { FILE_INPUT_ID, FOLDER_INPUT_ID, openPicked, pickedByDrop } from "./choosing.ts";

/** Takes files that are dropped anywhere, and says whether some are being dragged over the page. */
function useDropAnywhere(): boolean {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    // Every element that is crossed sends an enter and a leave.
    let depth = 0;
    function on(type: "dragenter" | "dragover" | "dragleave" | "drop", handle: (transfer: DataTransfer) => void): void {
      function listener(event: DragEvent): void {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        // An editor would paste the file's name.
        event.stopPropagation();
        handle(event.dataTransfer);
        setDragging(depth > 0);
      }
      addEventListener(type, listener, { capture: true, signal: listening.signal });
    }
    on("dragenter", () => depth++);
    on("dragover", () => {});
    on("dragleave", () => {
      depth = Math.max(0, depth - 1);
    });
    on("drop", (transfer) => {
      depth = 0;
      openPicked(pickedByDrop(transfer));
    });
    return () => listening.abort();
  }, []);
  return isDragging;
}

function takeFiles({ target }: ChangeEvent<HTMLInputElement>): File[] {
  const files = [...(target.files ?? [])];
  // Otherwise choosing the same file again would be no change.
  target.value = "";
  return files;
}

/** The page's inputs for files and for a folder, and the dropping that does the same. */
export function OpenFile() {
  const isDragging = useDropAnywhere();
  return (
    <>
      <input
        id={FILE_INPUT_ID}
        type="file"
        multiple
        hidden
        onChange={(event) => openPicked(takeFiles(event).map((file) => ({ file })))}
      />
      <input
        id={FOLDER_INPUT_ID}
        type="file"
        hidden
        {...{ webkitdirectory: "" }}
        onChange={(event) => openPicked([{ folderFiles: takeFiles(event) }])}
      />
      {isDragging && (
        <div className="drop-veil">
          <b>Drop to open</b> Data files, a folder, a .zip or .tar.gz, a notebook or a script. They stay on this
          machine.
        </div>
      )}
    </>
  );
}
