import { BOX_ORDERS } from "../image/boxes.ts";
import { longestSide, tileSize } from "../image/layout.ts";
import type { Box } from "../shared/grid/layout.ts";
import { grouped, textWidth, widestText } from "../shared/words/text.ts";
import type { Thumbnail } from "./schema.ts";
import { notesOn, tilesIn } from "./words.ts";

export interface ThumbnailLayout {
  readonly thumbnail: Thumbnail;
  /** Of the tiles that fit, or of the plot. */
  readonly boxes: readonly Box[];
  /** Counts the images that are left out. */
  readonly more?: { readonly x: number; readonly text: string };
  /** Where the notes start; left out where they are not wanted. `heading` goes above them. */
  readonly notes?: { readonly x: number; readonly y: number; readonly heading?: string };
  readonly width: number;
  readonly height: number;
}

export interface ThumbnailOptions {
  readonly room: number;
  /** Those that it is compared with, so that their sizes can be. */
  readonly among?: readonly { readonly thumbnail?: Thumbnail }[];
  readonly heading?: string;
  readonly hasNotes?: boolean;
}

export const NOTE_LINE = 14;
const FONT = 11;
const GAP = 6;
const MARGIN = 2;

function boxesOf(thumbnail: Thumbnail, { room, among }: ThumbnailOptions): Box[] {
  const { side } = thumbnail;
  if (thumbnail.kind === "plot") {
    const { form, columns } = thumbnail.plot;
    const height = form === "heat" ? side : Math.min(side, Math.max(side / 2, 14 * columns));
    return [{ x: MARGIN, y: MARGIN, width: Math.min(room - 2 * MARGIN, form === "heat" ? side : 2 * side), height }];
  }
  const longest = longestSide(among ? tilesIn(among) : thumbnail.tiles);
  const boxes: Box[] = [];
  for (const tile of thumbnail.tiles) {
    const last = boxes.at(-1);
    const box = { x: last ? last.x + last.width + GAP : MARGIN, y: MARGIN, ...tileSize(tile, side, longest) };
    if (last && box.x + box.width + textWidth(`+${grouped(thumbnail.total)}`, FONT) > room) break;
    boxes.push(box);
  }
  return boxes;
}

/** The notes stand at the right where there is room, and otherwise below. */
export function layoutThumbnail(thumbnail: Thumbnail, options: ThumbnailOptions): ThumbnailLayout {
  const { room, heading, hasNotes = true } = options;
  const boxes = boxesOf(thumbnail, options);
  const hidden = thumbnail.kind === "images" ? thumbnail.total - boxes.length : 0;
  const right = Math.max(...boxes.map(({ x, width }) => x + width)) + MARGIN;
  const more = hidden > 0 ? { x: right + MARGIN, text: `+${grouped(hidden)}` } : undefined;
  const width = more ? more.x + textWidth(more.text, FONT) : right;
  const height = Math.max(...boxes.map((box) => box.height)) + 2 * MARGIN;
  if (!hasNotes) return { thumbnail, boxes, more, width, height };
  // The reader may change the order of the boxes, which must move nothing.
  const orders = tilesIn([{ thumbnail }]).some(({ drawn }) => drawn?.boxes) ? BOX_ORDERS : BOX_ORDERS.slice(0, 1);
  const lines = orders.map((order) => [
    ...(heading ? [heading] : []),
    ...notesOn(thumbnail, order).map(({ text }) => text),
  ]);
  const [notesWidth, notesHeight] = [widestText(lines.flat(), FONT), lines[0].length * NOTE_LINE];
  const [x, y] = width + GAP + notesWidth <= room ? [width + GAP, MARGIN] : [MARGIN, height + MARGIN];
  const size = { width: Math.max(width, x + notesWidth), height: Math.max(height, y + notesHeight) };
  return { thumbnail, boxes, more, notes: { x, y, heading }, ...size };
}
