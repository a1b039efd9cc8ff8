import type { Slice } from "../kernels/rows/slice-rows.ts";

export { type Slice, sliceLength, sliceStart } from "../kernels/rows/slice-rows.ts";

const SLICE = /^\s*([-+]?\d+)?\s*:\s*([-+]?\d+)?\s*(?::\s*([-+]?\d+)?\s*)?$/;

/** Reads `"1:"`, `":-1"` or `"::2"`. Gives null for other text. */
export function parseSlice(text: string): Slice | null {
  const parts = SLICE.exec(text);
  if (parts === null) return null;
  const [start, stop, step] = parts.slice(1).map((part) => (part === undefined ? null : Number(part)));
  return { start, stop, step };
}
