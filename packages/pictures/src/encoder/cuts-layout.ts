import { CELL_GAP, CELL_PADDING } from "../shared/grid/columns.ts";
import type { Cell, Grid } from "../shared/view/grid.ts";
import { textWidth, widestText } from "../shared/words/text.ts";

const FONT = 12;
const SPLIT_FONT = 11;
const CELL_HEIGHT = 24;
const [NARROWEST, ROOMY] = [20, 30];
/** From the top of the cells to the middle of the splits' labels. */
const SPLITS_Y = 45;

function wholeVector({ rank, rows: [{ cells, size }] }: Grid): readonly Cell[] | null {
  return rank === 1 && cells.length === size ? cells : null;
}

/**
 * Flat values with their splits written at the boundaries that they name. An empty row repeats its split.
 * Null unless all of both can be printed in `room`; the two are then drawn as separate windowed lists.
 */
export function layoutCuts(values: Grid, splits: Grid, room: number) {
  const [cells, bounds] = [wholeVector(values), wholeVector(splits)];
  if (cells === null || bounds === null || cells.length === 0 || bounds.length === 0) return null;
  const boundaries = [...new Set(bounds.map(({ number = 0 }) => number))].map((at) => ({
    at,
    label: bounds.flatMap(({ number, label }) => (number === at ? label : [])).join(","),
  }));
  const halfLabel = (label: string) => Math.ceil(textWidth(label, SPLIT_FONT) / 2);
  const [left, right] = [boundaries[0], boundaries[boundaries.length - 1]].map(({ label }) => halfLabel(label) + 1);
  const needed = Math.max(
    NARROWEST,
    widestText(
      cells.map(({ label }) => label),
      FONT,
    ) +
      2 * CELL_PADDING,
  );
  const pitch = Math.min(Math.max(ROOMY, needed) + CELL_GAP, Math.floor((room - left - right) / cells.length));
  const ticks = boundaries.map(({ at, label }) => ({ x: left + at * pitch, label }));
  const crowded = ticks.some(
    ({ x, label }, at) => at > 0 && x - ticks[at - 1].x < halfLabel(label) + halfLabel(ticks[at - 1].label) + 4,
  );
  if (pitch - CELL_GAP < needed || crowded) return null;
  return {
    cells: cells.map((cell) => ({
      cell,
      box: { x: left + cell.at * pitch + CELL_GAP / 2, y: 2, width: pitch - CELL_GAP, height: CELL_HEIGHT },
    })),
    ticks,
    labelY: SPLITS_Y,
    width: left + cells.length * pitch + right,
    height: SPLITS_Y + 8,
  };
}

export type CutsLayout = NonNullable<ReturnType<typeof layoutCuts>>;
