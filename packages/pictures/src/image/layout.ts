import { max } from "d3-array";
import { indexScale, indexTicks, TICK_FONT } from "../shared/parts/Axis.tsx";
import { textWidth } from "../shared/words/text.ts";
import type { DrawnImage, Tile } from "./schema.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** However small beside the others, an image keeps this share of their room. */
const SMALLEST_SHARE = 0.3;
const OPEN = { width: 520, height: 240 };
/** Eight pixels of this size have room for their values. */
const READABLE = 400;
const AXIS_HEIGHT = 20;
const MARGIN = 4;

export function longestSide(tiles: readonly Tile[]): number {
  return max(tiles, ({ drawn }) => drawn && Math.max(drawn.width, drawn.height)) ?? 1;
}

/** Images that stand together share a scale, at which the `longest` side takes `side` pixels. */
export function tileSize({ drawn }: Tile, side: number, longest: number): Size {
  if (drawn === undefined) return { width: side, height: side };
  const own = Math.max(drawn.width, drawn.height);
  const scale = side / Math.min(longest, own / SMALLEST_SHARE);
  const scaled = (length: number) => Math.max(2, Math.round(length * scale));
  return { width: scaled(drawn.width), height: scaled(drawn.height) };
}

/** One image with an axis of pixel numbers at its left and below it. */
export function layoutOpen({ region: { rows, columns }, height }: DrawnImage, room: number, isReadable: boolean) {
  const left = textWidth(String(height - 1), TICK_FONT) + 8;
  const across = Math.min(room - left - 3 * MARGIN, isReadable ? READABLE : OPEN.width);
  const fitting = Math.min(across / columns.size, (isReadable ? READABLE : OPEN.height) / rows.size, READABLE / 8);
  const scale = fitting > 4 ? Math.floor(fitting) : fitting;
  const [width, tall] = [columns, rows].map(({ size }) => Math.max(2, Math.round(size * scale)));
  const [x, y] = [indexScale(columns, left, width), indexScale(rows, MARGIN, tall)];
  return {
    box: { x: left, y: MARGIN, width, height: tall },
    x,
    y,
    columnTicks: indexTicks(x, 44),
    rowTicks: indexTicks(y, 44),
    width: left + width + 3 * MARGIN,
    height: MARGIN + tall + AXIS_HEIGHT,
  };
}
