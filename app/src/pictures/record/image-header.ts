export interface ImageHeader {
  readonly type: "png" | "jpeg";
  readonly width: number;
  readonly height: number;
}

const PNG_START = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** The markers from 0xc0 to 0xcf that start no frame. */
const JPEG_TABLES = [0xc4, 0xc8, 0xcc];

function jpegHeader(bytes: Uint8Array, view: DataView): ImageHeader | null {
  for (let at = 2; at + 9 <= bytes.length && bytes[at] === 0xff; ) {
    const marker = bytes[at + 1];
    if (marker >> 4 === 0xc && !JPEG_TABLES.includes(marker))
      return { type: "jpeg", height: view.getUint16(at + 5), width: view.getUint16(at + 7) };
    at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
  return null;
}

/** Null unless the bytes start as a PNG or a JPEG does. The size is known before anything is decoded. */
export function imageHeader(bytes: Uint8Array): ImageHeader | null {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length >= 24 && PNG_START.every((byte, at) => bytes[at] === byte))
    return { type: "png", width: view.getUint32(16), height: view.getUint32(20) };
  return bytes[0] === 0xff && bytes[1] === 0xd8 ? jpegHeader(bytes, view) : null;
}
