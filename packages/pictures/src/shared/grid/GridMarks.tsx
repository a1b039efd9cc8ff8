import type { SVGProps } from "react";
import type { Index } from "../view/paths.ts";
import { cellWords } from "../words/spoken.ts";
import { capitalized, count, rowText } from "../words/text.ts";
import { CellShape } from "./CellShape.tsx";
import type { GapBox, GridLayout, RowBox } from "./layout.ts";
import { type Painter, paintProps } from "./paint.ts";

export interface GridMarksProps {
  layout: GridLayout;
  paint?: Painter;
  /** An axis whose indices are drawn as being at fault. */
  markedAxis?: number;
  /** Adds handlers and roles to a row or a cell. */
  partProps?(index: Index, description: string): SVGProps<SVGGElement>;
  onGapClick?(index: Index): void;
}

const PLAIN: Painter = () => ({});

function RowEdge({ row: { edge, edgeX, y, height } }: { row: RowBox }) {
  if (edge === "bar") return <rect className="pic-bar" x={edgeX} y={y} width={2.5} height={height} rx={1} />;
  return edge === "bracket" && <path className="pic-bracket" d={`M${edgeX + 3} ${y}h-3v${height}h3`} />;
}

function GapShape({ gap: { hides, x, y, width, height, label }, labelled }: { gap: GapBox; labelled: boolean }) {
  const middle = y + height / 2;
  const across = hides === "cells" || !labelled;
  const dots = across
    ? `M${x + Math.min(width / 2, 7) - 3} ${middle}h0m3 0h0m3 0h0`
    : `M${x + 3} ${middle - 4}v0m0 4v0m0 4v0`;
  return (
    <>
      <rect x={x} y={y} width={width} height={height} rx={3} />
      {(hides === "rows" || !labelled) && <path className="pic-dots" d={dots} />}
      {labelled && (
        <text x={hides === "cells" ? x + width / 2 : x + 12} y={middle}>
          {label}
        </text>
      )}
    </>
  );
}

/** The one drawing of rows and cells: full size, compact or as a thumbnail, inside any SVG. */
export function GridMarks({ layout, paint = PLAIN, markedAxis, partProps, onGapClick }: GridMarksProps) {
  const { rank, scale } = layout;
  const unit = (index: Index) => (index.length === rank - 1 ? "value" : "row");
  return (
    <g className="pic-grid" fontSize={scale.fontSize}>
      {layout.columns.map(({ at, x }) => (
        <text key={at} className="pic-column" x={x} y={7} data-marked={markedAxis === rank - 1 || undefined}>
          {at}
        </text>
      ))}
      {layout.rows.map((row) => (
        <g
          key={String(row.index)}
          className="pic-row"
          data-index={String(row.index)}
          data-marked={markedAxis === row.index.length - 1 || undefined}
          {...paintProps(paint(row.index))}
          {...partProps?.(row.index, `${capitalized(rowText(row.index))}, ${count(row.size, unit(row.index))}`)}
        >
          <rect className="pic-reach" x={row.x} y={row.y} width={row.width} height={row.height} rx={3} />
          <RowEdge row={row} />
          {row.label !== "" && (
            <text x={row.edgeX - 7} y={row.y + scale.cellHeight / 2}>
              {row.label}
            </text>
          )}
        </g>
      ))}
      {layout.empties.map(({ index, x, y, height, label }) => (
        <g key={String(index)} className="pic-empty" {...paintProps(paint(index))}>
          <circle cx={x + height / 3} cy={y + height / 2} r={Math.min(4, height / 3)} />
          {label !== "" && (
            <text x={x + height / 3 + 11} y={y + height / 2}>
              {label}
            </text>
          )}
        </g>
      ))}
      {layout.cells.map((box) => {
        const { index, cell } = box;
        const look = paint(index, cell);
        return (
          <g
            key={String(index)}
            className="pic-cell"
            data-index={String(index)}
            {...paintProps(look)}
            {...partProps?.(index, cellWords(index, cell, box.label))}
          >
            <CellShape box={box} label={box.label} state={cell.state} outlier={Math.abs(look.heat ?? 0) > 1} />
          </g>
        );
      })}
      {layout.gaps.map((gap) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the arrow keys and the "Go to" field reach the same rows.
        <g
          key={String(gap.index)}
          className="pic-gap"
          data-hides={gap.hides}
          onClick={onGapClick && (() => onGapClick(gap.index))}
        >
          <GapShape gap={gap} labelled={scale.fontSize > 0} />
        </g>
      ))}
    </g>
  );
}
