import type { PathStep } from "../errors/diagnosis.ts";
import { InvalidArgumentError, RowsplitError } from "../errors/errors.ts";
import { count, pathText } from "../errors/words.ts";
import type { Dim } from "../values/tensor-shape.ts";

/** How one element differs from element 0: in its size along `axis`, or in its rank when there is no axis. */
export interface Clash {
  readonly element: number;
  readonly axis?: number;
  readonly expected: number;
  readonly actual: number;
}

/** Compares the ranks, and the sizes from axis `from` on. */
export function clashOf(first: readonly Dim[], other: readonly Dim[], element: number, from = 0): Clash | null {
  if (first.length !== other.length) return { element, expected: first.length, actual: other.length };
  for (let axis = from; axis < first.length; axis++) {
    if (first[axis] !== other[axis]) {
      return { element, axis, expected: first[axis] as number, actual: other[axis] as number };
    }
  }
  return null;
}

/** "along axis 0, element 2 has size 3 and element 0 has 1", with another noun for "element" if need be. */
export function clashText({ element, axis, expected, actual }: Clash, noun = "element"): string {
  return axis === undefined
    ? `${noun} ${element} has ${count(actual, "axis", "axes")} and ${noun} 0 has ${expected}`
    : `along axis ${axis}, ${noun} ${element} has size ${actual} and ${noun} 0 has ${expected}`;
}

export function cannotBatch(clash: Clash, path: readonly PathStep[] = []): InvalidArgumentError {
  const where = path.length === 0 ? "" : ` at ${pathText(path)}`;
  const { element, axis, expected, actual } = clash;
  return new InvalidArgumentError(`Cannot batch these${where}: ${clashText(clash)}.`, {
    code: "cannot-batch",
    ...(path.length > 0 && { path }),
    ...(axis !== undefined && { axis }),
    element,
    expected,
    actual,
    fix:
      axis === undefined
        ? "Give every element the same rank, for example with `tf.reshape`."
        : "Pad the elements to one shape, or make that axis ragged.",
  });
}

/** The clash behind an error of `cannotBatch`, or null for any other error. */
export function clashIn(error: unknown): (Clash & { readonly path?: readonly PathStep[] }) | null {
  return error instanceof RowsplitError && error.diagnosis.code === "cannot-batch" ? (error.diagnosis as Clash) : null;
}
