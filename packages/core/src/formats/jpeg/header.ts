import { startsWith, viewOf } from "../bytes.ts";
import type { ImageFormat, ImageSize } from "../image.ts";

export const SIGNATURE = "\xff\xd8\xff";

export const MARKER = {
  baseline: 0xc0,
  extended: 0xc1,
  progressive: 0xc2,
  lossless: 0xc3,
  huffman: 0xc4,
  arithmetic: 0xc9,
  progressiveArithmetic: 0xca,
  start: 0xd8,
  end: 0xd9,
  scan: 0xda,
  quantisation: 0xdb,
  jfif: 0xe0,
  xmp: 0xe1,
  adobe: 0xee,
} as const;

export interface JpegFrame extends ImageSize {
  /** Says how the pixels are coded. */
  readonly marker: number;
  readonly precision: number;
  /** For each component, its blocks down one unit of the image. */
  readonly blocksDown: readonly number[];
}

export interface JpegOutline {
  frame: JpegFrame | null;
  /** Whether Adobe's segment is there, which means that inks are stored inverted. */
  isAdobe: boolean;
  scans: number;
  isWhole: boolean;
}

const startsFrame = (marker: number): boolean => marker >> 4 === 0xc && ![MARKER.huffman, 0xc8, 0xcc].includes(marker);
/** Padding, a 0xff among coded pixels, a restart or the start of the file. */
const hasNoLength = (marker: number): boolean => marker === 0xff || marker <= 1 || (marker >= 0xd0 && marker <= 0xd8);

function frameOf(marker: number, data: Uint8Array): JpegFrame | null {
  if (data.length < 6) return null;
  const view = viewOf(data);
  const blocksDown = Array.from({ length: data[5] }, (_, component) => data[7 + 3 * component] & 15);
  return { marker, precision: data[0], height: view.getUint16(1), width: view.getUint16(3), blocksDown };
}

/** Walks the segments, to the end or as far as the first scan. */
export function outlineOf(bytes: Uint8Array, mostScans = Infinity): JpegOutline {
  const outline: JpegOutline = { frame: null, isAdobe: false, scans: 0, isWhole: false };
  for (let at = 0; at !== -1 && at + 1 < bytes.length && outline.scans < mostScans; at = bytes.indexOf(0xff, at + 1)) {
    const marker = bytes[at + 1];
    if (marker === MARKER.end) return { ...outline, isWhole: true };
    if (hasNoLength(marker)) continue;
    const end = at + 2 + Math.max(2, (bytes[at + 2] << 8) | bytes[at + 3]);
    const data = bytes.subarray(at + 4, end);
    if (startsFrame(marker)) outline.frame ??= frameOf(marker, data);
    if (end > bytes.length) break;
    if (marker === MARKER.adobe) outline.isAdobe ||= startsWith(data, "Adobe");
    if (marker === MARKER.scan) outline.scans++;
    at = end - 1;
  }
  return outline;
}

export const jpeg: ImageFormat = {
  type: "jpeg",
  recognises: (bytes) => startsWith(bytes, SIGNATURE),
  sizeOf: (bytes) => outlineOf(bytes, 1).frame,
};
