import type { Cell, Grid } from "../view/grid.ts";
import type { Index } from "../view/paths.ts";
import { type Gap, isGap, withGaps } from "../view/window.ts";
import { count, fitText, grouped, textWidth, widestText } from "../words/text.ts";
import { CELL_GAP, CELL_PADDING, fitColumns, gapLabel, INDEX_FONT, SCALES, type Scale } from "./columns.ts";
import { allRows, type RowNode, treeOf } from "./tree.ts";

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface CellBox extends Box {
  readonly index: Index;
  /** Its position among the flat values, which is how an op's origins name a cell. */
  readonly item: number;
  readonly cell: Cell;
  readonly label: string;
}

/** A row's box spans its label and its contents. */
export interface RowBox extends Box {
  readonly index: Index;
  readonly size: number;
  readonly label: string;
  readonly edgeX: number;
  /** A row of a partition has a bar at its left edge, and a block of a dense tensor has a bracket. */
  readonly edge: "bar" | "bracket" | "none";
}

export interface GapBox extends Box {
  readonly hides: "rows" | "cells";
  readonly label: string;
  /** The middle of what it hides. */
  readonly index: Index;
}

export interface GridLayout {
  readonly root: RowNode;
  readonly rank: number;
  readonly scale: Scale;
  readonly width: number;
  readonly height: number;
  readonly rows: readonly RowBox[];
  readonly cells: readonly CellBox[];
  readonly gaps: readonly GapBox[];
  /** Where a row has nothing in it. */
  readonly empties: readonly (Box & { readonly index: Index; readonly label: string })[];
  /** Headings, where every line has the same columns. */
  readonly columns: readonly { readonly at: number; readonly x: number }[];
}

/** Outer axes beyond this many share the first gutter. */
const MOST_GUTTERS = 4;
const HEADING_HEIGHT = 16;
/** Room for the outline of a lit cell. */
const MARGIN = 1;

function rowLabel({ index, at }: RowNode, firstDepth: number): string {
  if (index.length > firstDepth) return String(at);
  return index.length > 4 ? `…${index.slice(-3)}` : String(index);
}

/** Where the rows of each depth start, and after them the cells. */
function gutterOffsets(rows: readonly RowNode[], { rank, raggedRank }: Grid, firstDepth: number, scale: Scale) {
  const offsets = new Array<number>(firstDepth + 1).fill(MARGIN);
  for (let depth = firstDepth; depth < rank; depth++) {
    const labels = rows.flatMap((row) =>
      Math.max(row.index.length, firstDepth) === depth ? rowLabel(row, firstDepth) : [],
    );
    const edge = depth <= raggedRank || depth < rank - 1 ? 6 : 0;
    offsets.push(offsets[depth] + edge + (scale.indexed && labels.length > 0 ? widestText(labels, INDEX_FONT) + 9 : 0));
  }
  return offsets;
}

