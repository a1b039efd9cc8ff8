import { startsWith, viewOf } from "../bytes.ts";
import type { ImageFormat } from "../image.ts";

export const HEADER_BYTES = 13;

export const gif: ImageFormat = {
  type: "gif",
  recognises: (bytes) => startsWith(bytes, "GIF8"),
  sizeOf(bytes) {
    if (bytes.length < HEADER_BYTES) return null;
    const view = viewOf(bytes);
    return { width: view.getUint16(6, true), height: view.getUint16(8, true) };
  },
};
