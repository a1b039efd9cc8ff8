import type { AnyTensor } from "@rowsplit/core/internal";
import { range, tickStep } from "d3-array";
import { holdsNumbers } from "../shared/describe/block.ts";
import { storedCell } from "../shared/describe/cells.ts";
import { eachPiece, extentOf, oncePerStorage } from "./extent.ts";
import type { StatisticsView } from "./schema.ts";

const BINS = 24;
/** A narrower bin, as a share of the values, would be lost in rounding. */
const FINEST = 1e-12;

/** Whether it has more values than can be read at a glance. */
export function isLarge({ tree }: AnyTensor): boolean {
  return tree.storage.length >= 64;
}

// d3 chooses the bins. Its `bin` would also copy every value into a plain array.
const histogramOf = oncePerStorage((storage): StatisticsView["histogram"] => {
  const { least, most, isWhole } = extentOf(storage);
  const step = Math.max(Number(isWhole), tickStep(least, most, BINS));
  if (!(least < most && step > Math.max(-least, most) * FINEST && Number.isFinite(most - least + 2 * step)))
    return undefined;
  const first = Math.floor(least / step);
  const edges = range(first - 1, Math.floor(most / step) + 3).map((multiple) =>
    Number((multiple * step).toPrecision(15)),
  );
  // A float32 that prints as 0.7 is a little less than the double 0.7.
  const stored = storage instanceof Float32Array ? edges.map(Math.fround) : edges;
  const bins = new Int32Array(edges.length);
  eachPiece(storage, (values) => {
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      if (!(value >= least && value <= most)) continue;
      const bin = ((value - edges[0]) / step) | 0;
      bins[value < stored[bin] ? bin - 1 : value >= stored[bin + 1] ? bin + 1 : bin]++;
    }
  });
  const [from, to] = [bins.findIndex(Boolean), bins.findLastIndex(Boolean) + 1];
  const own = edges.slice(from, to + 1);
  return own.every(Number.isFinite) ? { edges: own, isWhole, bins: [...bins.subarray(from, to)] } : undefined;
});

/** Undefined for a tensor that is empty or holds no real numbers. */
export function describeStatistics(tensor: AnyTensor): StatisticsView | undefined {
  const { storage } = tensor.tree;
  if (!holdsNumbers(tensor) || storage.length === 0) return undefined;
  const { leastAt, mostAt, mean, nan, infinite } = extentOf(storage);
  const [least, most] = [leastAt, mostAt].map((at) => storedCell(storage, tensor.dtype, at).text);
  const finite = Number.isFinite(mean) ? { least, most, mean } : undefined;
  return { size: storage.length, nan, infinite, finite, histogram: histogramOf(storage) };
}
