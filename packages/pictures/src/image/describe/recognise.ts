// Whether numbers are images, judged by shape, dtype and key. A wrong guess costs the reader one click.
import { named } from "../../shared/describe/key-words.ts";

export type Axes = "hwc" | "chw" | "hw";

const namesImage = named("image img im pic picture photo pixel frame video clip rgb grey gray crop patch");
const namesFact = named("label class name size shape feature");
export const isImageKey = (key: string | undefined): boolean => namesImage(key) && !namesFact(key);
export const isMaskKey = named("mask seg segmentation trimap annotation");
export const isVideoKey = named("frame video clip");
const isOtherKey = named(
  "box bbox point keypoint coord logit embedding weight kernel window series signal audio wave waveform spectrogram mel attention token id",
);

interface Clues {
  readonly dtype: string;
  readonly key?: string;
  /** Whether it was made from an image, or into one. Then even a few pixels are drawn as one. */
  readonly isBesideImage?: boolean;
}

const CHANNELS = [1, 3, 4];
/** A batch of sequences is seldom this near to square. */
const WIDEST = 4;

function axesOf(dims: readonly number[]): { axes: Axes; sides: number[]; channels: number } {
  const [third, second, last] = [dims.at(-3) ?? 0, dims.at(-2) ?? 0, dims.at(-1) ?? 0];
  if (dims.length > 2 && CHANNELS.includes(last)) return { axes: "hwc", sides: [third, second], channels: last };
  const isChannelsFirst = third === 3 || (third === 1 && dims.length > 3);
  return { axes: isChannelsFirst ? "chw" : "hw", sides: [second, last], channels: isChannelsFirst ? third : 1 };
}

export function recogniseImages(dims: readonly number[], { dtype, key, isBesideImage }: Clues) {
  if (dims.length < 2 || dims.length > 5 || dims.includes(0)) return undefined;
  const { axes, sides, channels } = axesOf(dims);
  const [short, long] = [Math.min(...sides), Math.max(...sides)];
  const [isBytes, isReal] = [dtype === "uint8" || dtype === "uint16", dtype.includes("float")];
  const isHinted =
    isImageKey(key) ||
    (axes === "hwc" && (isMaskKey(key) || (isBesideImage && channels < 4 && long <= WIDEST * short)));
  const looksSo =
    axes === "hwc"
      ? isBytes
        ? short >= 4
        : short >= 8 && long <= WIDEST * short && channels < 4 && (isReal || short >= 16)
      : short >= 16 && (isBytes || (isReal && short === long && dims.length > 2));
  const isBest = !isOtherKey(key) && (looksSo || (isHinted && short >= (axes === "hwc" ? 2 : 4)));
  return isBest || short >= 8 || (axes === "hwc" && short >= 4) ? { axes, isBest: Boolean(isBest) } : undefined;
}
