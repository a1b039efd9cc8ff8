import { count } from "../../errors/words.ts";
import { viewOf } from "../bytes.ts";
import type { ImageFile, Pixels } from "../image.ts";
import { bmp } from "./header.ts";

const SAVE_AGAIN = "Save it as a PNG, or as a BMP of 24 bits.";

/** Like TensorFlow, this knows no compression and no palette: an 8-bit file gives its indices. */
export function readBmp(file: ImageFile, wanted: number): Pixels<Uint8Array> {
  const { bytes } = file;
  const size = bmp.sizeOf(bytes);
  if (size === null) throw file.cutShort();
  const [{ height, width }, view] = [size, viewOf(bytes)];
  const [start, bits] = [view.getUint32(10, true), view.getUint16(28, true)];
  const stored = bits >> 3;
  if (![1, 3, 4].includes(stored)) {
    throw file.refusal("image-variant", `with ${count(bits, "bit")} a pixel, but it must have 8, 24 or 32`, SAVE_AGAIN);
  }
  const channels = wanted || stored;
  const total = file.checkSize(size, channels);
  const rowBytes = Math.ceil((width * stored) / 4) * 4;
  const extra = bytes.length - start - height * rowBytes;
  if (extra !== 0 && bytes[30] !== 0 && bytes[30] !== 3) {
    throw file.refusal("image-variant", "that is compressed, and TensorFlow reads only plain ones", SAVE_AGAIN);
  }
  if (extra < 0) throw file.cutShort();
  if (extra > 0) {
    throw file.refusal("image-variant", `with ${count(extra, "byte")} after its pixels, where it must end`, SAVE_AGAIN);
  }

  const values = new Uint8Array(total);
  const isTopDown = view.getInt32(22, true) < 0;
  const [green, red] = stored === 1 ? [0, 0] : [1, 2];
  for (let y = 0, to = 0; y < height; y++) {
    let from = start + (isTopDown ? y : height - 1 - y) * rowBytes;
    for (let x = 0; x < width; x++, from += stored) {
      values[to++] = bytes[from + red];
      if (channels === 1) continue;
      values[to++] = bytes[from + green];
      values[to++] = bytes[from];
      if (channels === 4) values[to++] = stored === 4 ? bytes[from + 3] : 255;
    }
  }
  return { height, width, channels, values };
}
