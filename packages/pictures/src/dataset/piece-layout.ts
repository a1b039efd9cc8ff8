// The cells of one leaf, on every line that shows it. They share one width, so that length reads as length.

import { quantile } from "d3-array";
import { CELL_GAP, type Scale } from "../shared/grid/columns.ts";
import { type GridLayout, layoutGrid } from "../shared/grid/layout.ts";
import type { Language } from "../shared/words/language.ts";
import { shapeText } from "../shared/words/spelling.ts";
import { fitText, textWidth, widestText } from "../shared/words/text.ts";
import { layoutThumbnail, type ThumbnailLayout } from "../thumbnail/layout.ts";
import { labelFitter } from "./cell-labels.ts";
import type { Piece } from "./schema.ts";

export const LINE_HEIGHT = 26;
export const NOTE_FONT = 11;
const FONT = 12;
const CELL_INSET = 12;
const NARROWEST_CELL = 28;
/** Text in a row of several cells is cut to about ten characters, and a lone string to about twenty-six. */
const WIDEST_CELL = 84;
const WIDEST_LONE_CELL = 200;
const NOTE_GAP = 6;
/** However crowded its stage, a row keeps room for this many cells, counting the one that stands for the rest. */
const FEWEST_CELLS = 4;
const SHORT_WORD = CELL_INSET + textWidth("'short'", FONT);
const PHONE_ROOM = 320;
const NOTES_ROOM = 136;
const USUAL_SHARE = 0.8;

export interface PieceLayout {
  readonly grid?: GridLayout;
  readonly thumbnail?: ThumbnailLayout;
  /** A shape beside the cells, or words in their place. */
  readonly note?: { readonly x: number; readonly text: string };
  readonly width: number;
  readonly height: number;
}

/** How wide cells must be to print every label, and nearly every one. A number is never cut. */
function cellWidthsOf(pieces: readonly Piece[]) {
  const rows = pieces.flatMap(({ grid }) => grid?.rows ?? []);
  const cells = rows.flatMap((row) => row.cells);
  const longest = Math.max(1, ...rows.map((row) => row.cells.length));
  const widthAt = (share: number, isNumber: boolean) =>
    CELL_INSET +
    (quantile(cells, share, ({ label, number }) =>
      (number !== undefined) === isNumber ? textWidth(label, FONT) : undefined,
    ) ?? 0);
  const least = Math.max(NARROWEST_CELL, widthAt(1, true));
  const forText = (share: number) =>
    Math.max(least, Math.min(Math.ceil(widthAt(share, false)), longest > 1 ? WIDEST_CELL : WIDEST_LONE_CELL));
  const whole = forText(1);
  return { longest, least, whole, usual: Math.max(forText(USUAL_SHARE), Math.min(whole, SHORT_WORD)) };
}

/** One long word is cut, rather than let it hide the short ones beside it. */
function cellWidthOf(pieces: readonly Piece[], room: number): number {
  const { longest, least, whole, usual } = cellWidthsOf(pieces);
  const share = Math.floor(room / longest) - CELL_GAP;
  return Math.max(least, Math.min(whole, longest > 1 ? Math.max(usual, share) : share));
}

export function leastRoomOf(pieces: readonly Piece[], language: Language): number {
  const side = pieces.find(({ thumbnail }) => thumbnail)?.thumbnail?.side;
  if (side !== undefined) return side + NOTES_ROOM;
  const { longest, usual } = cellWidthsOf(pieces);
  const shape = widestText(
    pieces.flatMap(({ grid, dims }) => (grid && dims ? ` ${shapeText(dims, language)}` : [])),
    NOTE_FONT,
  );
  return longest > 1
    ? Math.min(PHONE_ROOM, Math.min(longest, FEWEST_CELLS) * (usual + CELL_GAP) + CELL_GAP + shape)
    : 0;
}

function layoutPiece(
  { grid, text, dims }: Piece,
  cellWidth: number,
  labelOf: ReturnType<typeof labelFitter>,
  room: number,
  language: Language,
): PieceLayout {
  if (!grid) {
    const words = fitText(text ?? "", room, NOTE_FONT);
    return { note: { x: 0, text: words }, width: textWidth(words, NOTE_FONT), height: LINE_HEIGHT };
  }
  const rows = grid.rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell) => ({ ...cell, label: labelOf(cell) })),
  }));
  const cellHeight = grid.rank > 1 ? 18 : LINE_HEIGHT - 2;
  const scale: Scale = {
    cellHeight,
    narrowest: cellWidth,
    roomy: cellWidth,
    lineGap: 2,
    fontSize: FONT,
    indexed: false,
  };
  const shape = dims ? shapeText(dims, language) : "";
  const noteWidth = shape === "" ? 0 : NOTE_GAP + textWidth(shape, NOTE_FONT);
  const layout = layoutGrid({ ...grid, rows }, room - noteWidth, scale);
  const note = shape === "" ? undefined : { x: layout.width + NOTE_GAP, text: shape };
  return { grid: layout, note, width: layout.width + noteWidth, height: Math.max(LINE_HEIGHT, layout.height) };
}

export function layoutPieces(pieces: readonly Piece[], room: number, language: Language): PieceLayout[] {
  const cellWidth = cellWidthOf(pieces, room);
  const cells = pieces.flatMap(({ grid }) => grid?.rows.flatMap((row) => row.cells) ?? []);
  const labelOf = labelFitter(cells, cellWidth - CELL_INSET, FONT);
  return pieces.map((piece) => {
    if (!piece.thumbnail) return layoutPiece(piece, cellWidth, labelOf, room, language);
    const heading = piece.dims ? shapeText(piece.dims, language) : undefined;
    const thumbnail = layoutThumbnail(piece.thumbnail, { room, heading, among: pieces });
    return { thumbnail, width: thumbnail.width, height: Math.max(LINE_HEIGHT, thumbnail.height) };
  });
}
