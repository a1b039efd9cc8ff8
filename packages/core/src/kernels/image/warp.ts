// Affine warps. A transform `[a, b, c, d, e, g]` reads the result's pixel `(x, y)` at `(ax + by + c, dx + ey + g)`.
import type { NumberArray } from "../buffers/storage.ts";
import type { Frame } from "./pixels.ts";

const f = Math.fround;

export type FillMode = "reflect" | "wrap" | "constant" | "nearest";

export interface Warp {
  readonly frame: Frame;
  readonly fillMode: FillMode;
  readonly isNearest: boolean;
}

function reflected(place: number, size: number): number {
  const period = 2 * size;
  if (place < 0) {
    const near = f(place + period * Math.trunc(f(-place / period)));
    return f(near < -size ? near + period : -near - 1);
  }
  const near = f(place - period * Math.trunc(f(place / period)));
  return near >= size ? f(f(period - near) - 1) : near;
}

function wrapped(place: number, size: number): number {
  const turns = Math.trunc(f(Math.abs(place) / (size - 1)));
  return f(place < 0 ? place + size * (turns + 1) : place - size * turns);
}

/** Where a place outside the image is read. Only `constant` leaves it outside. */
function inside(place: number, size: number, mode: FillMode): number {
  if (mode === "constant" || (place >= 0 && place <= size - 1)) return place;
  if (size === 1) return 0;
  const folded = mode === "reflect" ? reflected(place, size) : mode === "wrap" ? wrapped(place, size) : place;
  return Math.min(Math.max(folded, 0), size - 1);
}

const nearest = (place: number): number => Math.sign(place) * Math.round(Math.abs(place));

/**
 * Fills `corners` with the first cells of the four pixels around where `(x, y)` is read, or -1 for those outside, and
 * `weights` with those of the left, right, upper and lower ones.
 */
export function locate(
  warp: Warp,
  transform: Float32Array,
  x: number,
  y: number,
  corners: Int32Array,
  weights: Float32Array,
): void {
  const { height, width, channels } = warp.frame;
  let across = inside(f(f(transform[0] * x + f(transform[1] * y)) + transform[2]), width, warp.fillMode);
  let down = inside(f(f(transform[3] * x + f(transform[4] * y)) + transform[5]), height, warp.fillMode);
  if (warp.isNearest) {
    across = nearest(across);
    down = nearest(down);
  }
  const left = Math.floor(across);
  const top = Math.floor(down);
  weights[0] = left + 1 - across;
  weights[1] = across - left;
  weights[2] = top + 1 - down;
  weights[3] = down - top;
  for (let corner = 0; corner < 4; corner++) {
    const row = top + (corner >> 1);
    const column = left + (corner & 1);
    corners[corner] =
      row >= 0 && row < height && column >= 0 && column < width ? (row * width + column) * channels : -1;
  }
}

/** Warps one image into `target`. */
export function warpImage(
  source: NumberArray,
  warp: Warp,
  transform: Float32Array,
  fill: number,
  target: NumberArray,
): void {
  const { height, width, channels } = warp.frame;
  const [corners, weights] = [new Int32Array(4), new Float32Array(4)];
  const read = (corner: number, channel: number) => (corners[corner] < 0 ? fill : source[corners[corner] + channel]);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      locate(warp, transform, x, y, corners, weights);
      for (let channel = 0; channel < channels; channel++) {
        if (warp.isNearest) target[to++] = read(0, channel);
        else {
          const upper = f(weights[0] * read(0, channel) + f(weights[1] * read(1, channel)));
          const lower = f(weights[0] * read(2, channel) + f(weights[1] * read(3, channel)));
          target[to++] = weights[2] * upper + f(weights[3] * lower);
        }
      }
    }
  }
}
