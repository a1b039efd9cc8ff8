import { hasMark } from "../shared/parts/MarksLayer.tsx";
import { MARKS } from "../shared/view/region.ts";
import { count, indexText, shortNumber } from "../shared/words/text.ts";
import { BOX_ORDERS, boxesNote } from "./boxes.ts";
import type { DrawnImage, ImageView, Tile, ValueRange } from "./schema.ts";

export const CHANNELS = ["", "grey", "grey and alpha", "RGB", "RGBA"];

export function drawnOf(tiles: readonly Tile[]): DrawnImage[] {
  return tiles.flatMap(({ drawn }) => drawn ?? []);
}

export function rangeText({ name, low, high }: ValueRange): string {
  return name === "stretched" ? `${shortNumber(low)} to ${shortNumber(high)}` : name;
}

/** "JPEG 480 × 640 RGB": the height comes first, as in the shape. */
export function sizeText({ encoding, height, width, channels }: DrawnImage): string {
  return `${encoding ?? ""} ${height} × ${width} ${CHANNELS[channels]}`.trim();
}

export function placeText({ index }: Tile): string {
  return index.length === 1 ? String(index[0]) : indexText(index);
}

/** Says in short what the stripes and checks say. */
export function marksText(images: readonly DrawnImage[], ending = ""): string {
  const has = (mark: number) => images.some(({ raster }) => hasMark(raster.marks, mark));
  const arrows = `${has(MARKS.below) ? "▼" : ""}${has(MARKS.above) ? "▲" : ""}`;
  return [arrows && arrows + ending, has(MARKS.nonfinite) && "NaN/∞"].filter(Boolean).join(" ");
}

export function tileWords({ drawn, problem, caption }: Tile): string {
  if (drawn === undefined) return `not drawn: ${problem}`;
  const has = (mark: number) => hasMark(drawn.raster.marks, mark);
  const boxes = boxesNote([drawn], BOX_ORDERS[0]);
  const parts = [
    sizeText(drawn),
    caption && `label ${caption}`,
    boxes?.warns && drawn.boxes?.total ? `${boxes.text} if read as ${BOX_ORDERS[0]}` : boxes?.text,
    drawn.raster.classes && "coloured by class",
    has(MARKS.padding) && "padded",
    has(MARKS.below | MARKS.above) && "some values out of range",
    has(MARKS.nonfinite) && "some values NaN or infinite",
  ];
  return parts.filter(Boolean).join(", ");
}

export function imagesText({ total, unit, tiles, open, axes, summary }: ImageView): string {
  const isRagged = summary.dims?.includes(null);
  const sizes = new Set(drawnOf(open ? [...tiles, open] : tiles).map(sizeText));
  // Only a dense tensor's images are known to be all alike.
  const isAlike = sizes.size === 1 && (total <= Math.max(1, tiles.length) || (axes !== "" && !isRagged));
  const parts = [total > 1 && count(total, unit), isAlike && [...sizes][0], axes === "chw" && "channels first"];
  return parts.filter(Boolean).join(", ");
}
