import { type AnyTensor, ByteStrings, itemOfIndex, makeTensor, type Padding, paddingOf } from "@rowsplit/core/internal";
import { imageHeader } from "@rowsplit/core/internal/images";
import { firstDims, holdsNumbers, isRegular } from "../../shared/describe/block.ts";
import { clip } from "../../shared/describe/cells.ts";
import type { Surroundings } from "../../shared/describe/describer.ts";
import { tensorOf } from "../../shared/describe/tensor-of.ts";
import type { Index } from "../../shared/view/paths.ts";
import { type Region, wholeRegion } from "../../shared/view/region.ts";
import type { RangeName, Tile, ValueRange } from "../schema.ts";
import { boxesOf, captionOf, maskOf, partsBeside } from "./annotations.ts";
import { decodeFrame, type Frame, frameAt } from "./frame.ts";
import { hasPixelValues, rangeOf } from "./range.ts";
import { rasterOf } from "./raster.ts";
import { type Axes, recogniseImages } from "./recognise.ts";

export interface ImageContext extends Pick<Surroundings, "key" | "siblings"> {
  /** The row of a batch that is to be drawn alone. */
  readonly row?: Index;
  readonly isBesideImage?: boolean;
  /** The same leaf of other elements, with which it shares a range. */
  readonly peers?: readonly AnyTensor[];
  /** Takes the place of what the tensor itself is known to have. */
  readonly padding?: Padding;
}

const BYTES: ValueRange = { name: "0 to 255", low: 0, high: 255 };
/** Of a batch of files, one image among the first few makes it a batch of images: the others may be the fault. */
const FILES_SNIFFED = 8;

const sharedRanges = new WeakMap<readonly AnyTensor[], ValueRange>();

function holdsImageFiles({ tree: { levels, storage } }: AnyTensor, row: Index, dims: readonly number[]): boolean {
  if (!(storage instanceof ByteStrings) || dims.includes(0)) return false;
  const first = itemOfIndex(levels, [...row, ...dims.map(() => 0)]);
  for (let at = 0; at < Math.min(FILES_SNIFFED, dims.at(-1) ?? 1); at++) {
    if (imageHeader(storage.bytesAt(first + at))) return true;
  }
  return false;
}

/** A value seen as images, each with an index along its outer axes. */
export class Images {
  readonly tensor: AnyTensor;
  /** Empty for encoded images. */
  readonly axes: Axes | "";
  readonly isBest: boolean;
  readonly #context: ImageContext;

  private constructor(tensor: AnyTensor, axes: Axes | "", isBest: boolean, context: ImageContext) {
    this.tensor = tensor;
    this.axes = axes;
    this.isBest = isBest;
    this.#context = context;
  }

  static of(value: unknown, context: ImageContext): Images | undefined {
    const isBytes = value instanceof Uint8Array;
    const tensor = isBytes
      ? makeTensor("string", [], new ByteStrings(value, Int32Array.of(0, value.length)))
      : tensorOf(value);
    if (tensor === undefined) return undefined;
    const dims = firstDims(tensor, context.row);
    if (tensor.dtype === "string" && holdsImageFiles(tensor, context.row ?? [], dims))
      return new Images(tensor, "", true, context);
    const guess = holdsNumbers(tensor)
      ? recogniseImages(dims, { ...context, dtype: tensor.dtype, hasPixelValues: () => hasPixelValues(tensor) })
      : undefined;
    if (guess === undefined) return undefined;
    const first = [...(context.row ?? []), ...dims.slice(guess.axes.length).map(() => 0)];
    return isRegular(tensor, first) ? new Images(tensor, guess.axes, guess.isBest, context) : undefined;
  }

  /** How many numbers the index of an image has. */
  get depth(): number {
    return this.tensor.tree.levels.length - this.axes.length;
  }

  frameAt(index: Index, side = Infinity): Frame | string {
    const { levels, storage } = this.tensor.tree;
    if (this.axes !== "") return frameAt(this.tensor, index, this.axes);
    return decodeFrame((storage as ByteStrings).bytesAt(itemOfIndex(levels, index)), side);
  }

  /** One range for all the images, so that they can be compared. */
  rangeBy(first: Frame | string, wanted?: RangeName): ValueRange {
    const { key, peers } = this.#context;
    const isGrey = typeof first !== "string" && first.channels === 1;
    if (this.axes === "") {
      // One file's pixels say nothing of the others'.
      const isAlone = typeof first !== "string" && peers === undefined && this.tensor.tree.storage.length === 1;
      return isAlone ? rangeOf([first.tensor], isGrey && first.encoding !== "JPEG", key, wanted) : BYTES;
    }
    if (peers === undefined) return rangeOf([this.tensor], isGrey, key, wanted);
    const shared = sharedRanges.get(peers) ?? rangeOf(peers, isGrey, key);
    sharedRanges.set(peers, shared);
    return shared;
  }

  tileOf(index: Index, frame: Frame | string, side: number, range: ValueRange, part?: Region): Tile {
    const parts = partsBeside(this.tensor, index, this.#context.siblings ?? []);
    const caption = captionOf(parts, index);
    if (typeof frame === "string") return { index: [...index], problem: clip(frame), caption };
    const { height, width, channels, encoding } = frame;
    const region = part ?? wholeRegion(height, width);
    const padding = this.axes === "" ? undefined : (this.#context.padding ?? paddingOf(this.tensor));
    const raster = rasterOf(frame, region, {
      side,
      range,
      mask: range.name === "classes" ? undefined : maskOf(parts, index, frame),
      isPadding: padding && ((row, column) => padding([...index, ...this.placeOf(row, column)])),
    });
    const drawn = { height, width, channels, encoding, region, raster, boxes: boxesOf(parts, index) };
    return { index: [...index], drawn, caption };
  }

  /** The index, within an image, of a pixel's first channel. */
  placeOf(row: number, column: number): number[] {
    return this.axes === "chw" ? [0, row, column] : [row, column, 0].slice(0, this.axes.length);
  }
}
