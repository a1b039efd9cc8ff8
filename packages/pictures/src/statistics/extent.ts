import { type NumberArray, numbersOf, type Storage } from "@rowsplit/core/internal";

/** `least`, `most` and `mean` are of the finite values. */
export interface Extent {
  least: number;
  most: number;
  leastAt: number;
  mostAt: number;
  mean: number;
  nan: number;
  infinite: number;
  /** Whether every finite value is an integer. */
  isWhole: boolean;
}

const PIECE = 2 ** 16;

/** In pieces, so that int64s are never all copied at once. Expects a storage of numbers. */
export function eachPiece(storage: Storage, visit: (values: NumberArray, start: number) => void): void {
  for (let start = 0; start < storage.length; start += PIECE) {
    visit(numbersOf((storage as NumberArray).subarray(start, start + PIECE) as Storage), start);
  }
}

/** A storage never changes, so `compute` scans each once however often it is drawn. */
export function oncePerStorage<Result>(compute: (storage: Storage) => Result): (storage: Storage) => Result {
  const results = new WeakMap<Storage, Result>();
  return (storage) => {
    if (!results.has(storage)) results.set(storage, compute(storage));
    return results.get(storage) as Result;
  };
}

function scan(extent: Extent, values: NumberArray, start: number, share: number): void {
  let { least, most, isWhole } = extent;
  let sum = 0;
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    if (!(value >= least && value <= most)) {
      if (Number.isNaN(value)) extent.nan++;
      else if (!Number.isFinite(value)) extent.infinite++;
      if (!Number.isFinite(value)) continue;
      if (value < least) extent.leastAt = start + at;
      if (value > most) extent.mostAt = start + at;
      least = Math.min(least, value);
      most = Math.max(most, value);
    }
    sum += value * share;
    isWhole &&= Math.floor(value) === value;
  }
  Object.assign(extent, { least, most, isWhole, mean: extent.mean + sum });
}

/** Beyond 2^53, neighbouring integers are one double. */
function exactEnds(values: BigInt64Array): Pick<Extent, "leastAt" | "mostAt"> {
  let [leastAt, mostAt] = [0, 0];
  for (let at = 1; at < values.length; at++) {
    if (values[at] < values[leastAt]) leastAt = at;
    else if (values[at] > values[mostAt]) mostAt = at;
  }
  return { leastAt, mostAt };
}

export const extentOf = oncePerStorage((storage): Extent => {
  const extent = {
    least: Infinity,
    most: -Infinity,
    leastAt: 0,
    mostAt: 0,
    mean: 0,
    nan: 0,
    infinite: 0,
    isWhole: true,
  };
  // A power of two keeps the sum from overflowing, and rounds nothing.
  const share = 2 ** -Math.ceil(Math.log2(storage.length));
  eachPiece(storage, (values, start) => scan(extent, values, start, share));
  const isRounded =
    typeof (storage as BigInt64Array)[0] === "bigint" && Math.max(-extent.least, extent.most) >= 2 ** 53;
  return {
    ...extent,
    ...(isRounded && exactEnds(storage as BigInt64Array)),
    mean: extent.mean / (share * (storage.length - extent.nan - extent.infinite)),
  };
});
