// Tells image files by their bytes.
import { bmp } from "./bmp/header.ts";
import { gif } from "./gif/header.ts";
import type { ImageFormat, ImageSize, ImageType } from "./image.ts";
import { jpeg } from "./jpeg/header.ts";
import { png } from "./png/header.ts";

const FORMATS: Record<ImageType, ImageFormat> = { jpeg, png, gif, bmp };

export interface ImageHeader extends ImageSize {
  readonly type: ImageType;
}

export function imageFormatOf(bytes: Uint8Array): ImageFormat | undefined {
  return Object.values(FORMATS).find((format) => format.recognises(bytes));
}

/** Null unless the bytes start as an image does, and go on as far as its size. */
export function imageHeader(bytes: Uint8Array): ImageHeader | null {
  const format = imageFormatOf(bytes);
  const size = format?.sizeOf(bytes);
  return format && size ? { type: format.type, height: size.height, width: size.width } : null;
}
