// Small charts of what a whole file holds.
import "./statistics.css";
import { type Numbers, numbersText, type TagSummary } from "@rowsplit/core/internal";
import { extent } from "d3-array";
import { scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import { Axis } from "../shared/parts/Axis.tsx";
import { count } from "../shared/words/text.ts";
import { layoutHistogram } from "./histogram.ts";

const PLOT = { width: 200, height: 56 };
/** Room for the labels of the axis. */
const [SIDE, BELOW] = [10, 20];

/** A second set is drawn as an outline over the first. */
export function Histogram({ sets }: { sets: readonly Numbers[] }) {
  const { layers, ticks } = layoutHistogram(sets, PLOT);
  const label = `Histogram: ${sets.map(numbersText).join("; against ")}`;
  return (
    <svg
      className="pic-chart"
      width={PLOT.width + 2 * SIDE}
      height={PLOT.height + BELOW + 1}
      role="img"
      aria-label={label}
    >
      <g transform={`translate(${SIDE} 1)`}>
        {layers.map((bars, set) => (
          <g key={set} className="chart-bars" data-set={set}>
            {bars.map((bar) => (
              <rect key={bar.box.x} {...bar.box}>
                <title>{`${bar.range}: ${count(bar.count, "value")}`}</title>
              </rect>
            ))}
          </g>
        ))}
        <line className="chart-base" x2={PLOT.width} y1={PLOT.height + 0.5} y2={PLOT.height + 0.5} />
        <Axis side="bottom" at={PLOT.height} ticks={ticks} />
      </g>
    </svg>
  );
}

const TREND = { width: 160, height: 28 };

/** A logged scalar against its steps. */
export function Trend({ tag: { tag, points } }: { tag: TagSummary }) {
  const scale = (axis: 0 | 1, range: number[]) =>
    scaleLinear(extent(points, (point) => point[axis]) as number[], range);
  const [x, y] = [scale(0, [3, TREND.width - 3]), scale(1, [TREND.height - 3, 3])];
  const path = line<(typeof points)[number]>(
    ([step]) => x(step),
    ([, value]) => y(value),
  ).digits(1);
  const [step, value] = points[points.length - 1];
  return (
    <svg className="pic-chart" {...TREND} role="img" aria-label={`${tag} against its steps`}>
      <path className="chart-line" d={path(points) ?? ""} />
      <circle className="chart-end" cx={x(step)} cy={y(value)} r={2} />
    </svg>
  );
}