/** Lays out a dense, ragged or sparse window: axis 0 runs down, and the last axis runs across. */
export function layoutGrid(grid: Grid, width: number, scale: Scale = SCALES.full): GridLayout {
  const { rank, raggedRank } = grid;
  const { cellHeight, lineGap, fontSize, indexed } = scale;
  const root = treeOf(grid);
  const nodes = allRows(root);
  const firstDepth = Math.max(1, rank - MOST_GUTTERS);
  const offsets = gutterOffsets(nodes.slice(1), grid, firstDepth, scale);
  const left = offsets[offsets.length - 1];
  const lines = nodes.filter(({ cells }) => cells.length > 0);
  const numbered = indexed && rank > 0 && raggedRank < rank - 1 + Number(rank === 1) && lines.length > 0;
  const columns = fitColumns(lines, { room: width - left - MARGIN, scale, numbered, focus: grid.focus[rank - 1] });
  const rows: RowBox[] = [];
  const cells: CellBox[] = [];
  const gaps: GapBox[] = [];
  const empties: GridLayout["empties"][number][] = [];
  const middleOf = (row: RowNode, gap: Gap) => [...row.index, gap.from + Math.floor(gap.hidden / 2)];
  const contentX = (row: RowNode) =>
    row === root ? MARGIN : (offsets[Math.max(row.index.length, firstDepth) + 1] ?? left);
  let y = numbered ? HEADING_HEIGHT : MARGIN;

  // Each of these moves `y` to the bottom of what it placed, and returns its right edge.
  function placeCells(row: RowNode): number {
    let x = left;
    for (const part of columns.partsOf(row)) {
      const box = { x, y, width: isGap(part) ? columns.gapWidth : columns.cellWidth, height: cellHeight };
      if (isGap(part)) gaps.push({ ...box, hides: "cells", label: gapLabel(part.hidden), index: middleOf(row, part) });
      else {
        const label = fontSize === 0 ? "" : fitText(part.label, box.width - 2 * CELL_PADDING, fontSize);
        cells.push({
          ...box,
          index: rank === 0 ? [] : [...row.index, part.at],
          item: row.start + part.at,
          cell: part,
          label,
        });
      }
      x += box.width + CELL_GAP;
    }
    y += cellHeight;
    return x - CELL_GAP;
  }

  function placeEmpty(row: RowNode): number {
    const label = fontSize === 0 ? "" : row === root && rank > 1 ? "no rows" : "empty";
    const box = { x: contentX(row), y, width: cellHeight + textWidth(label, fontSize), height: cellHeight };
    empties.push({ ...box, index: row.index, label });
    y += cellHeight;
    return box.x + box.width;
  }

  function placeGap(row: RowNode, gap: Gap): number {
    const axis = row.index.length;
    const label = axis === 0 ? count(gap.hidden, "more row") : `${grouped(gap.hidden)} more on axis ${axis}`;
    const x = offsets[Math.max(row.index.length + 1, firstDepth)] ?? left;
    const box = {
      x,
      y,
      width: 16 + textWidth(label, Math.min(fontSize, INDEX_FONT)),
      height: Math.min(cellHeight, 16),
    };
    gaps.push({ ...box, hides: "rows", label, index: middleOf(row, gap) });
    y += box.height;
    return x + box.width;
  }

  function placeRows(row: RowNode): number {
    const spacing = row.index.length < rank - 2 ? lineGap * 2 + 2 : raggedRank === 0 ? CELL_GAP : lineGap;
    const rights = withGaps(row.rows, row.size).map((part, position) => {
      if (position > 0) y += spacing;
      return isGap(part) ? placeGap(row, part) : place(part);
    });
    return Math.max(...rights);
  }

  function place(row: RowNode): number {
    const [top, order, depth] = [y, rows.length, row.index.length];
    const right = row.size === 0 ? placeEmpty(row) : depth >= rank - 1 ? placeCells(row) : placeRows(row);
    if (depth >= firstDepth || (depth > 0 && row.size === 0)) {
      const x = offsets[Math.max(depth, firstDepth)] ?? left;
      const edge = depth <= raggedRank ? "bar" : depth < rank - 1 ? "bracket" : "none";
      const label = indexed ? rowLabel(row, firstDepth) : "";
      const edgeX = contentX(row) - (edge === "none" ? 0 : 6);
      rows.splice(order, 0, {
        index: row.index,
        size: row.size,
        label,
        edge,
        edgeX,
        x,
        y: top,
        width: right - x,
        height: y - top,
      });
    }
    return right;
  }

  const right = place(root);
  const firstLine = numbered ? cells.filter((cell) => cell.y === cells[0].y) : [];
  const headings = firstLine.map(({ cell, x, width }) => ({ at: cell.at, x: x + width / 2 }));
  return {
    root,
    rank,
    scale,
    width: right + MARGIN,
    height: y + MARGIN,
    rows,
    cells,
    gaps,
    empties,
    columns: headings,
  };
}
