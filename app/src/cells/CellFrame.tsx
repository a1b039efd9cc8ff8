import { ArrowDown, ArrowUp, Plus, Trash2 } from "lucide-react";
import { type KeyboardEvent, type ReactNode, use, useLayoutEffect, useRef } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { deleteCell, insertCell, moveCell } from "../state/edits.ts";
import { type LiveCell, useNotebook } from "../state/store.ts";
import { FixedCells } from "./fixed-cells.ts";
import { handleKey } from "./keys.ts";

export interface CellProps {
  cell: LiveCell;
  index: number;
  isLast: boolean;
}

interface CellFrameProps extends CellProps {
  status?: "running" | "done" | "error";
  /** Buttons for this kind of cell. */
  tools: ReactNode;
  children: ReactNode;
}

/** Someone who has just left the editor with Escape wants what follows it. */
function skipEditor(event: KeyboardEvent): void {
  const stops = event.currentTarget.querySelectorAll<HTMLElement>('a[href], button:enabled, input, [tabindex="0"]');
  for (const stop of stops) {
    if (stop.closest(".cell-editor")) continue;
    // What is hidden refuses the focus.
    stop.focus();
    if (document.activeElement !== stop) continue;
    event.preventDefault();
    return;
  }
}

/** What every cell has: selection, the keys and the toolbar. */
export function CellFrame({ cell, index, isLast, status, tools, children }: CellFrameProps) {
  const root = useRef<HTMLElement>(null);
  const hasLeftEditor = useRef(false);
  const isFixed = use(FixedCells);
  const isSelected = useNotebook(({ selectedId }) => selectedId === cell.id);
  const request = useNotebook(({ focus }) => (focus?.cellId === cell.id && focus.mode === "command" ? focus : null));

  useLayoutEffect(() => {
    if (!request) return;
    root.current?.focus({ preventScroll: true });
    root.current?.scrollIntoView({ block: "nearest" });
    useNotebook.setState({ focus: undefined });
  }, [request]);

  // Keys pressed in a picture or on a button are theirs.
  const modeOf = ({ target }: KeyboardEvent) => {
    if (target === root.current) return "command";
    return (target as Element).closest(".cell-editor") ? "edit" : undefined;
  };

  return (
    <section
      ref={root}
      className="notebook-cell"
      // As landmarks, the cells of several examples on one page would all have the same names.
      role={isFixed ? "group" : undefined}
      aria-label={`${cell.kind === "code" ? "Code" : "Text"} cell ${index + 1}`}
      data-cell-kind={cell.kind}
      data-cell-status={status}
      data-selected={isSelected || undefined}
      tabIndex={0}
      onFocus={({ currentTarget, relatedTarget }) => {
        hasLeftEditor.current = currentTarget.querySelector(".cell-editor")?.contains(relatedTarget) === true;
        useNotebook.setState({ selectedId: cell.id });
      }}
      // The run keys are taken before the editor sees them. Escape comes after, since it first closes its pop-ups.
      onKeyDownCapture={(event) => modeOf(event) && handleKey(event, cell, "both", isFixed)}
      onKeyDown={(event) => {
        const mode = modeOf(event);
        if (mode === "command" && event.key === "Tab" && !event.shiftKey && hasLeftEditor.current) skipEditor(event);
        else if (mode) handleKey(event, cell, mode, isFixed);
      }}
    >
      {children}
      {!isFixed && (
        <div className="cell-tools">
          {tools}
          <IconButton icon={ArrowUp} label="Move up" disabled={index === 0} onClick={() => moveCell(cell.id, -1)} />
          <IconButton icon={ArrowDown} label="Move down" disabled={isLast} onClick={() => moveCell(cell.id, 1)} />
          <IconButton
            icon={Plus}
            label="Add a cell below"
            onClick={() => insertCell(index + 1, { kind: "code", source: "" }, "edit")}
          />
          <IconButton icon={Trash2} label="Delete cell" onClick={() => deleteCell(cell.id)} />
        </div>
      )}
    </section>
  );
}
