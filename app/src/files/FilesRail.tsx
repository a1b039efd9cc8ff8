import { Folder, NotebookText, X } from "lucide-react";
import { useEffect } from "react";
import { IconButton } from "../shell/IconButton.tsx";
import { closeGroup, showGroup } from "./actions.ts";
import { FILE_INPUT_ID } from "./OpenFile.tsx";
import { groupName, showNotebook, useFiles } from "./store.ts";

/** The open files, and the way between them and the notebook. */
export function FilesRail() {
  const { groups, shownId } = useFiles();
  // A link that is opened brings a notebook, which the explorer would hide.
  useEffect(() => {
    addEventListener("hashchange", showNotebook);
    return () => removeEventListener("hashchange", showNotebook);
  }, []);
  if (groups.length === 0) return null;
  return (
    <nav className="rail" aria-label="Notebook and files">
      <button type="button" className="rail-heading" aria-current={shownId === undefined} onClick={showNotebook}>
        <NotebookText /> Notebook
      </button>
      <p className="rail-heading">
        <Folder /> Files
      </p>
      <ul aria-label="Files">
        {groups.map((group) => (
          <li key={group.id}>
            <button
              type="button"
              aria-current={group.id === shownId}
              title={groupName(group)}
              onClick={() => showGroup(group)}
            >
              <span>{group.files[0].name}</span>
              {group.files.length > 1 && <small> and {group.files.length - 1} more</small>}
            </button>
            <IconButton icon={X} label={`Close ${groupName(group)}`} onClick={() => closeGroup(group)} />
          </li>
        ))}
      </ul>
      <button type="button" className="rail-drop" onClick={() => document.getElementById(FILE_INPUT_ID)?.click()}>
        Drop a file here
      </button>
    </nav>
  );
}
