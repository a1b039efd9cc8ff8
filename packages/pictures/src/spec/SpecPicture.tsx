import { CellShape } from "../shared/grid/CellShape.tsx";
import { paintProps } from "../shared/grid/paint.ts";
import { Facts, Header } from "../shared/parts/Header.tsx";
import type { SizedProps } from "../shared/parts/props.ts";
import { useLanguage } from "../shared/parts/use-language.ts";
import type { Summary } from "../shared/view/fields.ts";
import { apiName, shapeText } from "../shared/words/spelling.ts";
import { count } from "../shared/words/text.ts";
import { layoutAxes } from "./axes-layout.ts";
import type { ShapeView, SpecView } from "./schema.ts";

interface AxesProps {
  dims: Summary["dims"];
  raggedRank?: number;
  markedAxis?: number;
  width: number;
}

/** A shape, axis by axis. An open size is dashed, and a ragged axis says so. */
export function Axes({ dims, raggedRank = 0, markedAxis, width }: AxesProps) {
  const language = useLanguage();
  if (dims === null || dims.length === 0) return null;
  const layout = layoutAxes(dims, raggedRank, width, language);
  const text = layout.boxes.map(({ axis, label, note }) => `axis ${axis}: ${label} ${note}`.trim()).join(", ");
  return (
    <svg className="pic-axes" width={layout.width} height={layout.height} role="img" aria-label={text}>
      {layout.boxes.map((box) => {
        const { axis, note } = box;
        const look = {
          tone: note === "ragged" ? 0 : undefined,
          faint: note === "any size",
          fault: axis === markedAxis,
        };
        return (
          <g key={axis} className="pic-cell" {...paintProps(look)}>
            <text className="pic-note" x={box.x + box.width / 2} y={box.y - 9}>
              axis {axis}
            </text>
            <CellShape box={box} label={box.label} />
            {note !== "" && (
              <text className="pic-note" x={box.x + box.width / 2} y={box.y + box.height + 10}>
                {note}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}

function rankText(dims: Summary["dims"]): string {
  if (dims === null) return "any number of axes";
  return dims.length === 0 ? "a scalar" : `rank ${dims.length}`;
}

export function SpecPicture({ view, name, width }: SizedProps<SpecView>) {
  const language = useLanguage();
  const { summary, raggedRank, facts, components } = view;
  const remark = view.symbolic ? "symbolic: a spec, but no values yet" : rankText(summary.dims);
  return (
    <>
      <Header name={name} type={summary.type} facts={<Facts of={summary} />} remark={remark} />
      <div className="pic-spec">
        <Axes dims={summary.dims} raggedRank={raggedRank} width={width} />
        {facts.length + components.length > 0 && (
          <dl className="pic-facts">
            {facts.map((fact) => (
              <div key={fact.name}>
                <dt>{apiName(fact.name, language)}</dt>
                <dd>{fact.text}</dd>
              </div>
            ))}
            {components.map((part) => (
              <div key={`${part.name} ${part.axis}`}>
                <dt>
                  {apiName(part.name, language)}
                  {part.axis !== undefined && raggedRank > 1 && `, axis ${part.axis}`}
                </dt>
                <dd>
                  <Facts of={part.summary} />
                </dd>
              </div>
            ))}
          </dl>
        )}
      </div>
    </>
  );
}

export function ShapePicture({ view: { dims }, name, width }: SizedProps<ShapeView>) {
  const language = useLanguage();
  const size = dims?.reduce<number>((product, each) => product * (each ?? Number.NaN), 1);
  const remark =
    size !== undefined && Number.isSafeInteger(size) ? `${rankText(dims)} · ${count(size, "value")}` : rankText(dims);
  return (
    <>
      <Header name={name} type="TensorShape" facts={<span>{shapeText(dims, language)}</span>} remark={remark} />
      <Axes dims={dims} width={width} />
    </>
  );
}
