import * as v from "valibot";
import { IMAGE_LIMITS, rangeSchema, tileSchema } from "../image/schema.ts";
import { count, list } from "../shared/view/fields.ts";
import { plotSchema } from "../signal/schema.ts";

export const THUMBNAIL_TILES = 4;

/** The longer side, in pixels. */
const side = v.pipe(count, v.maxValue(IMAGE_LIMITS.tileSide));

/** An image or a signal inside another picture, where its cells would say nothing. */
export const thumbnailSchema = v.variant("kind", [
  v.object({
    kind: v.literal("images"),
    side,
    /** The first few of `total`. */
    tiles: v.pipe(list(tileSchema, THUMBNAIL_TILES), v.minLength(1)),
    total: count,
    range: rangeSchema,
  }),
  v.object({ kind: v.literal("plot"), side, plot: plotSchema }),
]);

export type Thumbnail = v.InferOutput<typeof thumbnailSchema>;
