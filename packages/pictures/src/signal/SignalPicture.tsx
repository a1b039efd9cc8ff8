import { quantize } from "d3-interpolate";
import { useMemo, useState } from "react";
import { Axis } from "../shared/parts/Axis.tsx";
import { Facts, Header } from "../shared/parts/Header.tsx";
import { Jump } from "../shared/parts/Jump.tsx";
import { hasMark, MarkSwatch } from "../shared/parts/MarksLayer.tsx";
import type { SizedProps } from "../shared/parts/props.ts";
import { useReadout } from "../shared/parts/reading.ts";
import { useLanguage } from "../shared/parts/use-language.ts";
import { type Place, Zoomable, ZoomButtons, type ZoomControl } from "../shared/parts/Zoomable.tsx";
import { MARKS } from "../shared/view/region.ts";
import { capitalized, shortNumber } from "../shared/words/text.ts";
import { Statistics } from "../statistics/Statistics.tsx";
import { type Heat, heatOf } from "./heat-scale.ts";
import { layoutSignal } from "./layout.ts";
import { HeatMarks, LineMarks } from "./PlotMarks.tsx";
import type { SignalRequest, SignalView } from "./schema.ts";
import { formText, pointedInSignal, poolingText } from "./words.ts";

/** An arrow key crosses what is shown in this many steps, or value by value. */
const STEPS_ACROSS = 32;
const MARK_NAMES = [
  [MARKS.below, "lower"],
  [MARKS.above, "higher"],
  [MARKS.nonfinite, "NaN or infinite"],
] as const;

function HeatLegend({ heat: { low, high, ramp, isLog, marks } }: { heat: Heat }) {
  return (
    <span className="pic-legend">
      {shortNumber(low)}
      <span className="pic-ramp" style={{ backgroundImage: `linear-gradient(to right, ${quantize(ramp, 9)})` }} />
      {shortNumber(high)}
      {isLog && ", logarithmic"}
      {MARK_NAMES.filter(([mark]) => hasMark(marks, mark)).map(([mark, name]) => (
        <span key={mark} className="pic-legend">
          <MarkSwatch mark={mark} /> {name}
        </span>
      ))}
    </span>
  );
}

export function SignalPicture({ view, name, expression, width, onRequest }: SizedProps<SignalView, SignalRequest>) {
  const { summary, plot, slice, zoom, pinned, statistics } = view;
  const { rows, columns } = plot.region;
  const layout = useMemo(() => layoutSignal(plot, width), [plot, width]);
  const heat = useMemo(() => (plot.form === "heat" ? heatOf(plot) : undefined), [plot]);
  const [hovered, setHovered] = useState<Place | null>(null);
  const pointed = hovered ?? pinned ?? null;
  const readout = useReadout(expression, pointedInSignal(view, pointed, useLanguage()));
  const control: ZoomControl = {
    zoom,
    centre: pinned ?? [rows.size >> 1, heat ? columns.size >> 1 : 0],
    go(place, level) {
      setHovered(null);
      onRequest({ focus: slice, pinned: place, zoom: level });
    },
  };
  function moved(steps: Place): Place {
    const [[row, column], [down, right]] = [control.centre, layout.turned(...steps)];
    return [row + down * Math.ceil(rows.size / STEPS_ACROSS), column + right * Math.ceil(columns.size / STEPS_ACROSS)];
  }
  const { box } = layout;
  return (
    <>
      <Header
        name={name}
        type={summary.type}
        facts={<Facts of={summary} />}
        remark={formText(view)}
        readout={readout}
      />
      <Zoomable
        {...control}
        label={capitalized(formText(view))}
        width={layout.width}
        height={layout.height}
        copier={readout.copier}
        placeAt={layout.placeAt}
        moved={moved}
        onHover={setHovered}
      >
        {heat ? <HeatMarks plot={plot} heat={heat} box={box} /> : <LineMarks lanes={layout.lanes} />}
        {layout.lanes.length > 1 &&
          layout.lanes.map((lane, line) => (
            <text key={line} className="pic-note" x={box.x + box.width + 6} y={lane.box.y + lane.box.height / 2}>
              {line}
            </text>
          ))}
        {layout.sideTicks.map((ticks, at) => (
          <Axis key={at} side="left" at={box.x} ticks={ticks} />
        ))}
        <Axis side="bottom" at={box.y + box.height} ticks={layout.bottomTicks} />
        {pointed && <rect className="signal-cursor" {...layout.boxAt(pointed)} />}
      </Zoomable>
      <div className="pic-rules signal-controls">
        <ZoomButtons {...control} />
        {slice.length > 0 && (
          <Jump unit="row" size={summary.dims?.[0] ?? 0} rank={slice.length} onJump={(focus) => onRequest({ focus })} />
        )}
        {heat && <HeatLegend heat={heat} />}
        {!heat && hasMark(plot.marks, MARKS.nonfinite) && (
          <span className="pic-legend">
            <i className="signal-swatch" /> NaN or infinite
          </span>
        )}
        <span className="pic-legend">{poolingText(view)}</span>
      </div>
      {statistics && <Statistics of={statistics} />}
    </>
  );
}
