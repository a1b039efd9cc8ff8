import { indexOfItem, itemOfIndex, itemsAt } from "@rowsplit/core/internal";
import { cross, range as upTo } from "d3-array";
import { storedCell } from "../shared/describe/cells.ts";
import type { Describer, Surroundings } from "../shared/describe/describer.ts";
import { clampIndex, tensorSource } from "../shared/describe/grid.ts";
import { KEYS } from "../shared/describe/key-words.ts";
import { summaryAs } from "../shared/describe/tensor-of.ts";
import type { Index } from "../shared/view/paths.ts";
import { clamped, zoomInto } from "../shared/view/region.ts";
import { windowOf } from "../shared/view/window.ts";
import { describeStatistics } from "../statistics/describe.ts";
import type { Frame } from "./describe/frame.ts";
import { Images } from "./describe/images.ts";
import { countOutside, rangesFor } from "./describe/range.ts";
import { IMAGE_LIMITS, type ImageRequest, type ImageView, type OpenImage, type ValueRange } from "./schema.ts";

/** Of a batch of videos, this many are shown, with as many frames of each as then fit. */
const CLIPS = 4;
const CROWDED = 8;

/** The positions, among all the images, of those to show. */
function shownItems({ tensor, depth }: Images, focus: Index): number[] {
  const { levels } = tensor.tree;
  if (depth === 0) return [0];
  const [level, isOpen] = [levels[depth - 1], focus.length === depth];
  const focused = isOpen ? itemOfIndex(levels, focus.slice(0, -1)) : undefined;
  const rows = windowOf(level.nrows, CLIPS, focused);
  return rows.flatMap((row) => {
    const within = windowOf(
      level.rowLength(row),
      Math.floor(IMAGE_LIMITS.tiles / rows.length),
      row === focused ? focus.at(-1) : undefined,
    );
    return within.map((at) => level.start(row) + at);
  });
}

function pixelAt({ tensor, start, steps, channels }: Frame, { low, high }: ValueRange, row: number, column: number) {
  return upTo(channels).map((channel) => {
    const item = start + row * steps[0] + column * steps[1] + channel * steps[2];
    const { label, text, number = Number.NaN } = storedCell(tensor.tree.storage, tensor.dtype, item);
    return { label, text, isOutside: !(number >= low && number <= high) };
  });
}

function describeOpen(
  images: Images,
  index: Index,
  frame: Frame | string,
  range: ValueRange,
  request: ImageRequest,
): OpenImage {
  const { openSide, readable } = IMAGE_LIMITS;
  if (typeof frame === "string")
    return { ...images.tileOf(index, frame, 0, range), zoom: { level: 0, deepest: 0 }, pixels: [] };
  const sizes = [frame.height, frame.width];
  const place = request.focus?.slice(images.depth, images.depth + 2).map((at, axis) => clamped(at, sizes[axis] - 1));
  const {
    zoom,
    spans: [rows, columns],
  } = zoomInto(sizes, readable, request.zoom, place);
  const [down, across] = [rows, columns].map(({ start, size }) => upTo(start, start + Math.min(size, readable)));
  return {
    ...images.tileOf(index, frame, openSide, range, { rows, columns }),
    zoom,
    pinned:
      place?.length === 2
        ? { row: place[0], column: place[1], values: pixelAt(frame, range, place[0], place[1]) }
        : undefined,
    pixels: zoom.level === zoom.deepest ? cross(down, across, (row, column) => pixelAt(frame, range, row, column)) : [],
  };
}

function describeImage(value: unknown, request: ImageRequest, surroundings: Surroundings): ImageView | undefined {
  const images = Images.of(value, surroundings);
  if (images === undefined) return undefined;
  const { tensor, depth, axes } = images;
  const { levels } = tensor.tree;
  const total = itemsAt(levels, depth);
  const indexOf = (item: number) => indexOfItem(levels, depth, item);
  const focus = total === 1 ? indexOf(0) : clampIndex(tensorSource(tensor), request.focus?.slice(0, depth) ?? []);
  const items = total === 1 ? [] : shownItems(images, focus);
  const side = items.length > CROWDED ? IMAGE_LIMITS.tileSide * 0.6 : IMAGE_LIMITS.tileSide;
  const frames = items.map((item) => images.frameAt(indexOf(item), side));
  const opened = focus.length === depth ? images.frameAt(focus) : undefined;
  const first = frames[0] ?? opened;
  const range = images.rangeBy(first, request.range);
  // A lone file stands for its pixels. Of several, only those that are shown have been decoded.
  const numbers = axes !== "" ? tensor : total === 1 && typeof first !== "string" ? first.tensor : undefined;
  const tiles = items.map((item, at) => {
    const skipped = item - (items[at - 1] ?? -1) - 1;
    const middle = indexOf(item - Math.ceil(skipped / 2));
    return { ...images.tileOf(indexOf(item), frames[at], side, range), skipped, middle };
  });
  return {
    kind: "image",
    summary: summaryAs(value, tensor),
    axes,
    unit: depth > 1 || (depth === 1 && KEYS.video(surroundings.key)) ? "frame" : "image",
    total,
    tiles,
    open: opened === undefined ? undefined : describeOpen(images, focus, opened, range, request),
    range,
    ranges: numbers
      ? rangesFor(numbers, typeof first !== "string" && first.channels === 1 && first.encoding !== "JPEG")
      : [],
    outside: numbers ? countOutside(numbers, range) : { below: 0, above: 0 },
    statistics: numbers && describeStatistics(numbers),
  };
}

export default {
  describe: describeImage,
  fit(value, key) {
    const images = Images.of(value, { key });
    return images && (images.isBest ? "best" : "possible");
  },
} satisfies Describer<ImageView, ImageRequest>;
