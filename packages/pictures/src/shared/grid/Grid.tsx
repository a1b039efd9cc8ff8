import { useId } from "react";
import { Jump } from "../parts/Jump.tsx";
import type { Pointed } from "../parts/reading.ts";
import { type Copier, pictureKeys } from "../parts/use-copy.ts";
import { type Index, samePath } from "../view/paths.ts";
import type { Language } from "../words/language.ts";
import { indexAccess } from "../words/spelling.ts";
import { count } from "../words/text.ts";
import { GridMarks, type GridMarksProps } from "./GridMarks.tsx";
import { moveInGrid } from "./moves.ts";
import type { Painter } from "./paint.ts";
import { cellAt, rowAsText, rowAt } from "./tree.ts";
import type { GridControl } from "./use-grid.ts";

/** A grid that is only looked at, or that mirrors another. A screen reader gets its values as nested lists. */
export function StillGrid({ label, ...marks }: GridMarksProps & { label: string }) {
  const { width, height, root } = marks.layout;
  return (
    <svg width={width} height={height} role="img" aria-label={`${label}: ${rowAsText(root, (cell) => cell.text)}`}>
      <GridMarks {...marks} />
    </svg>
  );
}

interface Props {
  control: GridControl;
  label: string;
  paint: Painter;
  copier: Copier;
}

/** A grid that is one tab stop, with the arrow keys moving inside it. */
export function Grid({ control, label, paint, copier }: Props) {
  const { layout, pointed, pinned, hover, select } = control;
  const id = useId();
  const idOf = (index: Index) => `${id}${index.join("-")}`;
  if (layout.root.size === 0) return <StillGrid layout={layout} label={label} />;

  function valuesOf(index: Index): string | undefined {
    const row = index.length === layout.rank - 1 ? rowAt(layout.root, index) : undefined;
    return row && rowAsText(row, (cell) => cell.text);
  }

  function move(key: string): boolean {
    const next = moveInGrid(layout.root, layout.rank, pinned ?? pointed, key);
    if (next) select(next);
    return next !== undefined;
  }

  return (
    <div
      className="pic-stage"
      role="listbox"
      tabIndex={0}
      aria-label={`${label}. Arrow keys move between rows and cells.`}
      aria-activedescendant={pointed ? idOf(pointed) : undefined}
      onKeyDown={pictureKeys(copier, pinned && (() => select(null)), move)}
      onFocus={({ target }) => pointed || (target.matches(":focus-visible") && hover(layout.rank === 0 ? [] : [0]))}
      onBlur={() => hover(null)}
    >
      <svg width={layout.width} height={layout.height} role="presentation">
        <GridMarks
          layout={layout}
          paint={paint}
          onGapClick={select}
          partProps={(index, description) => ({
            id: idOf(index),
            role: "option",
            "aria-label": description,
            "aria-description": valuesOf(index),
            "aria-selected": samePath(index, pinned),
            ...control.mouseProps(index),
          })}
        />
      </svg>
    </div>
  );
}

/** Appears only when the grid hides something. */
export function GridJump({ control: { layout, select } }: { control: GridControl }) {
  const { root, rank, gaps } = layout;
  return gaps.length > 0 && <Jump unit={rank === 1 ? "index" : "row"} size={root.size} rank={rank} onJump={select} />;
}

/** The pointed-at row or cell of a dense or ragged tensor, for the header. */
export function pointedInTensor({ layout: { root, rank }, pointed }: GridControl, language: Language): Pointed | null {
  if (pointed === null) return null;
  const size = count(rowAt(root, pointed)?.size ?? 0, pointed.length === rank - 1 ? "value" : "row");
  return {
    access: indexAccess(pointed, language),
    detail: pointed.length === rank ? `= ${cellAt(root, pointed)?.text}` : size,
  };
}
