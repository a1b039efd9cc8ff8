import { type ScaleLinear, scaleLinear } from "d3-scale";
import type { Span } from "../view/region.ts";
import { textWidth } from "../words/text.ts";

export interface Tick {
  readonly place: number;
  readonly text: string;
}

export const TICK_FONT = 10;

/** From an index to where its cell starts. */
export function indexScale({ start, size }: Span, from: number, length: number): ScaleLinear<number, number> {
  return scaleLinear([start, start + size], [from, from + length]);
}

/** Round indices, each at the middle of its cell, about `spacing` pixels apart or more. */
export function indexTicks(scale: ScaleLinear<number, number>, spacing: number): Tick[] {
  const [[start, end], [from, to]] = [scale.domain(), scale.range()];
  const apart = Math.max(spacing, textWidth(String(end), TICK_FONT) * 1.5 + 8);
  return scaleLinear([start, end - 1], [from, to])
    .ticks(Math.max(1, (to - from) / apart))
    .filter(Number.isInteger)
    .map((index) => ({ place: Math.round(scale(index + 0.5)), text: String(index) }));
}

/** `at` is the x of a left axis, or the y of a bottom one. */
export function Axis({ side, at, ticks }: { side: "left" | "bottom"; at: number; ticks: readonly Tick[] }) {
  return (
    <g className="pic-axis" data-side={side}>
      {ticks.map(({ place, text }) => (
        <g key={text} transform={side === "left" ? `translate(${at} ${place})` : `translate(${place} ${at})`}>
          {side === "left" ? <line x2={-3} /> : <line y2={3} />}
          <text x={side === "left" ? -5 : 0} y={side === "left" ? 0 : 11}>
            {text}
          </text>
        </g>
      ))}
    </g>
  );
}
