import { startsWith, viewOf } from "../bytes.ts";
import type { ImageFormat } from "../image.ts";

export const SIGNATURE = "\x89PNG\r\n\x1a\n";

export const png: ImageFormat = {
  type: "png",
  recognises: (bytes) => startsWith(bytes, SIGNATURE),
  sizeOf(bytes) {
    if (bytes.length < 24) return null;
    const view = viewOf(bytes);
    return { width: view.getUint32(16), height: view.getUint32(20) };
  },
};
