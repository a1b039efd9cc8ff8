import { indexOfItem, itemOfIndex } from "@rowsplit/core/internal";
import { range } from "d3-array";
import { type ImageContext, Images } from "../image/describe/images.ts";
import { wholeRegion } from "../shared/view/region.ts";
import { matrixAt, signalsOf } from "../signal/describe/signals.ts";
import { SIGNAL_LIMITS } from "../signal/schema.ts";
import { THUMBNAIL_TILES, type Thumbnail } from "./schema.ts";

export interface ThumbnailContext extends ImageContext {
  /** The longer side, in pixels. */
  readonly side: number;
  readonly tiles?: number;
}

export function holdsImages(value: unknown, context: ImageContext): boolean {
  return Images.of(value, context)?.isBest ?? false;
}

function imageThumbnail(
  images: Images,
  { row = [], side, tiles: most = THUMBNAIL_TILES }: ThumbnailContext,
): Thumbnail {
  const { levels } = images.tensor.tree;
  const item = itemOfIndex(levels, row);
  const [first, end] = [item, item + 1].map((at) =>
    levels.slice(row.length, images.depth).reduce((inner, level) => level.start(inner), at),
  );
  const indices = range(first, Math.min(end, first + most)).map((at) => indexOfItem(levels, images.depth, at));
  const frames = indices.map((index) => images.frameAt(index, side));
  const shared = images.rangeBy(frames[0]);
  const tiles = indices.map((index, at) => images.tileOf(index, frames[at], side, shared));
  return { kind: "images", side, tiles, total: end - first, range: shared };
}

/** Undefined for a value that its cells show best. */
export function describeThumbnail(value: unknown, context: ThumbnailContext): Thumbnail | undefined {
  const images = Images.of(value, context);
  if (images?.isBest) return imageThumbnail(images, context);
  const { key, row = [], side, padding } = context;
  const signals = signalsOf(value, key, row);
  const matrix = signals?.isBest && signals.depth === row.length ? matrixAt(signals, row, padding) : undefined;
  if (matrix === undefined) return undefined;
  const most =
    matrix.form === "heat" ? { rows: side, columns: side } : { rows: 2 * side, columns: SIGNAL_LIMITS.lines };
  return { kind: "plot", side, plot: matrix.plot(wholeRegion(matrix.sizes[0], matrix.sizes[1]), most) };
}
