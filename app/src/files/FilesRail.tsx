import { Folder, FolderPlus, Plus, X } from "lucide-react";
import { useMemo, useRef } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { useFiles } from "../state/files.ts";
import { closeItems, setGroups } from "./actions.ts";
import { chooseFiles, chooseFolder } from "./choosing.ts";
import { FileTree } from "./FileTree.tsx";

/** More than this are tiresome to close one by one. */
const FEW_ITEMS = 3;

export function FilesRail() {
  const { items, groups, shownId } = useFiles();
  const files = useMemo(() => items.flatMap((item) => item.files), [items]);
  const drop = useRef<HTMLButtonElement>(null);
  function close(action: () => void): void {
    // The row is about to go.
    drop.current?.focus();
    action();
  }
  return (
    <section className="rail-section files-rail" aria-label="Files">
      <div className="rail-heading">
        <Folder /> Files
        <IconButton icon={FolderPlus} label="Open folder" onClick={chooseFolder} />
        <IconButton icon={Plus} label="Open file" onClick={chooseFiles} />
      </div>
      <ul className="rail-list">
        <FileTree files={files} prefix="" unfolds onClose={(names) => close(() => closeItems(names))} />
        {groups
          .filter(({ isWritten }) => isWritten)
          .map(({ id, files: [{ name }] }) => (
            <li key={id}>
              <button
                type="button"
                aria-current={id === shownId}
                title={name}
                onClick={() => useFiles.setState({ shownId: id })}
              >
                <span>{name}</span>
                <small> written</small>
              </button>
              <IconButton
                icon={X}
                label={`Close ${name}`}
                onClick={() => close(() => setGroups(groups.filter((group) => group.id !== id)))}
              />
            </li>
          ))}
        {items.length > FEW_ITEMS && (
          <li>
            <button type="button" onClick={() => close(() => closeItems(items.map(({ name }) => name)))}>
              <small>Close all</small>
            </button>
          </li>
        )}
      </ul>
      <button type="button" ref={drop} className="rail-drop" onClick={chooseFiles}>
        Drop files, a folder or an archive
      </button>
    </section>
  );
}
