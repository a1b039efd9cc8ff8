import type { Cell } from "../view/grid.ts";
import { type Gap, isGap, narrow, withGaps } from "../view/window.ts";
import { grouped, textWidth, widestText } from "../words/text.ts";
import type { RowNode } from "./tree.ts";

/** The sizes of one way to draw a grid, in pixels. A `fontSize` of 0 prints no values. */
export interface Scale {
  readonly cellHeight: number;
  readonly narrowest: number;
  /** Cells grow to this width when there is room. */
  readonly roomy: number;
  readonly lineGap: number;
  readonly fontSize: number;
  readonly indexed: boolean;
}

export const SCALES = {
  full: { cellHeight: 26, narrowest: 24, roomy: 46, lineGap: 4, fontSize: 12, indexed: true },
  compact: { cellHeight: 22, narrowest: 22, roomy: 34, lineGap: 3, fontSize: 11, indexed: false },
  thumbnail: { cellHeight: 7, narrowest: 7, roomy: 14, lineGap: 2, fontSize: 0, indexed: false },
} satisfies Record<string, Scale>;

export const CELL_GAP = 2;
export const CELL_PADDING = 4;
export const INDEX_FONT = 11;
export const COLUMN_FONT = 10;
/** A string may be cut to this many characters to make room for more cells. A number is never cut. */
const SHORTEST_STRING = "x".repeat(9);
const USUAL_SHARE = 0.9;

export function gapLabel(hidden: number): string {
  return `+${grouped(hidden)}`;
}

export interface Columns {
  readonly cellWidth: number;
  readonly gapWidth: number;
  partsOf(line: RowNode): (Cell | Gap)[];
}

function cellWidthFor(lines: readonly RowNode[], room: number, scale: Scale, numbered: boolean): number {
  const cells = lines.flatMap((line) => line.cells);
  const longest = Math.max(1, ...lines.map(({ size }) => size));
  const share = Math.floor((room + CELL_GAP) / longest) - CELL_GAP;
  const padded = (texts: string[]) => widestText(texts, scale.fontSize) + 2 * CELL_PADDING;
  const whole = scale.fontSize === 0 ? 0 : padded(cells.map(({ label }) => label));
  const numbers = padded(cells.flatMap(({ label, number }) => (number === undefined ? [] : label)));
  // One long word must not widen every cell.
  const byLength = cells.map(({ label }) => label).sort((a, b) => a.length - b.length);
  const usual = Math.min(
    padded(byLength.slice(0, Math.ceil(byLength.length * USUAL_SHARE))),
    padded([SHORTEST_STRING]),
  );
  const least = Math.min(whole, Math.max(numbers, usual));
  const heading = numbered ? textWidth(String(longest - 1), COLUMN_FONT) + CELL_PADDING : 0;
  return Math.max(scale.narrowest, least, heading, Math.min(share, Math.max(scale.roomy, whole + CELL_PADDING)));
}

/** Gives all cells one width, and keeps as many of each line as fit into `room`. */
export function fitColumns(
  lines: readonly RowNode[],
  { room, scale, numbered, focus }: { room: number; scale: Scale; numbered: boolean; focus: number | undefined },
): Columns {
  const cellWidth = cellWidthFor(lines, room, scale, numbered);
  const longest = Math.max(0, ...lines.map(({ size }) => size));
  const labelWidth = scale.fontSize === 0 ? 0 : textWidth(gapLabel(longest), COLUMN_FONT) + 2 * CELL_PADDING;
  // At least a cell wide, so that a cut row never looks shorter than a whole one.
  const gapWidth = Math.max(cellWidth, labelWidth);
  const widthOf = (parts: (Cell | Gap)[]) =>
    parts.reduce((sum, part) => sum + (isGap(part) ? gapWidth : cellWidth) + CELL_GAP, -CELL_GAP);
  function partsOf({ cells, size }: RowNode): (Cell | Gap)[] {
    for (let budget = cells.length; ; budget--) {
      const parts = withGaps(narrow(cells, size, budget, focus), size);
      if (budget <= 1 || widthOf(parts) <= room) return parts;
    }
  }
  return { cellWidth, gapWidth, partsOf };
}
