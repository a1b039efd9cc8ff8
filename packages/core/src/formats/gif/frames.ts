import { joined, viewOf } from "../bytes.ts";
import type { ImageSize } from "../image.ts";
import { HEADER_BYTES } from "./header.ts";

const [IMAGE, EXTENSION, GRAPHIC_CONTROL] = [0x2c, 0x21, 0xf9];

/** One frame, still packed. */
export interface Frame extends ImageSize {
  readonly left: number;
  readonly top: number;
  readonly isInterlaced: boolean;
  readonly palette: Uint8Array;
  /** The index that lets the frame before show through, or -1. */
  readonly transparent: number;
  readonly rootBits: number;
  readonly data: Uint8Array;
}

/** The whole frames that come before the end, or before the first fault. */
export function framesOf(bytes: Uint8Array): { frames: Frame[]; isCut: boolean } {
  const view = viewOf(bytes);
  const frames: Frame[] = [];
  let at = HEADER_BYTES;

  function take(length: number): Uint8Array {
    at += length;
    return bytes.subarray(at - length, at);
  }
  const takePalette = (flags: number) => (flags & 0x80 ? take(6 << (flags & 7)) : null);
  function takeBlocks(): Uint8Array {
    const blocks: Uint8Array[] = [];
    for (let length = bytes[at++]; length > 0; length = bytes[at++]) blocks.push(take(length));
    return joined(blocks);
  }

  const shared = takePalette(bytes[10]) ?? new Uint8Array(0);
  let transparent = -1;
  while (bytes[at] === IMAGE || bytes[at] === EXTENSION) {
    const start = at;
    if (bytes[start] === EXTENSION) {
      at += 2;
      const data = takeBlocks();
      if (bytes[start + 1] === GRAPHIC_CONTROL) transparent = data[0] & 1 ? data[3] : -1;
      continue;
    }
    const flags = take(10)[9];
    const palette = takePalette(flags) ?? shared;
    const [[rootBits], data] = [take(1), takeBlocks()];
    if (at > bytes.length) break;
    const [left, top, width, height] = [1, 3, 5, 7].map((offset) => view.getUint16(start + offset, true));
    frames.push({ left, top, width, height, isInterlaced: (flags & 0x40) !== 0, palette, transparent, rootBits, data });
    transparent = -1;
  }
  return { frames, isCut: at >= bytes.length };
}
