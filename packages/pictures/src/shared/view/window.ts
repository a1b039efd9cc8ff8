/** Lower comes first: the focus, then both ends, then the neighbours of the focus or, without one, of the ends. */
function priority(at: number, size: number, focus: number | undefined): number {
  const fromEnds = Math.min(at, size - 1 - at + 0.5);
  if (focus === undefined) return fromEnds;
  if (at === focus) return -1;
  return fromEnds < 1 ? fromEnds : Math.min(Math.abs(at - focus - 0.25) + 1, fromEnds * 4);
}

/**
 * Of `items`, which are in order and part of a list of `size`, the `budget` most worth showing.
 * The page narrows the worker's window with this too. The window moves only when it would hide `focus`,
 * so it holds still while the reader looks around in it.
 */
export function narrow<Item extends { readonly at: number }>(
  items: readonly Item[],
  size: number,
  budget: number,
  focus?: number,
): Item[] {
  if (items.length <= budget) return [...items];
  const best = (centre: number | undefined) =>
    items
      .toSorted((a, b) => priority(a.at, size, centre) - priority(b.at, size, centre))
      .slice(0, budget)
      .sort((a, b) => a.at - b.at);
  const ends = best(undefined);
  const holdsFocus = (list: readonly Item[]) => list.some(({ at }) => at === focus);
  return holdsFocus(ends) || !holdsFocus(items) ? ends : best(focus);
}

/** The positions to show of a list of `size`: all of them, or both ends and the part around `focus`. */
export function windowOf(size: number, budget: number, focus?: number): number[] {
  const near = new Set<number>();
  for (let step = 0; step < Math.min(budget, size); step++) {
    near.add(step).add(size - 1 - step);
    if (focus !== undefined) near.add(focus - step).add(focus + step);
  }
  const candidates = [...near]
    .filter((at) => at >= 0 && at < size)
    .sort((a, b) => a - b)
    .map((at) => ({ at }));
  return narrow(candidates, size, budget, focus).map(({ at }) => at);
}

/** A run of positions that a window leaves out. */
export interface Gap {
  readonly from: number;
  readonly hidden: number;
}

/** The items of a window, with a gap wherever it skips some. */
export function withGaps<Item extends { readonly at: number }>(items: readonly Item[], size: number): (Item | Gap)[] {
  const parts: (Item | Gap)[] = [];
  let next = 0;
  for (const item of items) {
    if (item.at > next) parts.push({ from: next, hidden: item.at - next });
    parts.push(item);
    next = item.at + 1;
  }
  if (next < size) parts.push({ from: next, hidden: size - next });
  return parts;
}

export function isGap(part: object): part is Gap {
  return "hidden" in part;
}
