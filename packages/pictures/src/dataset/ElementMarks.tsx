import type { SVGProps } from "react";
import { GridMarks } from "../shared/grid/GridMarks.tsx";
import type { Painter } from "../shared/grid/paint.ts";
import { grouped } from "../shared/words/text.ts";
import { ThumbnailMarks } from "../thumbnail/ThumbnailMarks.tsx";
import { thumbnailWords } from "../thumbnail/words.ts";
import type { ElementsLayout } from "./elements-layout.ts";
import { LINE_HEIGHT, type PieceLayout } from "./piece-layout.ts";
import type { ElementLine, ElementView, Piece } from "./schema.ts";

const FOLLOWED: Painter = () => ({ tone: 0, lit: true });
const DROPPED: Painter = () => ({ faint: true });
const DROPPED_AND_FOLLOWED: Painter = () => ({ tone: 0, lit: true, faint: true });

/** A line's values, for a screen reader. */
export function piecesText(pieces: readonly Piece[]): string {
  const texts = pieces.map(
    ({ grid, thumbnail, text }) =>
      (thumbnail && thumbnailWords(thumbnail)) ??
      text ??
      grid?.rows.flatMap(({ cells }) => cells.map((cell) => cell.text)),
  );
  return texts.map((text) => (Array.isArray(text) ? text.join(" ") || "empty" : text)).join("; ");
}

export function PieceMarks({ piece: { grid, thumbnail, note }, paint }: { piece: PieceLayout; paint?: Painter }) {
  return (
    <>
      {grid && <GridMarks layout={grid} paint={paint} />}
      {thumbnail && <ThumbnailMarks layout={thumbnail} />}
      {note && (
        <text className="ds-label" x={note.x} y={LINE_HEIGHT / 2}>
          {note.text}
        </text>
      )}
    </>
  );
}

interface Props {
  layout: ElementsLayout;
  followed: ReadonlySet<number>;
  /** Says which line this is, in front of its values. */
  placeOf(line: ElementLine, element: ElementView): string;
  lineProps(line: ElementLine, element: ElementView): SVGProps<SVGGElement>;
}

/** One stage's elements, inside any SVG. */
export function ElementMarks({ layout, followed, placeOf, lineProps }: Props) {
  const { indexRight, left } = layout;
  return (
    <>
      {layout.headings.map(({ x, text }) => (
        <text key={x} className="ds-label" x={x} y={9}>
          {text}
        </text>
      ))}
      {layout.elements.map(({ element, y, height, lines }) => (
        <g key={y} className="ds-element" data-followed={lines.some(({ line }) => followed.has(line.id)) || undefined}>
          <text className="ds-index" x={indexRight} y={y + (element.rows === null ? LINE_HEIGHT : height) / 2}>
            {element.dropped ? "✕" : grouped(element.index)}
          </text>
          {element.rows !== null && <path className="pic-bracket" d={`M${indexRight + 9} ${y}h-4v${height}h4`} />}
          {lines.map(({ line, y: top, height: tall, right, pieces }) => {
            const isFollowed = followed.has(line.id);
            const [plain, lit] = element.dropped ? [DROPPED, DROPPED_AND_FOLLOWED] : [undefined, FOLLOWED];
            return (
              <g
                key={line.id}
                className="ds-line"
                transform={`translate(0 ${top})`}
                data-followed={isFollowed || undefined}
                {...lineProps(line, element)}
              >
                <title>{`${placeOf(line, element)}${element.dropped ? ", dropped" : ""}: ${piecesText(line.pieces)}`}</title>
                <rect className="ds-reach" x={-1} y={-1} width={right + 3} height={tall + 2} rx={4} />
                <g className="ds-pieces">
                  {pieces.map((piece) => (
                    <g key={piece.x} transform={`translate(${piece.x} 0)`}>
                      {piece.isRagged && <rect className="pic-bar" x={-4} y={1} width={2.5} height={tall - 2} rx={1} />}
                      <PieceMarks piece={piece} paint={isFollowed ? lit : plain} />
                    </g>
                  ))}
                </g>
                {element.dropped && (
                  <text className="ds-note" x={right + 8} y={LINE_HEIGHT / 2}>
                    dropped
                  </text>
                )}
              </g>
            );
          })}
        </g>
      ))}
      {layout.notes.map(({ y, text }) => (
        <text key={y} className="ds-note" x={left + 1} y={y}>
          {text}
        </text>
      ))}
    </>
  );
}
