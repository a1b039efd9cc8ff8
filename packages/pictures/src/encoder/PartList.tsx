import type { ReactNode } from "react";
import { type Paint, type Painter, paintProps } from "../shared/grid/paint.ts";
import { useLanguage } from "../shared/parts/use-language.ts";
import { isGap, withGaps } from "../shared/view/window.ts";
import { count } from "../shared/words/text.ts";
import { BoxCard, MoreBoxes } from "./BoxCard.tsx";
import { InsetGrid } from "./InsetGrid.tsx";
import type { ValuePart, ValueParts, ValuePiece } from "./schema.ts";
import { useEnclosingFrame } from "./use-frame.ts";
import { partName, summaryText } from "./words.ts";

/** Room beside a row of a batch for its number and its tag. */
const ROW_LABELS = 74;
const SCALAR_ROOM = 120;

interface PieceProps {
  piece: ValuePiece;
  label: string;
  width: number;
  look?: Paint | Painter;
  access?: string;
  tag?: ReactNode;
}

export function Piece({ piece: { inset, boxes }, tag, ...grid }: PieceProps) {
  const { moveWindow } = useEnclosingFrame();
  if (inset) return <InsetGrid inset={inset} {...grid} />;
  if (!boxes) return null;
  if (boxes.size === 0) return <p className="pic-hint">no boxes</p>;
  return (
    <div className="enc-boxes" style={{ maxWidth: grid.width }}>
      {withGaps(boxes.shown, boxes.size).map((box) =>
        isGap(box) ? (
          <MoreBoxes key={`after ${box.from}`} gap={box} onShow={(at) => moveWindow(boxes.id, [at])} />
        ) : (
          <BoxCard key={box.at} box={box} width={grid.width} tag={tag} />
        ),
      )}
    </div>
  );
}

/** How the row of a batch that stands for one sample is drawn. */
export type RowSource = (row: number, piece: ValuePiece) => { look: Paint; tag: string };

function BatchRows({
  part,
  label,
  width,
  source,
}: {
  part: ValuePart;
  label: string;
  width: number;
  source: RowSource;
}) {
  return part.pieces.map((piece, row) => {
    const { look, tag } = source(row, piece);
    const tagged = <span className="enc-tag">{tag}</span>;
    const props = { piece, label: `${label}, row ${row}`, look };
    return (
      <div key={row} className="enc-row" {...paintProps(look)}>
        {piece.boxes ? (
          <Piece {...props} width={width} tag={tagged} />
        ) : (
          <>
            <span className="enc-row-number">{row}</span>
            <Piece {...props} width={width - ROW_LABELS} />
            {tagged}
          </>
        )}
      </div>
    );
  });
}

interface Props {
  parts: ValueParts;
  /** Names a part that has no path. */
  label: string;
  width: number;
  look?: Paint | ((part: ValuePart) => Painter);
  source?: RowSource;
  /** Takes the place of a part's dtype and shape. */
  describe?(part: ValuePart): ReactNode;
}

/** Fields or components in a narrow card: a line for each, with its cells below, or beside it for a scalar. */
export function PartList({ parts, label, width, look, source, describe }: Props) {
  const language = useLanguage();
  return (
    <>
      {parts.shown.map((part, at) => {
        if (part.role === "group" && parts.shown[at + 1]?.path.length > part.path.length) return null;
        const [name, [piece]] = [partName(part.path, language), part.pieces];
        const isScalar = !part.bySample && piece?.inset?.grid.rank === 0;
        const cells = piece && (
          <Piece
            piece={piece}
            label={name || label}
            width={isScalar ? Math.min(width, SCALAR_ROOM) : width}
            look={typeof look === "function" ? look(part) : look}
          />
        );
        return (
          <div key={at} className="enc-part" data-scalar={isScalar || undefined}>
            <p className="enc-line">
              {name && <b>{name}</b>}{" "}
              <span>{describe?.(part) ?? (part.summary ? summaryText(part.summary, language) : part.text)}</span>
            </p>
            {part.bySample && source ? (
              <BatchRows part={part} label={name || label} width={width} source={source} />
            ) : (
              cells
            )}
          </div>
        );
      })}
      {parts.shown.length === 0 && <p className="pic-hint">nothing</p>}
      {parts.omitted > 0 && <p className="pic-hint">and {count(parts.omitted, "other")}</p>}
    </>
  );
}
