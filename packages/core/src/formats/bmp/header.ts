import { startsWith, viewOf } from "../bytes.ts";
import type { ImageFormat } from "../image.ts";

const HEADER_BYTES = 32;

export const bmp: ImageFormat = {
  type: "bmp",
  // Text can start with "BM" too, but has no zero byte where the header's length ends.
  recognises: (bytes) => startsWith(bytes, "BM") && bytes[17] === 0,
  sizeOf(bytes) {
    if (bytes.length < HEADER_BYTES) return null;
    const view = viewOf(bytes);
    return { width: view.getInt32(18, true), height: Math.abs(view.getInt32(22, true)) };
  },
};
