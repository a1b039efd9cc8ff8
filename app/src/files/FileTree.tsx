import { count, grouped } from "@rowsplit/pictures";
import { ChevronDown, ChevronRight, X } from "lucide-react";
import { type CSSProperties, type MouseEvent, useMemo, useState } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { countFiles, type TreeFile, useFiles } from "../state/files.ts";
import { withOpener } from "./choosing.ts";
import { type Row, rowsOf } from "./tree.ts";

const FIRST_ROWS = 12;
const MORE_ROWS = 200;
/** A tree this small starts unfolded throughout. */
const FEW_FILES = 30;

interface Level {
  prefix: string;
  /** Whether its folders start unfolded. */
  unfolds: boolean;
  /** Only what is at the top can be closed. */
  onClose?(names: string[]): void;
}

const indent = (prefix: string) => ({ "--depth": Math.min(prefix.split("/").length - 1, 8) }) as CSSProperties;

/** On a narrow screen, any other click on a row closes the drawer. */
const inPlace = (action: () => void) => (event: MouseEvent) => {
  event.stopPropagation();
  action();
};

function FolderRow({ row: { name, files }, prefix, unfolds, onClose }: Level & { row: Row }) {
  const [isUnfolded, setUnfolded] = useState(unfolds);
  const total = useMemo(() => countFiles(files), [files]);
  const Chevron = isUnfolded ? ChevronDown : ChevronRight;
  return (
    <>
      <li style={indent(prefix)}>
        <button
          type="button"
          className="folder-row"
          aria-expanded={isUnfolded}
          aria-label={`${prefix}${name}, ${count(total, "file")}`}
          title={prefix + name}
          onClick={inPlace(() => setUnfolded(!isUnfolded))}
        >
          <Chevron /> <span>{name}</span> <small>{grouped(total)}</small>
        </button>
        {onClose && <IconButton icon={X} label={`Close ${name}`} onClick={() => onClose([name])} />}
      </li>
      {isUnfolded && <FileTree files={files} prefix={`${prefix}${name}/`} unfolds={unfolds && total <= FEW_FILES} />}
    </>
  );
}

function FileRow({ row: { name, files }, prefix, onClose }: Level & { row: Row }) {
  const isShown = useFiles(({ groups, shownId }) =>
    groups.some(
      (group) => group.id === shownId && !group.isWritten && group.files.some((file) => file.name === files[0].name),
    ),
  );
  const more = files.length > 1 ? ` and ${files.length - 1} more` : "";
  return (
    <li style={indent(prefix)}>
      <button
        type="button"
        aria-current={isShown}
        aria-label={prefix + name + more}
        title={prefix + name + more}
        onClick={() => withOpener((opener) => opener.openFromTree(files[0]))}
      >
        <span>{name}</span>
        {more && <small>{more}</small>}
      </button>
      {onClose && (
        <IconButton icon={X} label={`Close ${name}${more}`} onClick={() => onClose(files.map((file) => file.name))} />
      )}
    </li>
  );
}

/** The rows of the folder at `prefix`, as items of one flat list. */
export function FileTree({ files, ...level }: Level & { files: readonly TreeFile[] }) {
  const rows = useMemo(() => rowsOf(files, level.prefix), [files, level.prefix]);
  const [shown, setShown] = useState(FIRST_ROWS);
  const left = rows.length - shown;
  return (
    <>
      {rows.slice(0, left > 1 ? shown : undefined).map((row) => {
        const Item = row.isFolder ? FolderRow : FileRow;
        return <Item key={row.name} row={row} {...level} />;
      })}
      {left > 1 && (
        <li style={indent(level.prefix)}>
          <button type="button" onClick={inPlace(() => setShown(shown + MORE_ROWS))}>
            <small>{left > MORE_ROWS ? `Show ${MORE_ROWS} more of ${grouped(left)}` : `Show ${left} more`}</small>
          </button>
        </li>
      )}
    </>
  );
}
