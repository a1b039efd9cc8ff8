// A merge sort of positions by their values. The values move along as doubles, so its one loop reads memory in order
// and meets one kind of array. The engine's sort with a comparator takes several times as long.
import { holdsBigints, numbersOf, type TypedArray, wordsOf } from "../buffers/storage.ts";
import { multiplesOf } from "../rows/splits.ts";

type Sorted = readonly [keys: Float64Array, order: Int32Array];

/** Merges each pair of neighbouring runs of `width` values. */
function mergeRuns([keys, order]: Sorted, [mergedKeys, merged]: Sorted, width: number): void {
  for (let start = 0; start < keys.length; start += 2 * width) {
    const middle = Math.min(start + width, keys.length);
    const end = Math.min(middle + width, keys.length);
    for (let at = start, left = start, right = middle; at < end; at++) {
      const isRight = left === middle || (right < end && !(keys[left] <= keys[right]) && !Number.isNaN(keys[right]));
      const from = isRight ? right++ : left++;
      mergedKeys[at] = keys[from];
      merged[at] = order[from];
    }
  }
}

function sortedBy(order: Int32Array, keyAt: (position: number) => number): Int32Array {
  let from: Sorted = [new Float64Array(order.length), order];
  let to: Sorted = [new Float64Array(order.length), new Int32Array(order.length)];
  for (let at = 0; at < order.length; at++) from[0][at] = keyAt(order[at]);
  for (let width = 1; width < order.length; width *= 2) {
    mergeRuns(from, to, width);
    [from, to] = [to, from];
  }
  return from[1];
}

/** The positions of `values` in rising order, or falling for a `sign` of -1. Ties keep their order, and NaN goes last. */
export function stableOrder(values: TypedArray, sign: 1 | -1 = 1): Int32Array {
  const [positions, numbers] = [multiplesOf(1, values.length), numbersOf(values)];
  if (!holdsBigints(values) || numbers instanceof Int32Array) return sortedBy(positions, (at) => sign * numbers[at]);
  // No double holds every int64, so these are sorted by their low words and then by their high ones.
  const [words, isSigned] = [wordsOf(values), values instanceof BigInt64Array];
  const byLow = sortedBy(positions, (at) => sign * (words[2 * at] >>> 0));
  return sortedBy(byLow, (at) => sign * (isSigned ? words[2 * at + 1] : words[2 * at + 1] >>> 0));
}
