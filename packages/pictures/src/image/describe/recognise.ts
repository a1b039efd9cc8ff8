// Whether numbers are images, judged by shape, dtype and key. A wrong guess costs the reader one click.
import { KEYS } from "../../shared/describe/key-words.ts";

export type Axes = "hwc" | "chw" | "hw";

interface Clues {
  readonly dtype: string;
  readonly key?: string;
  /** Whether it was made from an image, or into one. */
  readonly isBesideImage?: boolean;
  /** Whether its values lie as pixels do, from 0 to 1 or to 255. */
  hasPixelValues(): boolean;
}

interface Shape {
  readonly axes: Axes;
  readonly channels: number;
  /** The shorter side, and how many times that the longer is. */
  readonly short: number;
  readonly aspect: number;
  readonly isBatch: boolean;
}

const CHANNELS = [1, 3, 4];
const isBytes = (dtype: string) => dtype === "uint8" || dtype === "uint16";
const isFloat = (dtype: string) => dtype.includes("float");

export const isImageKey = (key: string | undefined): boolean => KEYS.image(key) && !KEYS.fact(key);

/** Any one of these makes a tensor an image. */
const RULES: Record<string, (shape: Shape & Clues) => boolean> = {
  named: ({ key, axes, short }) => isImageKey(key) && short >= (axes === "hwc" ? 2 : 4),
  namedMask: ({ key, axes, short }) => KEYS.mask(key) && axes === "hwc" && short >= 2,
  besideImage: ({ isBesideImage = false, axes, channels, short, aspect }) =>
    isBesideImage && axes === "hwc" && channels < 4 && short >= 2 && aspect <= 4,
  bytes: ({ dtype, axes, short }) => isBytes(dtype) && short >= (axes === "hwc" ? 4 : 16),
  // A batch of sequences has the same three axes as one image, but is seldom square or this large.
  channelsLast: ({ dtype, axes, channels, short, aspect, isBatch }) =>
    axes === "hwc" &&
    channels < 4 &&
    short >= (isFloat(dtype) ? 8 : 16) &&
    aspect <= (isBatch || short >= 64 ? 4 : channels === 3 ? 2 : 1),
  channelsFirst: ({ dtype, axes, short, aspect }) => axes === "chw" && isFloat(dtype) && short >= 16 && aspect === 1,
  greyBatch: ({ dtype, axes, short, aspect, isBatch, hasPixelValues }) =>
    axes === "hw" && isBatch && isFloat(dtype) && short >= 16 && aspect === 1 && hasPixelValues(),
};

function shapeOf(dims: readonly number[]): Shape {
  const [third, second, last] = [dims.at(-3) ?? 0, dims.at(-2) ?? 0, dims.at(-1) ?? 0];
  const read = (axes: Axes, channels: number, ...sides: number[]): Shape => {
    const short = Math.min(...sides);
    return { axes, channels, short, aspect: Math.max(...sides) / short, isBatch: dims.length > axes.length };
  };
  if (dims.length > 2 && CHANNELS.includes(last)) return read("hwc", last, third, second);
  return third === 3 || (third === 1 && dims.length > 3)
    ? read("chw", third, second, last)
    : read("hw", 1, second, last);
}

/** Undefined where it is too small to offer as an image. */
export function recogniseImages(dims: readonly number[], clues: Clues): { axes: Axes; isBest: boolean } | undefined {
  if (dims.length < 2 || dims.length > 5 || dims.includes(0)) return undefined;
  const shape = shapeOf(dims);
  const isOther = [KEYS.signal, KEYS.records, KEYS.learned].some((names) => names(clues.key));
  const isBest = !isOther && Object.values(RULES).some((rule) => rule({ ...shape, ...clues }));
  return isBest || shape.short >= (shape.axes === "hwc" ? 4 : 8) ? { axes: shape.axes, isBest } : undefined;
}
