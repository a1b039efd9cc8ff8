import type { Language } from "../shared/words/language.ts";
import { count, fitText, grouped, textWidth, widestText } from "../shared/words/text.ts";
import { LINE_HEIGHT, layoutPieces, leastRoomOf, NOTE_FONT, type PieceLayout } from "./piece-layout.ts";
import type { ElementLine, ElementView, SpecColumn } from "./schema.ts";
import { paddingText } from "./words.ts";

export interface LineBox {
  readonly line: ElementLine;
  readonly y: number;
  readonly height: number;
  /** Where its last cell ends. */
  readonly right: number;
  readonly pieces: readonly (PieceLayout & { readonly x: number; readonly isRagged: boolean })[];
}

export interface ElementBox {
  readonly element: ElementView;
  readonly y: number;
  readonly height: number;
  readonly lines: readonly LineBox[];
}

export interface ElementsLayout {
  readonly width: number;
  readonly height: number;
  /** Where indices end, and where the first cells begin. */
  readonly indexRight: number;
  readonly left: number;
  readonly headings: readonly { readonly x: number; readonly text: string }[];
  readonly elements: readonly ElementBox[];
  readonly notes: readonly { readonly y: number; readonly text: string }[];
}

export const HEADING_HEIGHT = 20;
const COLUMN_GAP = 10;
const LINE_GAP = 8;
const ROW_GAP = 2;
const NOTE_HEIGHT = 18;
const NARROWEST_COLUMN = 100;
/** Notes are set in the interface's font, which is narrower than the one that `textWidth` measures. */
const PROSE_SHARE = 0.88;
export const DROPPED_WIDTH = 56;

/** Narrow columns take what they need, and the wide ones share the rest. */
function fitColumns(columns: readonly SpecColumn[], lines: readonly ElementLine[], room: number, language: Language) {
  const piecesOf = (column: number) => lines.map((line) => line.pieces[column] ?? {});
  const layout = (column: number, width: number) => {
    const pieces = layoutPieces(piecesOf(column), width, language);
    const heading = Math.min(NARROWEST_COLUMN, textWidth(columns[column].name, NOTE_FONT));
    return { pieces, width: Math.max(heading, ...pieces.map((piece) => piece.width)) };
  };
  const fitted = columns.map((_, column) => layout(column, room));
  const order = [...fitted.keys()].sort((a, b) => fitted[a].width - fitted[b].width);
  let left = room - COLUMN_GAP * (columns.length - 1);
  for (const [done, column] of order.entries()) {
    const share = Math.max(NARROWEST_COLUMN, leastRoomOf(piecesOf(column), language), left / (order.length - done));
    if (fitted[column].width > share) fitted[column] = layout(column, share);
    left -= fitted[column].width;
  }
  return fitted;
}

function notesUnder({ rows, lines, cost }: ElementView): string[] {
  const hidden = (rows ?? 0) - lines.length;
  return [...(hidden > 0 ? [count(hidden, "more row")] : []), ...(cost ? [paddingText(cost)] : [])];
}

/** One stage's elements, top to bottom: a line for each, or a bracket of lines for a batch. `closing` goes last. */
export function layoutElements(
  columns: readonly SpecColumn[],
  views: readonly ElementView[],
  room: number,
  closing: string | undefined,
  language: Language,
): ElementsLayout {
  const indexRight = 2 + widestText(["0", ...views.map(({ index }) => grouped(index))], NOTE_FONT);
  const hasBars = views.some(({ rows }) => rows !== null) && columns.some(({ type }) => type.endsWith("ragged"));
  const left = indexRight + (views.some(({ rows }) => rows !== null) ? 14 : 9) + (hasBars ? 4 : 0);
  const allLines = views.flatMap(({ lines }) => lines);
  const fitted = fitColumns(columns, allLines, room - left, language);
  const starts = fitted.map((_, at) => fitted.slice(0, at).reduce((x, { width }) => x + width + COLUMN_GAP, left));
  const notes: { y: number; text: string }[] = [];
  let [y, lineNumber] = [HEADING_HEIGHT, 0];

  function addNote(text: string): void {
    notes.push({ y: y + NOTE_HEIGHT / 2, text });
    y += NOTE_HEIGHT;
  }

  function placeLine(line: ElementLine): LineBox {
    const pieces = fitted.slice(0, line.pieces.length).map(({ pieces: own }, at) => ({
      ...own[lineNumber],
      x: starts[at],
      isRagged: line.row !== null && columns[at].type.endsWith("ragged"),
    }));
    const height = Math.max(LINE_HEIGHT, ...pieces.map((piece) => piece.height));
    const box = { line, y, height, right: Math.max(left, ...pieces.map(({ x, width }) => x + width)), pieces };
    lineNumber++;
    y += height + (height > LINE_HEIGHT ? LINE_GAP : ROW_GAP);
    return box;
  }

  const elements = views.map((element): ElementBox => {
    if (element.skipped > 0) addNote(`⋮ ${grouped(element.skipped)} not shown`);
    const top = y;
    const lines = element.lines.map(placeLine);
    const last = lines.at(-1);
    y = last ? last.y + last.height : y;
    const height = y - top;
    notesUnder(element).forEach(addNote);
    y += LINE_GAP;
    return { element, y: top, height, lines };
  });
  if (closing) addNote(closing);

  const rights = elements.flatMap(({ element, lines }) =>
    lines.map(({ right }) => right + (element.dropped ? DROPPED_WIDTH : 0)),
  );
  const headings = (views.length > 0 ? columns : []).map(({ name }, at) => ({
    x: starts[at] + 1,
    text: fitText(name, fitted[at].width, NOTE_FONT),
  }));
  const width = Math.max(
    left,
    ...rights,
    ...headings.map(({ x, text }) => x + textWidth(text, NOTE_FONT)),
    ...notes.map(({ text }) => left + Math.ceil(textWidth(text, NOTE_FONT) * PROSE_SHARE)),
  );
  return { width, height: y, indexRight, left, headings, elements, notes };
}
