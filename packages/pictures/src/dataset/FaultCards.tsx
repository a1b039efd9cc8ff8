import { X } from "lucide-react";
import type { Painter } from "../shared/grid/paint.ts";
import { Group } from "../shared/parts/Group.tsx";
import { Stage } from "../shared/parts/Stage.tsx";
import { useLanguage } from "../shared/parts/use-language.ts";
import { shapeText } from "../shared/words/spelling.ts";
import { count, grouped } from "../shared/words/text.ts";
import { Places } from "./check/Places.tsx";
import { PieceMarks, piecesText } from "./ElementMarks.tsx";
import { layoutPieces, type PieceLayout } from "./piece-layout.ts";
import type { FaultElement, FaultRecord, Piece } from "./schema.ts";

/** The cells that one element lacks and the other has. */
const LACKING: Painter = (_, cell) => (cell?.state === "padding" ? { fault: true, faint: true } : {});

export function PieceFigure({ piece, layout, paint }: { piece: Piece; layout: PieceLayout; paint?: Painter }) {
  return (
    <svg width={layout.width} height={layout.height} role="img" aria-label={piecesText([piece])}>
      <PieceMarks piece={layout} paint={paint} />
    </svg>
  );
}

/** The shape has a column of its own here. */
const bare = (piece: Piece | undefined): Piece => ({ ...piece, dims: undefined });

function sizeText(elements: readonly FaultElement[], at: number, axis: number | undefined): string | undefined {
  const shapes = elements.map(({ leaves }) => leaves.find(({ atFault }) => atFault)?.dims);
  const dims = shapes[at];
  if (!dims) return undefined;
  if (axis === undefined) return elements.length > 1 ? `rank ${dims.length}` : undefined;
  const [size, first] = [dims[axis], shapes[0]?.[axis]];
  if (typeof size !== "number") return `axis ${axis}`;
  const excess = size - (first ?? size);
  const difference = excess === 0 ? "" : `, ${grouped(Math.abs(excess))} ${excess < 0 ? "short" : "longer"}`;
  return `axis ${axis}: size ${grouped(size)}${difference}`;
}

function titleOf({ index, row }: Omit<FaultElement, "leaves">): string {
  return row === undefined ? `Element ${grouped(index)}` : `Row ${grouped(row)} of element ${grouped(index)}`;
}

function Origin({ source, places = [] }: Pick<FaultElement, "source" | "places">) {
  if (places.length > 0) return <Places places={places} />;
  return source !== null && <span>from source element {grouped(source)}</span>;
}

function Features({ features, omitted }: FaultRecord) {
  return (
    <>
      <dl className="ds-features">
        {features.map(({ name, holds, preview, atFault }, at) => (
          <div key={at} data-fault={atFault || undefined}>
            <dt>
              {atFault && <X role="img" aria-label="At fault:" />} {name}
            </dt>
            <dd>{preview}</dd>
            <dd>{holds}</dd>
          </div>
        ))}
      </dl>
      {omitted > 0 && <p className="pic-hint">and {count(omitted, "more key")}</p>}
    </>
  );
}

interface Props {
  elements: readonly FaultElement[];
  axis: number | undefined;
  /** The width that one leaf's cells may take. */
  room: number;
}

/** The elements that an error is about. Of two, the first set the shape and the second broke it. */
export function FaultCards({ elements, axis, room }: Props) {
  const language = useLanguage();
  const pieces = (elements[0]?.leaves ?? []).map((_, leaf) =>
    elements.map(({ leaves, padded }) => bare((leaves[leaf]?.atFault && padded) || leaves[leaf]?.piece)),
  );
  const layouts = pieces.map((pair) => layoutPieces(pair, room, language));
  return elements.map(({ leaves, ...element }, at) => (
    <Group key={at} className="pic-card ds-clash" label={titleOf(element)}>
      <p className="ds-clash-title">
        <b>{titleOf(element)}</b> <Origin {...element} />{" "}
        {elements.length > 1 && <em data-fault={at > 0 || undefined}>{at === 0 ? "expected" : "≠ actual"}</em>}
      </p>
      {element.record ? (
        <Features {...element.record} />
      ) : (
        <Stage>
          <table>
            <tbody>
              {leaves.slice(0, pieces.length).map(({ name, dims, atFault }, leaf) => (
                <tr key={leaf} data-fault={atFault || undefined}>
                  {name !== "" && <th scope="row">{name}</th>}
                  <td>
                    <PieceFigure piece={pieces[leaf][at]} layout={layouts[leaf][at]} paint={LACKING} />
                    {atFault && <p className="ds-size">{sizeText(elements, at, axis)}</p>}
                  </td>
                  <td>{shapeText(dims, language)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Stage>
      )}
    </Group>
  ));
}
