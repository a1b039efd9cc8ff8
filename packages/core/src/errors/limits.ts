import { RecursionError, ResourceExhaustedError } from "./errors.ts";
import { grouped } from "./words.ts";

/** The most values, or rows along one axis, that a tensor may have: 1 GiB of 8-byte numbers. */
export const MAX_ELEMENTS = 2 ** 27;
export const MAX_STRING_BYTES = 2 ** 30;
/** The most that `toList()` builds, since JavaScript arrays cost far more than typed ones. */
export const MAX_LIST_ITEMS = 2 ** 25;
/** The most tensors that one op returns. */
export const MAX_RESULTS = 2 ** 20;
/** The deepest nest and the highest rank. TensorFlow stops at the same rank. */
export const MAX_DEPTH = 254;

/** Call before allocating. Returns `size`. */
export function checkSize(size: number, unit = "values", limit = MAX_ELEMENTS): number {
  if (size <= limit) return size;
  throw new ResourceExhaustedError(`This needs ${grouped(size)} ${unit}, and the limit is ${grouped(limit)}.`, {
    code: "too-large",
    expected: `at most ${limit}`,
    actual: size,
    fix: "Use a smaller shape, or a slice of the data.",
  });
}

export function checkDepth(depth: number): void {
  if (depth <= MAX_DEPTH) return;
  throw new RecursionError(`This is nested more than ${MAX_DEPTH} levels deep, which is the limit.`, {
    code: "too-deep",
    expected: `at most ${MAX_DEPTH}`,
    fix: "Use fewer levels.",
  });
}
