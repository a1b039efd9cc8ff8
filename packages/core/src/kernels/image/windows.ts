// A window that slides over a batch of images, stored as batch, height, width and channels.

/** How the window moves along one axis of the image. */
export interface Sliding {
  readonly size: number;
  readonly window: number;
  readonly stride: number;
  readonly dilation: number;
  /** The padding ahead of the image. */
  readonly before: number;
  /** The number of places that the window takes. */
  readonly count: number;
}

export type Slidings = readonly [down: Sliding, across: Sliding];

/** The pixels of the input that one pixel of the result reads, and which place of the window each is at. */
export class Taps {
  readonly pixels: Int32Array;
  readonly places: Int32Array;
  count = 0;
  readonly #slidings: Slidings;

  constructor(slidings: Slidings) {
    const most = slidings.reduce((product, { window, size }) => product * Math.min(window, size), 1);
    this.pixels = new Int32Array(most);
    this.places = new Int32Array(most);
    this.#slidings = slidings;
  }

  /** Leaves out the places that lie in the padding. */
  moveTo(pixel: number): this {
    const [down, across] = this.#slidings;
    const line = Math.floor(pixel / across.count);
    const image = Math.floor(line / down.count);
    const top = (line % down.count) * down.stride - down.before;
    const left = (pixel % across.count) * across.stride - across.before;
    const [firstRow, firstColumn] = [firstInside(top, down), firstInside(left, across)];
    let count = 0;
    for (let i = firstRow, y = top + i * down.dilation; i < down.window && y < down.size; i++, y += down.dilation) {
      const row = (image * down.size + y) * across.size;
      for (
        let j = firstColumn, x = left + j * across.dilation;
        j < across.window && x < across.size;
        j++, x += across.dilation
      ) {
        this.pixels[count] = row + x;
        this.places[count++] = i * across.window + j;
      }
    }
    this.count = count;
    return this;
  }
}

function firstInside(start: number, { dilation }: Sliding): number {
  return start >= 0 ? 0 : Math.ceil(-start / dilation);
}

/** One cell of the result. `channel` is its channel, and the taps are those of its pixel. */
export type WindowRule = (taps: Taps, channel: number) => number;

export function slide(slidings: Slidings, result: Float64Array, channels: number, rule: WindowRule): void {
  const taps = new Taps(slidings);
  for (let pixel = 0, cell = 0; cell < result.length; pixel++) {
    taps.moveTo(pixel);
    for (let channel = 0; channel < channels; channel++) result[cell++] = rule(taps, channel);
  }
}
