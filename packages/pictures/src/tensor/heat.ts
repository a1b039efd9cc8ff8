import { extent, max } from "d3-array";
import { scaleLinear } from "d3-scale";

export interface HeatScale {
  readonly low: number;
  readonly high: number;
  /** Whether some value lies beyond `low` or `high`. */
  readonly clipped: boolean;
  /** From 0 to 1, or from -1 for signed data. An outlier lies beyond. */
  heatOf(value: number): number;
}

/** Fewer values than this are read faster than a legend. */
const FEWEST_VALUES = 9;
const DEVIATIONS = 3;

/** Diverges around zero for signed data, and is sequential otherwise. Null when colour would say nothing. */
export function heatScale(values: readonly number[]): HeatScale | null {
  const [least = 0, most = 0] = extent(values);
  if (values.length < FEWEST_VALUES || least === most) return null;
  const origin = Math.max(least, 0);
  const distances = values.map((value) => Math.abs(value - origin));
  const farthest = Math.max(...distances);
  // Scaled first, since the squares of very large numbers overflow.
  const deviation = farthest * (Math.hypot(...distances.map((each) => each / farthest)) / Math.sqrt(values.length));
  const reach = max(distances.filter((each) => each <= DEVIATIONS * deviation)) || farthest;
  return {
    low: least < 0 ? -reach : origin,
    high: origin + reach,
    clipped: reach < farthest,
    heatOf: scaleLinear([origin, origin + reach], [0, 1]),
  };
}
