// The cells of one leaf, on every line that shows it. They share one width, so that length reads as length.

import { CELL_GAP, type Scale } from "../shared/grid/columns.ts";
import { type GridLayout, layoutGrid } from "../shared/grid/layout.ts";
import type { Language } from "../shared/words/language.ts";
import { shapeText } from "../shared/words/spelling.ts";
import { fitText, textWidth, widestText } from "../shared/words/text.ts";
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

export interface PieceLayout {
  readonly grid?: GridLayout;
  /** A shape beside the cells, or words in their place. */
  readonly note?: { readonly x: number; readonly text: string };
  readonly width: number;
  readonly height: number;
}

function cellWidthOf(pieces: readonly Piece[], room: number): number {
  const rows = pieces.flatMap(({ grid }) => grid?.rows ?? []);
  const cells = rows.flatMap((row) => row.cells);
  const widest = (isNumber: boolean) =>
    CELL_INSET +
    widestText(
      cells.flatMap(({ label, number }) => ((number !== undefined) === isNumber ? label : [])),
      FONT,
    );
  const most = rows.every(({ cells: own }) => own.length <= 1) ? WIDEST_LONE_CELL : WIDEST_CELL;
  return Math.max(NARROWEST_CELL, widest(true), Math.min(widest(false), most, room - CELL_GAP));
}

function layoutPiece({ grid, text, dims }: Piece, cellWidth: number, room: number, language: Language): PieceLayout {
  if (!grid) {
    const words = fitText(text ?? "", room, NOTE_FONT);
    return { note: { x: 0, text: words }, width: textWidth(words, NOTE_FONT), height: LINE_HEIGHT };
  }
  const rows = grid.rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell) => ({ ...cell, label: fitText(cell.label, cellWidth - CELL_INSET, FONT) })),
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
  return pieces.map((piece) => layoutPiece(piece, cellWidth, room, language));
}
