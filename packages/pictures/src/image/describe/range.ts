// Which values are black and white. A tensor does not say, so the picture names what it assumed.
import type { AnyTensor, NumberArray } from "@rowsplit/core/internal";
import { quantile, range } from "d3-array";
import { eachPiece, extentOf, oncePerStorage } from "../../statistics/extent.ts";
import type { ImageView, RangeName, ValueRange } from "../schema.ts";
import { isImageKey, isMaskKey } from "./recognise.ts";

const FIXED = { "0 to 1": [0, 1], "-1 to 1": [-1, 1], "0 to 255": [0, 255], "0 to 65535": [0, 65535] } as const;
const SAMPLE = 2000;
const USUAL_CLASSES = 32;

export function canBeClasses({ tree }: AnyTensor): boolean {
  const { least, most, isWhole, nan, infinite } = extentOf(tree.storage);
  return isWhole && least >= 0 && most <= 255 && nan + infinite === 0;
}

export function looksLikeMask(tensor: AnyTensor, key: string | undefined): boolean {
  if (isImageKey(key) && !isMaskKey(key)) return false;
  return canBeClasses(tensor) && (isMaskKey(key) || extentOf(tensor.tree.storage).most <= USUAL_CLASSES);
}

/** By nearly all of a sample, so that a few stray values are marked rather than setting the range. */
const usualRange = oncePerStorage((storage): RangeName => {
  // An odd step that is no multiple of 3 meets every channel.
  const step = 6 * Math.floor(storage.length / SAMPLE / 6) + 1;
  const sample = range(0, storage.length, step)
    .map((at) => Number((storage as NumberArray)[at]))
    .filter(Number.isFinite);
  const [low, high] = [quantile(sample, 0.02) ?? 0, quantile(sample, 0.98) ?? 0];
  if (low >= -0.3 && high <= 4) return "0 to 1";
  if (low >= -1.25 && high <= 1.25) return "-1 to 1";
  return high > 4 && high <= 400 && low >= -high / 4 ? "0 to 255" : "stretched";
});

function assumedRange(tensor: AnyTensor, isGrey: boolean, key: string | undefined): RangeName {
  const isMask = isGrey && looksLikeMask(tensor, key);
  if (isMask && extentOf(tensor.tree.storage).most > 1) return "classes";
  if (tensor.dtype === "bool" || isMask) return "0 to 1";
  return tensor.dtype === "uint8"
    ? "0 to 255"
    : tensor.dtype === "uint16"
      ? "0 to 65535"
      : usualRange(tensor.tree.storage);
}

export function rangesFor(tensor: AnyTensor, isGrey: boolean): RangeName[] {
  const widest = tensor.dtype === "uint16" ? "0 to 65535" : "0 to 255";
  const classes = isGrey && canBeClasses(tensor) ? (["classes"] as const) : [];
  return [
    "0 to 1",
    ...(tensor.dtype.startsWith("uint") ? [] : (["-1 to 1"] as const)),
    widest,
    "stretched",
    ...classes,
  ];
}

export function rangeOf(tensor: AnyTensor, isGrey: boolean, key?: string, wanted?: RangeName): ValueRange {
  const name = wanted && rangesFor(tensor, isGrey).includes(wanted) ? wanted : assumedRange(tensor, isGrey, key);
  if (name === "classes") return { name, low: 0, high: 255 };
  if (name !== "stretched") return { name, low: FIXED[name][0], high: FIXED[name][1] };
  const { least, most } = extentOf(tensor.tree.storage);
  return least <= most ? { name, low: least, high: most } : { name, low: 0, high: 1 };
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
