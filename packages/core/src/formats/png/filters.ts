// PNG stores each byte as its difference from a prediction. `step` is the bytes in a pixel, and at least 1.

export const FILTERS = 5;
const [SUB, UP, AVERAGE, PAETH] = [1, 2, 3, 4];

function paeth(left: number, above: number, corner: number): number {
  const fromLeft = Math.abs(above - corner);
  const fromAbove = Math.abs(left - corner);
  const fromCorner = Math.abs(left + above - 2 * corner);
  return fromLeft <= fromAbove && fromLeft <= fromCorner ? left : fromAbove <= fromCorner ? above : corner;
}

/** Adds `sign` times its prediction to each byte of `target`. `row` is the plain bytes, and may be `target` itself. */
export function addPrediction(
  target: Uint8Array,
  sign: 1 | -1,
  filter: number,
  [above, row]: readonly [Uint8Array, Uint8Array],
  step: number,
): void {
  const { length } = target;
  if (filter === SUB) for (let at = step; at < length; at++) target[at] += sign * row[at - step];
  else if (filter === UP) for (let at = 0; at < length; at++) target[at] += sign * above[at];
  else if (filter === AVERAGE) {
    for (let at = 0; at < step; at++) target[at] += sign * (above[at] >> 1);
    for (let at = step; at < length; at++) target[at] += sign * ((row[at - step] + above[at]) >> 1);
  } else if (filter === PAETH) {
    for (let at = 0; at < step; at++) target[at] += sign * above[at];
    for (let at = step; at < length; at++) target[at] += sign * paeth(row[at - step], above[at], above[at - step]);
  }
}
