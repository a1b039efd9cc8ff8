// The lossy half of encoding: from pixels to blocks of rounded coefficients.
import type { ImageSize, Pixels } from "../../image.ts";
import { transformBlock } from "./dct.ts";
import { divisorsFor, ZIGZAG } from "./tables.ts";

export interface Component {
  readonly id: number;
  /** 0 for brightness, and 1 for colour. */
  readonly table: number;
  /** Its blocks along each side of one unit of the image. */
  readonly sampling: number;
  readonly rows: number;
  readonly columns: number;
  /** 64 for each block, in zigzag order. */
  readonly coefficients: Int16Array;
}

interface Plane extends ImageSize {
  readonly levels: Uint8Array;
}

/** For Y, Cb and Cr: the shares of red, green and blue, and an offset that also rounds. All are times 2 ** 16. */
const MIXES = [
  [19595, 38470, 7471, 2 ** 15],
  [-11059, -21709, 32768, 2 ** 23 + 2 ** 15 - 1],
  [32768, -27439, -5329, 2 ** 23 + 2 ** 15 - 1],
];

function planeOf({ height, width, channels, values }: Pixels<Uint8Array>, component: number): Plane {
  if (channels === 1) return { height, width, levels: values };
  const [red, green, blue, offset] = MIXES[component];
  const levels = new Uint8Array(height * width);
  for (let to = 0, at = 0; to < levels.length; to++, at += 3) {
    levels[to] = (red * values[at] + green * values[at + 1] + blue * values[at + 2] + offset) >> 16;
  }
  return { height, width, levels };
}

/** Averages each square of four. The last column is repeated first, to fill whole blocks. */
function halved(plane: Plane): Plane {
  const [height, width] = [Math.ceil(plane.height / 2), 8 * Math.ceil(plane.width / 16)];
  const [from, levels] = [plane.levels, new Uint8Array(height * width)];
  for (let y = 0; y < height; y++) {
    const upper = 2 * y * plane.width;
    const lower = Math.min(2 * y + 1, plane.height - 1) * plane.width;
    for (let x = 0; x < width; x++) {
      const left = Math.min(2 * x, plane.width - 1);
      const right = Math.min(2 * x + 1, plane.width - 1);
      const sum = from[upper + left] + from[upper + right] + from[lower + left] + from[lower + right];
      // Halves round down and up in turn.
      levels[y * width + x] = (sum + 1 + (x & 1)) >> 2;
    }
  }
  return { height, width, levels };
}

function blocksOf({ height, width, levels }: Plane, divisors: Uint8Array) {
  const [rows, columns] = [Math.ceil(height / 8), Math.ceil(width / 8)];
  const coefficients = new Int16Array(rows * columns * 64);
  const block = new Int32Array(64);
  for (let top = 0, to = 0; top < height; top += 8) {
    for (let left = 0; left < width; left += 8) {
      for (let y = 0; y < 8; y++) {
        const row = Math.min(top + y, height - 1) * width;
        for (let x = 0; x < 8; x++) block[8 * y + x] = levels[row + Math.min(left + x, width - 1)] - 128;
      }
      transformBlock(block);
      for (let place = 0; place < 64; place++) {
        const value = block[ZIGZAG[place]];
        const divisor = 8 * divisors[place];
        coefficients[to++] = (value + (value < 0 ? -divisor : divisor) / 2) / divisor;
      }
    }
  }
  return { rows, columns, coefficients };
}

export function componentsOf(pixels: Pixels<Uint8Array>, quality: number, halvesColour: boolean): Component[] {
  return Array.from({ length: pixels.channels }, (_, at) => {
    const [table, plane] = [Math.min(at, 1), planeOf(pixels, at)];
    const sampling = halvesColour && at === 0 && pixels.channels > 1 ? 2 : 1;
    const blocks = blocksOf(halvesColour && at > 0 ? halved(plane) : plane, divisorsFor(table, quality));
    return { id: at + 1, table, sampling, ...blocks };
  });
}
