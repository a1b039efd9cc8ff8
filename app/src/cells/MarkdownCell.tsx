import { Check, Pencil } from "lucide-react";
import { lazy, memo, Suspense, use } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { CellEditor } from "../editor/CellEditor.tsx";
import type { Mark } from "../editor/editor-props.ts";
import { focusCell } from "../state/edits.ts";
import { useNotebook } from "../state/store.ts";
import { CellFrame, type CellProps } from "./CellFrame.tsx";
import { FixedCells } from "./fixed-cells.ts";
import { SourcePane } from "./SourcePane.tsx";

const NO_MARKS: Mark[] = [];

/** A link with only code does not wait for the Markdown parser. If it cannot be loaded, the text is shown as it is. */
const Markdown = lazy(() =>
  import("../markdown/Markdown.tsx").then(
    (module) => ({ default: module.Markdown }),
    () => ({ default: ({ source }: { source: string }) => <p>{source}</p> }),
  ),
);

/** Prose, with its source beside it while it is being edited. */
export const MarkdownCell = memo(function MarkdownCell(props: CellProps) {
  const { id, source } = props.cell;
  const isFixed = use(FixedCells);
  const isEditing = useNotebook(({ openTexts }) => openTexts.has(id)) && !isFixed;
  const edit = () => focusCell(id, "edit", source.length);
  const prose = source.trim() ? (
    <Suspense>
      <Markdown source={source} />
    </Suspense>
  ) : (
    <p className="cell-note">An empty text cell.</p>
  );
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
