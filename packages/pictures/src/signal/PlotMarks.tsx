import "./signal.css";
import { quantize } from "d3-interpolate";
import { memo, useMemo } from "react";
import { hatch } from "../shared/grid/CellShape.tsx";
import type { Box } from "../shared/grid/layout.ts";
import { hasMark, MarksLayer } from "../shared/parts/MarksLayer.tsx";
import { colourOf, layerUrl } from "../shared/parts/png-url.ts";
import { MARKS } from "../shared/view/region.ts";
import type { Heat } from "./heat-scale.ts";
import type { layoutLines } from "./lines-layout.ts";
import type { Plot } from "./schema.ts";

const SHADES = 128;

export const LineMarks = memo(function LineMarks({ lanes }: { lanes: ReturnType<typeof layoutLines> }) {
  return lanes.map(({ box, path, dots, zero, nonfinite, padding }) => (
    <g key={box.y}>
      <rect className="signal-lane" {...box} />
      {zero !== undefined && <line className="signal-zero" x1={box.x} x2={box.x + box.width} y1={zero} y2={zero} />}
      {padding.map((run) => (
        <path key={run.x} className="pic-hatch" d={hatch(run)} />
      ))}
      <path className="signal-line" d={path} />
      {dots.map((dot) => (
        <circle key={dot.cx} className="signal-line" r={2} {...dot} />
      ))}
      {nonfinite.map((run) => (
        <rect key={run.x} className="signal-nonfinite" {...run} />
      ))}
    </g>
  ));
});

export function HeatMarks({ plot: { rows, columns }, heat, box }: { plot: Plot; heat: Heat; box: Box }) {
  const url = useMemo(() => {
    const shades = quantize(heat.ramp, SHADES).map(colourOf);
    const shadeOf = (value: number) => shades[Math.round(heat.share(value) * (SHADES - 1))];
    return layerUrl(columns, rows, (x, y) => shadeOf(heat.values[y * columns + x]));
  }, [heat, rows, columns]);
  return (
    <>
      {hasMark(heat.marks, MARKS.padding) && <path className="pic-hatch" d={hatch(box)} />}
      <image className="pic-pixels" href={url} {...box} preserveAspectRatio="none" />
      {hasMark(heat.marks, ~MARKS.padding) && <MarksLayer marks={heat.marks} columns={columns} box={box} />}
      <rect className="pic-frame" {...box} />
    </>
  );
}
