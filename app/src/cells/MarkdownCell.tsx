import { Check, Pencil } from "lucide-react";
import { memo } from "react";
import { CellEditor } from "../editor/CellEditor.tsx";
import type { Mark } from "../editor/editor-props.ts";
import { Markdown } from "../markdown/Markdown.tsx";
import { IconButton } from "../shell/IconButton.tsx";
import { focusCell } from "../state/edits.ts";
import { useNotebook } from "../state/store.ts";
import { CellFrame, type CellProps } from "./CellFrame.tsx";
import { SourcePane } from "./SourcePane.tsx";

const NO_MARKS: Mark[] = [];

/** Prose, with its source beside it while it is being edited. */
export const MarkdownCell = memo(function MarkdownCell(props: CellProps) {
  const { id, source } = props.cell;
  const isEditing = useNotebook(({ openTexts }) => openTexts.has(id));
  const edit = () => focusCell(id, "edit", source.length);
  const prose = source.trim() ? <Markdown source={source} /> : <p className="cell-note">An empty text cell.</p>;
  const tool = isEditing ? (
    <IconButton icon={Check} label="Finish editing" onClick={() => focusCell(id, "command")} />
  ) : (
    <IconButton icon={Pencil} label="Edit text" onClick={edit} />
  );
  return (
    <CellFrame {...props} tools={tool}>
      {isEditing ? (
        <div className="cell-card">
          <SourcePane cell={props.cell}>
            <CellEditor cellId={id} source={source} label={`Markdown of cell ${props.index + 1}`} marks={NO_MARKS} />
          </SourcePane>
          <div className="cell-outputs">{prose}</div>
        </div>
      ) : (
        // biome-ignore lint/a11y/noStaticElementInteractions: Enter and the Edit button do the same.
        <div className="cell-prose" onDoubleClick={edit}>
          {prose}
        </div>
      )}
    </CellFrame>
  );
});
