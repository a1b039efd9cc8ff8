/** Python's `start:stop:step`; null stands for a part left out. */
export interface Slice<Bound = number> {
  readonly start: Bound | null;
  readonly stop: Bound | null;
  readonly step: Bound | null;
}

const SLICE = /^\s*([-+]?\d+)?\s*:\s*([-+]?\d+)?\s*(?::\s*([-+]?\d+)?\s*)?$/;

/** Reads `"1:"`, `":-1"` or `"::2"`. Gives null for other text. */
export function parseSlice(text: string): Slice | null {
  const parts = SLICE.exec(text);
  if (parts === null) return null;
  const [start, stop, step] = parts.slice(1).map((part) => (part === undefined ? null : Number(part)));
  return { start, stop, step };
}

function clampBound(bound: number, length: number, backward: boolean): number {
  const position = bound < 0 ? bound + length : bound;
  return backward ? Math.min(Math.max(position, -1), length - 1) : Math.min(Math.max(position, 0), length);
}

/** The first position that `slice` takes from a row of this length. Expects a step other than 0. */
export function sliceStart({ start, step }: Slice, length: number): number {
  const backward = step !== null && step < 0;
  if (start === null) return backward ? length - 1 : 0;
  return clampBound(start, length, backward);
}

/** How many items `slice` takes from a row of this length. Expects a step other than 0. */
export function sliceLength(slice: Slice, length: number): number {
  const step = slice.step ?? 1;
  const end = step < 0 ? -1 : length;
  const stop = slice.stop === null ? end : clampBound(slice.stop, length, step < 0);
  return Math.max(0, Math.ceil((stop - sliceStart(slice, length)) / step));
}
