import type { Lengths } from "@rowsplit/core/internal";

export const MOST_BARS = 24;

/** Equal ranges of length, from the shortest to the longest. `height` is a share of the tallest bar. */
export function histogramBars({ min, max, histogram }: Lengths) {
  const step = Math.ceil((max - min + 1) / MOST_BARS);
  const barOf = (length: number): number => Math.floor((length - min) / step);
  const counts = new Array<number>(barOf(max) + 1).fill(0);
  for (const { from, to, count } of histogram) {
    // A wide bin is shared among the bars that it overlaps.
    const [first, last] = [Math.max(from, min), Math.min(to, max)];
    for (let bar = barOf(first); bar <= barOf(last); bar++) {
      const overlap = Math.min(last, min + (bar + 1) * step - 1) - Math.max(first, min + bar * step) + 1;
      counts[bar] += (count * overlap) / (last - first + 1);
    }
  }
  const bars = counts.map((count, bar) => {
    const [from, to] = [min + bar * step, Math.min(max, min + (bar + 1) * step - 1)];
    // The last range may be narrower, and must not look rarer for it.
    return { from, to, density: count / (to - from + 1) };
  });
  const tallest = Math.max(...bars.map(({ density }) => density));
  return bars.map(({ from, to, density }) => ({ from, to, height: density / tallest }));
}
