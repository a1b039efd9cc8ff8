// The part of a large matrix or image that is drawn, and the zoom that chooses it.
import * as v from "valibot";
import { count } from "./fields.ts";

const spanSchema = v.object({ start: count, size: count });
export const regionSchema = v.object({ rows: spanSchema, columns: spanSchema });
export type Span = v.InferOutput<typeof spanSchema>;
export type Region = v.InferOutput<typeof regionSchema>;

/** 0 shows the whole, and at `deepest` each value can be read. */
export const zoomSchema = v.object({ level: count, deepest: count });
export type Zoom = v.InferOutput<typeof zoomSchema>;

/** What a drawn pixel or point may stand for beside ordinary values, as bits. */
export const MARKS = { below: 1, above: 2, nonfinite: 4, padding: 8 } as const;

const STEP = 4;

export function wholeRegion(rows: number, columns: number): Region {
  return { rows: { start: 0, size: rows }, columns: { start: 0, size: columns } };
}

export function clamped(wanted: number | undefined, most: number): number {
  return Math.max(0, Math.min(most, Math.trunc(wanted ?? 0) || 0));
}

/** The index in `span` that is nearest to `at`. */
export function within({ start, size }: Span, at: number): number {
  return start + clamped(at - start, size - 1);
}

/** Each level shows a quarter as much along an axis, down to `fewest` values. */
export function zoomInto(sizes: readonly number[], fewest: number, wanted = 0, centre: readonly number[] = []) {
  const longest = Math.max(...sizes);
  const deepest = longest <= fewest ? 0 : Math.max(1, Math.round(Math.log(longest / fewest) / Math.log(STEP)));
  const level = clamped(wanted, deepest);
  const reach = level === deepest ? fewest : Math.ceil(longest / STEP ** level);
  const spans = sizes.map((whole, axis): Span => {
    const size = Math.min(whole, reach);
    return { start: clamped((centre[axis] ?? whole / 2) - Math.floor(size / 2), whole - size), size };
  });
  return { zoom: { level, deepest }, spans };
}

/** Where the `at`th of `parts` nearly equal parts of a span starts. */
export function partStart({ start, size }: Span, parts: number, at: number): number {
  return start + Math.floor((at * size) / parts);
}

export function partMiddle(span: Span, parts: number, at: number): number {
  return (partStart(span, parts, at) + partStart(span, parts, at + 1)) >>> 1;
}
