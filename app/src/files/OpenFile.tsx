import "./files.css";
import { useEffect, useState } from "react";
import { useNotebook } from "../state/store.ts";
import { openFiles } from "./actions.ts";

const FILE_INPUT_ID = "file-input";

export function chooseFiles(): void {
  document.getElementById(FILE_INPUT_ID)?.click();
}

/** Notebooks come first, so that the data files meet the notebook that they came with. */
async function openAnyFiles(files: readonly File[]): Promise<void> {
  try {
    const { openNotebookFiles } = await import("../storage/open-files.ts");
    await openFiles(await openNotebookFiles(files));
  } catch (error) {
    console.error(error);
    useNotebook.setState({ notice: "The file reader did not load. Check the connection, and reload the page." });
  }
}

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
      openAnyFiles([...files]);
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
      <input
        id={FILE_INPUT_ID}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          openAnyFiles([...(target.files ?? [])]);
          // Otherwise choosing the same file again would be no change.
          target.value = "";
        }}
      />
      {isDragging && (
        <div className="drop-veil">
          <b>Drop to open</b> A notebook, .ipynb or .py file, TFRecord shards, JSON or text. They stay on this machine.
        </div>
      )}
    </>
  );
}
