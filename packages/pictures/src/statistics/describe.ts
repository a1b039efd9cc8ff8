import type { AnyTensor } from "@rowsplit/core/internal";
import { tickStep } from "d3-array";
import { holdsNumbers } from "../shared/describe/block.ts";
import { storedCell } from "../shared/describe/cells.ts";
import { eachPiece, extentOf, oncePerStorage } from "./extent.ts";
import type { StatisticsView } from "./schema.ts";

const BINS = 24;

/** Whether it has more values than can be read at a glance. */
export function isLarge({ tree }: AnyTensor): boolean {
  return tree.storage.length >= 64;
}

// d3 chooses the bins. Its `bin` would also copy every value into a plain array.
const histogramOf = oncePerStorage((storage): StatisticsView["histogram"] => {
  const { least, most, isWhole } = extentOf(storage);
  const step = Math.max(Number(isWhole), tickStep(least, most, BINS));
  const start = Math.min(least, Math.floor(least / step) * step);
  const size = Math.floor((most - start) / step) + 1;
  if (!(least < most && size <= 2 * BINS)) return undefined;
  const bins = new Int32Array(size);
  eachPiece(storage, (values) => {
    for (let at = 0; at < values.length; at++) {
      const value = values[at];
      if (value >= least && value <= most) bins[((value - start) / step) | 0]++;
    }
  });
  return { start, step, isWhole, bins: [...bins] };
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
