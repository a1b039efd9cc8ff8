import { CellShape } from "../shared/grid/CellShape.tsx";
import { type Painter, paintProps } from "../shared/grid/paint.ts";
import type { GridControl } from "../shared/grid/use-grid.ts";
import { useLanguage } from "../shared/parts/use-language.ts";
import type { Index } from "../shared/view/paths.ts";
import type { Language } from "../shared/words/language.ts";
import { apiName } from "../shared/words/spelling.ts";
import type { Encoding } from "./encodings.ts";
import { BRACKET_DROP, type Layer, PILL_HEIGHT, spanLabel } from "./layer-layout.ts";
import type { StorageLayout } from "./storage-layout.ts";

interface Props {
  layout: StorageLayout;
  encoding: Encoding;
  /** What the top strip holds. */
  valuesName: string;
  paint: Painter;
  mouseProps: GridControl["mouseProps"];
}

type LayerProps = Pick<Props, "encoding" | "paint" | "mouseProps"> & {
  layer: Layer;
  innermost: boolean;
  only: boolean;
};

/** An entry between two rows is plain until one of them is lit. */
function sharedPaint(rows: readonly Index[], paint: Painter) {
  const lit = rows.map((index) => paint(index)).find((look) => look.lit);
  return paintProps({ tone: lit?.tone, lit: lit?.lit });
}

function LayerMarks({ layer, encoding, paint, mouseProps, innermost, only }: LayerProps) {
  const language = useLanguage();
  const { y, partition } = layer;
  // The other encodings put their numbers where an empty row's ring would go.
  const numbersEdges = encoding !== "rowLengths" && encoding !== "valueRowids";
  const notes = [...(only ? [] : [`axis ${partition.axis}`]), ...(partition.uniform ? ["uniform"] : [])];
  return (
    <g className="pic-layer" data-axis={partition.axis}>
      <text className="pic-strip-name" y={y}>
        {apiName(encoding, language)}
      </text>
      {notes.map((note, line) => (
        <text key={note} className="pic-note" y={y + 15 + line * 13}>
          {note}
        </text>
      ))}
      {layer.spans.map((span) => {
        const { row, from, to } = span;
        const look = paint(row.index);
        return (
          <g key={row.item} className="pic-span" data-item={row.item} {...paintProps(look)} {...mouseProps(row.index)}>
            <rect className="pic-reach" x={from} y={y - 14} width={to - from} height={54} />
            <path d={`M${from + 3} ${y + BRACKET_DROP - 5}v5H${to - 3}v-5`} />
            {row.size === 0 && numbersEdges && <circle cx={(from + to) / 2} cy={y} r={3.5} />}
            <text x={(from + to) / 2} y={y + BRACKET_DROP + 11}>
              {spanLabel(span, look.lit === true, innermost ? "value" : "row")}
            </text>
          </g>
        );
      })}
      {(encoding === "valueRowids" ? [] : layer.skips).map((x) => (
        <path key={x} className="pic-dots" d={`M${x - 4} ${y}h0m4 0h0m4 0h0`} />
      ))}
      {layer.pills.map(({ key, x, width, value, rows }) => (
        <g key={key} className="pic-pill" data-key={key} {...sharedPaint(rows, paint)}>
          <rect x={x - width / 2} y={y - PILL_HEIGHT / 2} width={width} height={PILL_HEIGHT} rx={PILL_HEIGHT / 2} />
          <text x={x} y={y}>
            {value}
          </text>
        </g>
      ))}
    </g>
  );
}

function storageText(
  { values, layers }: StorageLayout,
  encoding: Encoding,
  valuesName: string,
  language: Language,
): string {
  const strips = layers.map(
    ({ partition, pills }) =>
      `${apiName(encoding, language)} of axis ${partition.axis}: ${pills.map(({ value }) => value).join(", ")}`,
  );
  return [`${valuesName} shown: ${values.map(({ label }) => label).join(", ")}`, ...strips].join(". ");
}

/** How the rows are stored: the flat values, cut by one layer for each partition. */
export function Storage({ layout, valuesName, ...shared }: Props) {
  const language = useLanguage();
  const { paint, mouseProps, encoding } = shared;
  const { width, height, layers } = layout;
  return (
    <svg
      className="pic-storage"
      width={width}
      height={height}
      role="img"
      aria-label={storageText(layout, encoding, valuesName, language)}
    >
      <text className="pic-strip-name" y={layout.valuesY}>
        {valuesName}
      </text>
      {layers.flatMap(({ partition, lines }) =>
        lines.map(({ key, path, rows }) => (
          <path
            key={`${partition.axis} ${key}`}
            className="pic-cut"
            data-axis={partition.axis}
            data-key={key}
            d={path}
            {...sharedPaint(rows, paint)}
          />
        )),
      )}
      {layout.values.map((value) => (
        <g
          key={value.at}
          className="pic-cell"
          data-index={String(value.index)}
          {...paintProps(paint(value.index))}
          {...mouseProps(value.index)}
        >
          <text className="pic-column" x={value.x + value.width / 2} y={7}>
            {value.at}
          </text>
          <CellShape box={value} label={value.label} />
        </g>
      ))}
      {layout.gaps.map(({ x, width }) => (
        <path key={x} className="pic-dots" d={`M${x + width / 2 - 4} ${layout.valuesY}h0m4 0h0m4 0h0`} />
      ))}
      {layers.map((layer, at) => (
        <LayerMarks
          key={layer.partition.axis}
          layer={layer}
          innermost={at === 0}
          only={layers.length === 1}
          {...shared}
        />
      ))}
    </svg>
  );
}
