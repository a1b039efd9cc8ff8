// The random crop that Inception was trained with. It uses its random words in the order that TensorFlow does.
import type { Philox } from "../random/philox.ts";
import { unitFloat } from "../random/uniform.ts";
import { roundToEven } from "./taps.ts";

const f = Math.fround;

export type Rectangle = readonly [top: number, left: number, bottom: number, right: number];

export interface CropRule {
  readonly height: number;
  readonly width: number;
  readonly objects: readonly Rectangle[];
  readonly minObjectCovered: number;
  readonly aspectRatioRange: readonly number[];
  readonly areaRange: readonly number[];
  readonly maxAttempts: number;
}

function randomCrop(
  { height, width, aspectRatioRange: [narrowest, widest], areaRange }: CropRule,
  bits: Philox,
): Rectangle | null {
  const aspect = f(unitFloat(bits) * f(widest - narrowest) + narrowest);
  const [least, most] = areaRange.map((share) => f(f(share * width) * height));
  const widthFor = (rows: number): number => roundToEven(f(rows * aspect));
  const heightFor = (area: number): number => roundToEven(f(Math.sqrt(f(area / aspect))));

  let tallest = heightFor(most);
  if (widthFor(tallest) > width) tallest = Math.trunc((width + 0.5 - 1e-7) / aspect);
  if (widthFor(tallest) > width) tallest--;
  tallest = Math.min(tallest, height);

  let rows = Math.min(heightFor(least), tallest);
  if (rows < tallest) rows += bits.next() % (tallest - rows + 1);
  // Rounding may have carried the area just past a bound.
  if (f(rows * widthFor(rows)) < least) rows++;
  if (f(rows * widthFor(rows)) > most) rows--;
  const columns = widthFor(rows);
  const area = f(rows * columns);
  if (area < least || area > most || rows > height || columns > width || rows <= 0 || columns <= 0) return null;

  const top = rows < height ? bits.next() % (height - rows) : 0;
  const left = columns < width ? bits.next() % (width - columns) : 0;
  return [top, left, top + rows, left + columns];
}

function covers(crop: Rectangle, [top, left, bottom, right]: Rectangle, share: number): boolean {
  const area = f((bottom - top) * (right - left));
  const rows = Math.max(Math.min(crop[2], bottom) - Math.max(crop[0], top), 0);
  const columns = Math.max(Math.min(crop[3], right) - Math.max(crop[1], left), 0);
  return area >= 1 && f(f(rows * columns) / area) >= share;
}

/** The first random crop that covers enough of some object, or the whole image if none does. */
export function distortedBox(rule: CropRule, bits: Philox): Rectangle {
  for (let attempt = 0; attempt < rule.maxAttempts; attempt++) {
    const crop = randomCrop(rule, bits);
    if (crop !== null && rule.objects.some((object) => covers(crop, object, rule.minObjectCovered))) return crop;
  }
  return [0, 0, rule.height, rule.width];
}
