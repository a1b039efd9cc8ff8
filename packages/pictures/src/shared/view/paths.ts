import type { Path } from "./request.ts";

/** A row or a cell of a tensor, from axis 0 down. */
export type Index = readonly number[];

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((step, at) => step === path[at]);
}

export function samePath(a: Path | null, b: Path | null): boolean {
  return a !== null && b !== null && a.length === b.length && startsWith(a, b);
}

/** Whether one of the two lies inside the other. */
export function overlaps(a: Path, b: Path): boolean {
  return startsWith(a, b) || startsWith(b, a);
}
