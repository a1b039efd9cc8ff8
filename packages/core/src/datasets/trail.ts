import { keepsRows } from "./row-keeping.ts";
import type { Trail } from "./stage.ts";

/** One element that went into another. */
export interface Link {
  readonly from: Trail;
  /** Which row of the earlier element was used; null for all of it. */
  readonly part: number | null;
  /** Which row of the batch or window it became; null when it went into the whole. */
  readonly row: number | null;
}

/** The rows of a window that an element of an inner dataset was made from, with the row of it that each became. */
function heldRows(trail: Trail, part: number | null): { held: Trail; row: number | null }[] {
  if (trail.stage.role === "held") return [{ held: trail, row: null }];
  return linksOf(trail, part).flatMap((link) =>
    heldRows(link.from, link.part).map(({ held, row }) => ({ held, row: part === null ? (link.row ?? row) : null })),
  );
}

/** A stage that runs an inner dataset was given either one element of windows, or the members of one group. */
function linksThrough({ from, stage }: Trail, inner: Trail): Link[] {
  const reached = new Map(heldRows(inner, null).map(({ held, row }) => [`${held.index} ${row}`, { held, row }]));
  const isGroup = stage.name === "groupByWindow";
  return [...reached.values()].map(({ held, row }) =>
    isGroup ? { from: held.from[0], part: null, row } : { from: from[0], part: held.index, row },
  );
}

/** What an element was made from; given `part`, what that row of it was made from. */
export function linksOf(trail: Trail, part: number | null = null): Link[] {
  const { from, parts, inner, stage } = trail;
  const through = inner === undefined ? [] : linksThrough(trail, inner);
  const stacks = stage.role === "stacks";
  const links =
    through.length > 0
      ? through
      : from.map((earlier, at) => ({ from: earlier, part: parts?.[at] ?? null, row: stacks ? at : null }));
  if (part === null) return links;
  if (links.some(({ row }) => row !== null)) return links.filter(({ row }) => row === part);
  return keepsRows(stage) ? links.map((link) => ({ ...link, part: link.part ?? part })) : links;
}

/**
 * The index of the source element that an element comes from; the first, where there are several. Null for one row of a
 * batch that a function may have rearranged.
 */
export function sourceIndexOf(trail: Trail): number | null {
  let link: Link = { from: trail, part: null, row: null };
  let isRowLost = false;
  while (link.from.from.length > 0) {
    if (isRowLost && link.from.stage.role === "stacks") return null;
    isRowLost ||= link.part !== null && !keepsRows(link.from.stage);
    link = linksOf(link.from, link.part)[0] ?? linksOf(link.from)[0];
  }
  return link.from.index;
}

/** Whether an element is a batch, each of whose rows is known to be one element of an earlier stage. */
export function hasKnownRows({ stage, from, parts, inner }: Trail): boolean {
  if (inner !== undefined) return hasKnownRows(inner);
  if (stage.role === "stacks") return stage.name !== "window";
  return parts === undefined && keepsRows(stage) && from.some(hasKnownRows);
}

/** The rows of an element's batch that a check has put in for bad ones, numbered as they were when it was stacked. */
export function fillersOf({ fillers, stage, from, parts, inner }: Trail): ReadonlySet<number> {
  if (fillers !== undefined || stage.role === "stacks" || parts !== undefined) return fillers ?? new Set();
  return new Set((inner ? [inner] : from).flatMap((earlier) => [...fillersOf(earlier)]));
}
