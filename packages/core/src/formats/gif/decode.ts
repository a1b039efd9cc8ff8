import type { ImageFile, ImageSize, Pixels } from "../image.ts";
import { type Frame, framesOf } from "./frames.ts";
import { unpackLzw } from "./lzw.ts";

/** The first row and the step of each pass. */
const INTERLACED = [
  [0, 8],
  [4, 8],
  [2, 4],
  [1, 2],
];

function paint(file: ImageFile, canvas: Uint8Array, size: ImageSize, frame: Frame, indices: Uint8Array): void {
  const { left, top, palette, transparent } = frame;
  const shown = Math.min(frame.width, size.width - left);
  let from = 0;
  for (const [first, step] of frame.isInterlaced ? INTERLACED : [[0, 1]]) {
    for (let y = first; y < frame.height; y += step, from += frame.width) {
      if (top + y >= size.height) continue;
      for (let x = 0, to = ((top + y) * size.width + left) * 3; x < shown; x++, to += 3) {
        const index = indices[from + x];
        if (index * 3 >= palette.length) throw file.damaged(`its palette has no colour ${index}`);
        if (index === transparent) continue;
        canvas[to] = palette[index * 3];
        canvas[to + 1] = palette[index * 3 + 1];
        canvas[to + 2] = palette[index * 3 + 2];
      }
    }
  }
}

/**
 * As in TensorFlow, the largest frame gives the size, each frame is painted over the one before whatever its disposal,
 * and the frames before a fault are kept.
 */
export function readGif(file: ImageFile, allFrames: boolean): Pixels<Uint8Array> {
  const { frames, isCut } = framesOf(file.bytes);
  if (frames.length === 0) throw isCut ? file.cutShort() : file.damaged("it has no frame");
  const largest = (side: keyof ImageSize) => frames.reduce((most, frame) => Math.max(most, frame[side]), 0);
  const size = { height: largest("height"), width: largest("width") };
  const wanted = allFrames ? frames : frames.slice(0, 1);
  const values = new Uint8Array(file.checkSize(size, 3, wanted.length));
  const frameSize = values.length / wanted.length;
  let painted = 0;
  for (const frame of wanted) {
    const indices = unpackLzw(frame.data, frame.rootBits, frame.width * frame.height);
    if (indices === null) break;
    const start = painted++ * frameSize;
    if (start > 0) values.copyWithin(start, start - frameSize, start);
    paint(file, values.subarray(start), size, frame, indices);
  }
  if (painted === 0) throw file.damaged("its first frame does not unpack");
  return { ...size, channels: 3, frames: painted, values: values.subarray(0, painted * frameSize) };
}
