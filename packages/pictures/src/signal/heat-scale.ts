import { quantileSorted } from "d3-array";
import { scaleLinear, scaleLog } from "d3-scale";
import { interpolateRdBu, interpolateViridis } from "d3-scale-chromatic";
import { MARKS } from "../shared/view/region.ts";
import type { Plot } from "./schema.ts";

/** A value this many times as far out as nearly all the others would leave them all one colour. */
const OUTLYING = 4;
/** Positive values that spread this widely, as a spectrogram's do, are coloured by their logarithm. */
const LOG_SPREAD = 100;
const LOG_DECADES = 6;

/** Values that reach this share as far on their other side of zero have zero as their middle. */
const BALANCED = 0.5;

/** The least, a low, the middle, a high and the greatest of the finite values. */
function quantilesOf(values: Float64Array): number[] {
  const sorted = [...values.filter(Number.isFinite).sort()];
  return [0, 0.01, 0.5, 0.99, 1].map((share) => quantileSorted(sorted, share) ?? 0);
}

/** Diverges for data around zero, and is sequential otherwise. `share` places a value from 0 to 1 on `ramp`. */
export function heatOf({ least, most, marks }: Plot) {
  const [[, below], [, , middle, above]] = [quantilesOf(least), quantilesOf(most)];
  const isSigned = below < 0 && Math.min(-below, above) >= BALANCED * Math.max(-below, above);
  const centre = isSigned ? 0 : middle;
  // A bucket shows whichever of its values stands out more.
  const values = most.map((value, at) => {
    if (value < least[at] || marks[at] === MARKS.padding) return Number.NaN;
    return least[at] < 0 && centre - least[at] > value - centre ? least[at] : value;
  });
  const [lowest, usualLow, median, usualHigh, highest] = quantilesOf(values);
  const isLog = lowest >= 0 && median > 0 && highest > LOG_SPREAD * median;
  const spread = isLog ? 0 : OUTLYING * (usualHigh - usualLow);
  let low = spread > 0 && lowest < usualHigh - spread ? usualLow : lowest;
  let high = spread > 0 && highest > usualLow + spread ? usualHigh : highest;
  if (isSigned) [low, high] = [Math.min(low, -high), Math.max(high, -low)];
  if (isLog) low = Math.max(lowest, highest / 10 ** LOG_DECADES);
  const share = (isLog ? scaleLog() : scaleLinear()).domain([low, high]).clamp(true);
  const outliers = marks.map(
    (mark, at) => mark || (values[at] > high ? MARKS.above : values[at] < low && !isLog ? MARKS.below : 0),
  );
  return { values, low, high, isLog, share, ramp: isSigned ? interpolateRdBu : interpolateViridis, marks: outliers };
}

export type Heat = ReturnType<typeof heatOf>;
