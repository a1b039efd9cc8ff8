import type { ShapeView, SpecView, Summary } from "@rowsplit/notebook";
import { CellShape } from "../grid/CellShape.tsx";
import { paintProps } from "../grid/paint.ts";
import { factsOf, Header } from "../parts/Header.tsx";
import type { SizedProps } from "../props.ts";
import { apiName, shapeText } from "../spelling.ts";
import { count } from "../text.ts";
import { layoutAxes } from "./axes-layout.ts";

interface AxesProps {
  dims: Summary["dims"];
  raggedRank?: number;
  markedAxis?: number;
  width: number;
}

/** A shape, axis by axis. An open size is dashed, and a ragged axis says so. */
export function Axes({ dims, raggedRank = 0, markedAxis, width }: AxesProps) {
  if (dims === null || dims.length === 0) return null;
  const layout = layoutAxes(dims, raggedRank, width);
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
  const { summary, raggedRank, facts, components } = view;
  const remark = view.symbolic ? "symbolic: a spec, but no values yet" : rankText(summary.dims);
  return (
    <>
      <Header name={name} type={summary.type} facts={factsOf(summary)} remark={remark} />
      <div className="pic-spec">
        <Axes dims={summary.dims} raggedRank={raggedRank} width={width} />
        {facts.length + components.length > 0 && (
          <dl className="pic-facts">
            {facts.map((fact) => (
              <div key={fact.name}>
                <dt>{apiName(fact.name)}</dt>
                <dd>{fact.text}</dd>
              </div>
            ))}
            {components.map((part) => (
              <div key={`${part.name} ${part.axis}`}>
                <dt>
                  {apiName(part.name)}
                  {part.axis !== undefined && raggedRank > 1 && `, axis ${part.axis}`}
                </dt>
                <dd>{factsOf(part.summary)}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
    </>
  );
}

export function ShapePicture({ view: { dims }, name, width }: SizedProps<ShapeView>) {
  const size = dims?.reduce<number>((product, each) => product * (each ?? Number.NaN), 1);
  const remark =
    size !== undefined && Number.isSafeInteger(size) ? `${rankText(dims)} · ${count(size, "value")}` : rankText(dims);
  return (
    <>
      <Header name={name} type="TensorShape" facts={<span>{shapeText(dims)}</span>} remark={remark} />
      <Axes dims={dims} width={width} />
    </>
  );
}
