import * as v from "valibot";
import { buffer, count, finite, index, label, list, summarySchema, text } from "../shared/view/fields.ts";
import { regionSchema, zoomSchema } from "../shared/view/region.ts";
import type { BaseRequest } from "../shared/view/request.ts";
import { statisticsSchema } from "../statistics/schema.ts";

export const IMAGE_LIMITS = {
  tiles: 24,
  /** The longer side, in pixels, of one of several images and of the one that is open. */
  tileSide: 160,
  openSide: 512,
  /** How many pixels across the deepest zoom shows. */
  readable: 8,
  boxes: 200,
} as const;

/** `stretched` runs from the least value to the greatest, and `classes` gives each integer a colour. */
const RANGE_NAMES = ["0 to 1", "-1 to 1", "0 to 255", "0 to 65535", "stretched", "classes"] as const;
export type RangeName = (typeof RANGE_NAMES)[number];

/** `low` is drawn black and `high` white. */
export const rangeSchema = v.object({ name: v.picklist(RANGE_NAMES), low: finite, high: finite });

/** Where given, `marks` has each pixel's `MARKS`, and `classes` its class in a mask. */
function rasterSchema(most: number) {
  const side = v.pipe(count, v.minValue(1), v.maxValue(most));
  const plane = v.optional(buffer(Uint8Array, most ** 2));
  return v.pipe(
    v.object({ width: side, height: side, rgba: buffer(Uint8Array, 4 * most ** 2), marks: plane, classes: plane }),
    v.check(({ width, height, rgba, marks, classes }) =>
      [rgba.length / 4, marks?.length, classes?.length].every((size) => size === undefined || size === width * height),
    ),
  );
}

const boxesSchema = v.object({
  /** The four numbers as they are stored. The page reads them in the order that the reader chooses. */
  items: list(v.object({ numbers: v.tuple([finite, finite, finite, finite]), label }), IMAGE_LIMITS.boxes),
  total: count,
  /** Whether each side has a key of its own, so that the order is known: ymin, xmin, ymax, xmax. */
  isNamed: v.boolean(),
});

function drawnSchema(side: number) {
  return v.object({
    height: count,
    width: count,
    channels: count,
    /** The format that it was decoded from. */
    encoding: v.optional(label),
    region: regionSchema,
    raster: rasterSchema(side),
    boxes: v.optional(boxesSchema),
  });
}

/** One image of a value. It has a `problem` where it cannot be drawn. */
export const tileSchema = v.object({
  index,
  drawn: v.optional(drawnSchema(IMAGE_LIMITS.tileSide)),
  problem: v.optional(text()),
  caption: v.optional(label),
});

const pixelSchema = list(v.object({ label, text: label, isOutside: v.boolean() }), 4);

const openSchema = v.object({
  ...tileSchema.entries,
  drawn: v.optional(drawnSchema(IMAGE_LIMITS.openSide)),
  zoom: zoomSchema,
  pinned: v.optional(v.object({ row: count, column: count, values: pixelSchema })),
  /** At the deepest zoom, the channels of each pixel, row by row. */
  pixels: list(pixelSchema, IMAGE_LIMITS.readable ** 2),
});

export const imageSchema = v.object({
  kind: v.literal("image"),
  summary: summarySchema,
  /** The last axes of the value: height, width and channels. An encoded image has none. */
  axes: v.picklist(["hwc", "chw", "hw", ""]),
  unit: v.picklist(["image", "frame"]),
  total: count,
  /** `skipped` is how many images before it are not shown. */
  tiles: list(v.object({ ...tileSchema.entries, skipped: count, middle: index }), IMAGE_LIMITS.tiles),
  open: v.optional(openSchema),
  range: rangeSchema,
  ranges: list(v.picklist(RANGE_NAMES), RANGE_NAMES.length),
  /** How many of all the finite values lie beyond the range. */
  outside: v.object({ below: count, above: count }),
  statistics: v.optional(statisticsSchema),
});

export type ImageView = v.InferOutput<typeof imageSchema>;
export type Tile = v.InferOutput<typeof tileSchema>;
export type OpenImage = v.InferOutput<typeof openSchema>;
export type DrawnImage = NonNullable<Tile["drawn"]>;
export type Raster = DrawnImage["raster"];
export type Boxes = v.InferOutput<typeof boxesSchema>;
export type ValueRange = v.InferOutput<typeof rangeSchema>;

/** `focus` opens an image, and two more numbers pin a pixel of it. */
export interface ImageRequest extends BaseRequest {
  readonly zoom?: number;
  readonly range?: RangeName;
}
