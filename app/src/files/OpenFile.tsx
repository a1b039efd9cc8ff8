import "./files.css";
import { FolderOpen } from "lucide-react";
import { useEffect, useState } from "react";
import { openFiles } from "./actions.ts";

export const FILE_INPUT_ID = "file-input";

/** Takes files that are dropped anywhere, and says whether some are being dragged over the page. */
function useDropAnywhere(): boolean {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    // Every element that is crossed sends an enter and a leave.
    let depth = 0;
    function on(type: "dragenter" | "dragover" | "dragleave" | "drop", handle: (files: FileList) => void): void {
      function listener(event: DragEvent): void {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        // An editor would paste the file's name.
        event.stopPropagation();
        handle(event.dataTransfer.files);
        setDragging(depth > 0);
      }
      addEventListener(type, listener, { capture: true, signal: listening.signal });
    }
    on("dragenter", () => depth++);
    on("dragover", () => {});
    on("dragleave", () => {
      depth = Math.max(0, depth - 1);
    });
    on("drop", (files) => {
      depth = 0;
      openFiles([...files]);
    });
    return () => listening.abort();
  }, []);
  return isDragging;
}

/** The page's one file input, and the dropping that does the same. */
export function OpenFile() {
  const isDragging = useDropAnywhere();
  return (
    <>
      <label className="button open-file" title="Open TFRecord, JSON or text files. They stay on this machine.">
        <FolderOpen /> <span>Open file</span>
        <input
          id={FILE_INPUT_ID}
          type="file"
          multiple
          aria-label="Open file"
          onChange={({ target }) => {
            openFiles([...(target.files ?? [])]);
            // Otherwise choosing the same file again would be no change.
            target.value = "";
          }}
        />
      </label>
      {isDragging && (
        <div className="drop-veil">
          <b>Drop to open</b> TFRecord shards, JSON, JSON Lines or text. They stay on this machine.
        </div>
      )}
    </>
  );
}
