// Which values are black and white. A tensor does not say, so the picture names what it assumed.
import type { AnyTensor, NumberArray } from "@rowsplit/core/internal";
import { max, min, quantileSorted, range } from "d3-array";
import { eachPiece, extentOf, oncePerStorage } from "../../statistics/extent.ts";
import type { ImageView, RangeName, ValueRange } from "../schema.ts";
import { canBeClasses, classesIn, looksLikeMask } from "./masks.ts";

const FIXED = { "0 to 1": [0, 1], "-1 to 1": [-1, 1], "0 to 255": [0, 255], "0 to 65535": [0, 65535] } as const;
const OF_DTYPE: Record<string, RangeName | undefined> = { bool: "0 to 1", uint8: "0 to 255", uint16: "0 to 65535" };
const SAMPLE = 600;

const sampleOf = oncePerStorage((storage) => {
  // An odd step that is no multiple of 3 meets every channel.
  const step = 6 * Math.floor(storage.length / SAMPLE / 6) + 1;
  return range(0, storage.length, step)
    .map((at) => Number((storage as NumberArray)[at]))
    .filter(Number.isFinite);
});

/** By nearly all of a sample, so that a few stray values are marked rather than setting the range. */
function usualRange(tensors: readonly AnyTensor[]): RangeName {
  const sample = tensors.flatMap(({ tree }) => sampleOf(tree.storage)).sort((a, b) => a - b);
  const [low, median, most, high] = [0.02, 0.5, 0.8, 0.98].map((share) => quantileSorted(sample, share) ?? 0);
  // A change of brightness or contrast overshoots a little.
  if (low >= -0.3 && (high <= 1.6 || (most <= 1 && high < 64))) return "0 to 1";
  if (low >= -1.25 && high <= 1.25) return "-1 to 1";
  const isBright = high >= 64 || median >= 4 || sample.every(Number.isInteger);
  return isBright && high <= 400 && low >= -high / 4 ? "0 to 255" : "stretched";
}

export function hasPixelValues(tensor: AnyTensor): boolean {
  return sampleOf(tensor.tree.storage).every((value) => value >= 0) && usualRange([tensor]) !== "stretched";
}

function assumedRange(tensors: readonly AnyTensor[], isGrey: boolean, key: string | undefined): RangeName {
  const [{ dtype }] = tensors;
  if (isGrey && tensors.every((tensor) => looksLikeMask(tensor, key))) {
    const greatest = max(tensors, ({ tree }) => classesIn(tree.storage).greatest) ?? 0;
    const hasVoid = tensors.some(({ tree }) => extentOf(tree.storage).most > 1);
    // Two values are clearest as black and white.
    return greatest > 1 || (greatest === 1 && hasVoid) ? "classes" : hasVoid ? "0 to 255" : "0 to 1";
  }
  return OF_DTYPE[dtype] ?? usualRange(tensors);
}

export function rangesFor(tensor: AnyTensor, isGrey: boolean): RangeName[] {
  const signed = tensor.dtype.startsWith("uint") ? [] : (["-1 to 1"] as const);
  const classes = isGrey && canBeClasses(tensor) ? (["classes"] as const) : [];
  return ["0 to 1", ...signed, tensor.dtype === "uint16" ? "0 to 65535" : "0 to 255", "stretched", ...classes];
}

/** One range for all of `tensors`, which have one dtype. */
export function rangeOf(tensors: readonly AnyTensor[], isGrey: boolean, key?: string, wanted?: RangeName): ValueRange {
  const name = wanted && rangesFor(tensors[0], isGrey).includes(wanted) ? wanted : assumedRange(tensors, isGrey, key);
  if (name === "classes") return { name, low: 0, high: 255 };
  if (name !== "stretched") return { name, low: FIXED[name][0], high: FIXED[name][1] };
  const extents = tensors.map(({ tree }) => extentOf(tree.storage));
  const [low = 0, high = 0] = [min(extents, ({ least }) => least), max(extents, ({ most }) => most)];
  return low <= high ? { name, low, high } : { name, low: 0, high: 1 };
}

export function countOutside({ tree: { storage } }: AnyTensor, { low, high }: ValueRange): ImageView["outside"] {
  const { least, most } = extentOf(storage);
  const outside = { below: 0, above: 0 };
  if (least >= low && most <= high) return outside;
  eachPiece(storage, (values) => {
    for (let at = 0; at < values.length; at++) {
      if (values[at] < low && values[at] >= least) outside.below++;
      else if (values[at] > high && values[at] <= most) outside.above++;
    }
  });
  return outside;
}
