import { type Numbers, shortNumber } from "@rowsplit/core/internal";
import { max, min, rollups, sum } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { Size } from "../image/layout.ts";

const MOST_BARS = 32;
/** One odd value among millions must still show. */
const LEAST_HEIGHT = 1.5;

/** Several sets on one scale. A bar's height is its share of its own set. Expects a finite value in each. */
export function layoutHistogram(sets: readonly Numbers[], { width, height }: Size) {
  const [least = 0, most = 0] = [min(sets, (set) => set.min), max(sets, (set) => set.max)];
  const isWhole = sets.every(({ whole }) => whole);
  // A bar is a whole number of bins, so that none is split.
  let step = Math.max(isWhole ? 1 : 0, least === most ? Math.abs(least) / 4 : 0, ...sets.map((set) => set.step));
  while ((most - least) / step >= MOST_BARS) step *= 2;
  const startOf = (value: number): number => Math.floor(value / step) * step;
  const x = scaleLinear([startOf(least), startOf(most) + step], [0, width]);
  const shares = sets.map(({ histogram, finite }) =>
    rollups(
      histogram,
      (bins) => sum(bins, ({ count }) => count),
      ({ from }) => startOf(from),
    ).map(([from, count]) => ({ from, count, share: count / finite })),
  );
  const y = scaleLinear([0, max(shares.flat(), ({ share }) => share) ?? 1], [0, height]);
  const rangeText = (from: number): string =>
    isWhole && step === 1 ? shortNumber(from) : `${shortNumber(from)} to ${shortNumber(from + step - Number(isWhole))}`;
  const layers = shares.map((bars) =>
    bars.map(({ from, count, share }) => {
      const tall = Math.max(LEAST_HEIGHT, y(share));
      const box = { x: x(from), y: height - tall, width: Math.max(1, x(from + step) - x(from) - 1), height: tall };
      return { box, count, range: rangeText(from) };
    }),
  );
  const format = x.tickFormat(3, Math.max(-least, most) >= 1e5 ? "~s" : "~r");
  const ticks = x.ticks(3).filter((value) => !isWhole || (Number.isInteger(value) && value <= most));
  return { layers, ticks: ticks.map((value) => ({ place: x(value + (isWhole ? 0.5 : 0)), text: format(value) })) };
}
