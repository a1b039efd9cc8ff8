import { Folder, Plus, X } from "lucide-react";
import { useRef } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { groupName, useFiles } from "../state/files.ts";
import { closeGroup, showGroup } from "./actions.ts";
import { chooseFiles } from "./OpenFile.tsx";

export function FilesRail() {
  const { groups, shownId } = useFiles();
  const drop = useRef<HTMLButtonElement>(null);
  return (
    <section className="rail-section" aria-label="Files">
      <div className="rail-heading">
        <Folder /> Files
        <IconButton icon={Plus} label="Open file" onClick={chooseFiles} />
      </div>
      <ul className="rail-list">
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
              {group.isWritten && <small> written</small>}
            </button>
            <IconButton
              icon={X}
              label={`Close ${groupName(group)}`}
              onClick={() => {
                // This row is about to go.
                drop.current?.focus();
                closeGroup(group);
              }}
            />
          </li>
        ))}
      </ul>
      <button type="button" ref={drop} className="rail-drop" onClick={chooseFiles}>
        Drop or choose a file
      </button>
    </section>
  );
}
