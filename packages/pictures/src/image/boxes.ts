// Reads a box's four numbers in one of the usual orders. Nothing in a tensor says which it is.
import { scaleLinear } from "d3-scale";
import type { Box } from "../shared/grid/layout.ts";
import { count } from "../shared/words/text.ts";
import type { Boxes, DrawnImage } from "./schema.ts";

type Four = readonly [number, number, number, number];

/** Each gives the top, left, bottom and right. TensorFlow's own order is first. */
const ORDERS = {
  "ymin xmin ymax xmax": (numbers: Four): Four => numbers,
  "xmin ymin xmax ymax": ([left, top, right, bottom]: Four): Four => [top, left, bottom, right],
  "x y w h": ([x, y, width, height]: Four): Four => [y, x, y + height, x + width],
  "cx cy w h": ([x, y, width, height]: Four): Four => [y - height / 2, x - width / 2, y + height / 2, x + width / 2],
};

export type BoxOrder = keyof typeof ORDERS;
export const BOX_ORDERS = Object.keys(ORDERS) as BoxOrder[];

/** A crop can push a fraction well past 1, but seldom this far, and it leaves no integers. */
const GREATEST_FRACTION = 8;

export function isInPixels({ items }: Boxes): boolean {
  const numbers = items.flatMap((item) => item.numbers);
  const greatest = Math.max(...numbers);
  return greatest > GREATEST_FRACTION || (greatest > 1 && numbers.every(Number.isInteger));
}

export type BoxedImage = Pick<DrawnImage, "boxes" | "height" | "width" | "region">;

/** Each box in the image's pixels, and how much of it the image holds. */
export function boxesIn({ boxes, height, width }: BoxedImage, order: BoxOrder) {
  if (boxes === undefined) return [];
  const [down, across] = isInPixels(boxes) ? [1, 1] : [height, width];
  return boxes.items.map(({ numbers, label }) => {
    const [y0, x0, y1, x1] = ORDERS[boxes.isNamed ? BOX_ORDERS[0] : order](numbers);
    const [top, bottom] = [Math.min(y0, y1) * down, Math.max(y0, y1) * down];
    const [left, right] = [Math.min(x0, x1) * across, Math.max(x0, x1) * across];
    const isOutside = bottom <= 0 || right <= 0 || top >= height || left >= width;
    // Half a pixel allows for rounding.
    const isCut = Math.min(top, left, height - bottom, width - right) < -0.5;
    return { top, left, bottom, right, label, fit: isOutside ? "outside" : isCut ? "cut" : "inside" } as const;
  });
}

/** Clipped to `frame`, which shows the image's region. A box that misses the image shrinks onto its nearest edge. */
export function placeBoxes(image: BoxedImage, order: BoxOrder, frame: Box) {
  const { rows, columns } = image.region;
  const x = scaleLinear([columns.start, columns.start + columns.size], [frame.x, frame.x + frame.width]).clamp(true);
  const y = scaleLinear([rows.start, rows.start + rows.size], [frame.y, frame.y + frame.height]).clamp(true);
  const isWhole = rows.size === image.height && columns.size === image.width;
  return boxesIn(image, order).flatMap(({ top, left, bottom, right, label, fit }) => {
    const [x0, y0, x1, y1] = [x(left), y(top), x(right), y(bottom)].map((place) => Math.round(2 * place) / 2);
    const box = { x: x0, y: y0, width: x1 - x0, height: y1 - y0 };
    return isWhole || (box.width > 0 && box.height > 0) ? { box, label, fit } : [];
  });
}

/** Undefined where the images have no leaf of boxes. `warns` is whether any is lost, or none is left. */
export function boxesNote(
  images: readonly DrawnImage[],
  order: BoxOrder,
): { text: string; warns: boolean } | undefined {
  if (!images.some(({ boxes }) => boxes)) return undefined;
  const total = images.reduce((sum, { boxes }) => sum + (boxes?.total ?? 0), 0);
  const drawn = images.flatMap((image) => boxesIn(image, order));
  const outside = drawn.filter(({ fit }) => fit === "outside").length;
  const parts = [drawn.length < total && `${drawn.length} drawn`, outside > 0 && `${outside} outside`];
  const text = [total === 0 ? "no boxes" : count(total, "box", "boxes"), ...parts.filter(Boolean)].join(", ");
  return { text, warns: total === 0 || outside > 0 };
}
