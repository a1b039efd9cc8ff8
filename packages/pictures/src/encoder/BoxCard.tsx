import type { ReactNode } from "react";
import { CellShape } from "../shared/grid/CellShape.tsx";
import { type Paint, paintProps } from "../shared/grid/paint.ts";
import { useLanguage } from "../shared/parts/use-language.ts";
import { apiName, shapeText } from "../shared/words/spelling.ts";
import { count, indexText, widestText } from "../shared/words/text.ts";
import { type CutsLayout, layoutCuts } from "./cuts-layout.ts";
import { InsetGrid } from "./InsetGrid.tsx";
import type { BoxView } from "./schema.ts";

/** The box's walls and padding on both sides, and the gap after a name. */
const BOX_CHROME = 30;
const NAME_FONT = 11;

function Cuts({ layout: { cells, ticks, labelY, width, height } }: { layout: CutsLayout }) {
  const spoken = `values ${cells.map(({ cell }) => cell.text).join(", ")}; splits ${ticks.map(({ label }) => label).join(", ")}`;
  return (
    <svg className="enc-cuts" width={width} height={height} role="img" aria-label={spoken}>
      {cells.map(({ cell, box }) => (
        <g key={cell.at} className="pic-cell">
          {cell.text !== cell.label && <title>{cell.text}</title>}
          <CellShape box={box} label={cell.label} state={cell.state} />
        </g>
      ))}
      {ticks.map(({ x, label }) => (
        <g key={x} className="enc-tick">
          <path d={`M${x} 0V${labelY - 8}`} />
          <text x={x} y={labelY}>
            {label}
          </text>
        </g>
      ))}
    </svg>
  );
}

interface Props {
  box: BoxView;
  width: number;
  look?: Paint;
  /** Stands at the end of the box's first line. */
  tag?: ReactNode;
  children?: ReactNode;
}

/** One box, open on the tensors that it stores. */
export function BoxCard({ box: { index, summary, parts, omittedParts }, width, look = {}, tag, children }: Props) {
  const language = useLanguage();
  const layered = parts.filter(({ axis }) => axis !== undefined).length > 1;
  const names = parts.map(({ name, axis }) =>
    layered && axis !== undefined ? `splits ${axis}` : apiName(name, language),
  );
  const room = width - BOX_CHROME - widestText(names, NAME_FONT);
  const cuts = parts[1]?.axis === undefined ? null : layoutCuts(parts[0].inset.grid, parts[1].inset.grid, room);
  const holds = `${summary.type} ${summary.dtype} ${shapeText(summary.dims, language)}`;
  const place = index.length === 0 ? "" : indexText(index);
  return (
    <fieldset className="enc-box" aria-label={`${`Box ${place}`.trim()}: ${holds}`} {...paintProps(look)}>
      <p className="enc-line">
        {place && <b>{place}</b>} <span>{holds}</span> {tag}
      </p>
      <div className="enc-stored">
        {cuts && (
          <div>
            <span className="enc-cut-names" aria-hidden="true">
              <span>{names[0]}</span> <span>{names[1]}</span>
            </span>
            <Cuts layout={cuts} />
          </div>
        )}
        {parts.map(
          ({ inset }, at) =>
            (cuts === null || at > 1) && (
              <div key={inset.id}>
                <span>{names[at]}</span>
                <InsetGrid inset={inset} label={names[at]} width={room} />
              </div>
            ),
        )}
      </div>
      {omittedParts > 0 && (
        <p className="pic-hint">and the splits of {count(omittedParts, "outer axis", "outer axes")}</p>
      )}
      {children}
    </fieldset>
  );
}

interface MoreProps {
  gap: { from: number; hidden: number };
  onShow(position: number): void;
}

export function MoreBoxes({ gap: { from, hidden }, onShow }: MoreProps) {
  return (
    <button type="button" className="enc-more" onClick={() => onShow(from + Math.floor(hidden / 2))}>
      {count(hidden, "more box", "more boxes")}
    </button>
  );
}
