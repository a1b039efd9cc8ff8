import "./cells.css";
import { Plus, Undo2 } from "lucide-react";
import { Fragment } from "react";
import { insertCell, placeOfDeleted, undoDelete } from "../state/edits.ts";
import { useNotebook } from "../state/store.ts";
import { CodeCell } from "./CodeCell.tsx";
import { MarkdownCell } from "./MarkdownCell.tsx";

export function Cells() {
  const cells = useNotebook((state) => state.cells);
  const deletedAt = useNotebook(({ deleted, afterDelete }) => {
    const last = deleted.at(-1);
    return last && afterDelete === cells ? placeOfDeleted(last) : undefined;
  });
  const undo = (
    <p className="deleted-cell" role="status">
      A cell was deleted.
      <button type="button" className="button" onClick={undoDelete}>
        <Undo2 /> Undo
      </button>
    </p>
  );
  return (
    <>
      {cells.map((cell, index) => {
        const Cell = cell.kind === "code" ? CodeCell : MarkdownCell;
        return (
          <Fragment key={cell.id}>
            {index === deletedAt && undo}
            <Cell cell={cell} index={index} isLast={index === cells.length - 1} />
          </Fragment>
        );
      })}
      {deletedAt !== undefined && deletedAt >= cells.length && undo}
      <div className="add-cell">
        {(["code", "markdown"] as const).map((kind) => (
          <button
            key={kind}
            type="button"
            className="button"
            onClick={() => insertCell(cells.length, { kind, source: "" }, "edit")}
          >
            <Plus /> {kind === "code" ? "Code" : "Text"}
          </button>
        ))}
      </div>
    </>
  );
}
