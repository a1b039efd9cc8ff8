import { InvalidArgumentError, NotImplementedError } from "../../errors/errors.ts";
import { count, listText } from "../../errors/words.ts";
import type { ImageFile, ImageSize, Pixels } from "../image.ts";
import { type JpegFrame, type JpegOutline, MARKER, outlineOf } from "./header.ts";
import { type Decoding, decompress } from "./turbo.ts";

export interface JpegOptions {
  /** 1 or 3, or 0 for grey if the file is grey. */
  readonly channels: number;
  readonly ratio?: number;
  readonly fancyUpscaling?: boolean;
  readonly dctMethod?: string;
  readonly tryRecoverTruncated?: boolean;
  readonly acceptableFraction?: number;
  /** The top, left, height and width of the part to keep. */
  readonly window?: readonly number[];
}

/** Rare codings that this build of the library leaves out, by the frame's marker. */
const UNSUPPORTED: Record<number, string | undefined> = {
  [MARKER.lossless]: "lossless",
  [MARKER.arithmetic]: "arithmetic",
  [MARKER.progressiveArithmetic]: "arithmetic",
};
const SAVE_AGAIN = "Save it again as an ordinary RGB JPEG.";
/** How far a decoder reads beyond the pixels that it is decoding. */
const READ_AHEAD = 7;

function frameOf(file: ImageFile, { frame, scans, isWhole }: JpegOutline): JpegFrame {
  if (scans === 0) throw isWhole ? file.damaged("it has no pixels") : file.cutShort();
  if (frame === null) throw file.damaged("its size is missing");
  return frame;
}

/** Height, width and channels as they are stored. */
export function jpegShape(file: ImageFile): number[] {
  const { height, width, blocksDown } = frameOf(file, outlineOf(file.bytes, 1));
  return [height, width, blocksDown.length];
}

function checkKind(file: ImageFile, { marker, precision, blocksDown }: JpegFrame, channels: number): void {
  if (precision !== 8) {
    throw file.refusal("image-variant", `with ${count(precision, "bit")} a value, but it must have 8`, SAVE_AGAIN);
  }
  if (marker in UNSUPPORTED) {
    const problem = `in ${UNSUPPORTED[marker]} coding, which Rowsplit does not support`;
    throw file.refusal("unsupported-jpeg", problem, SAVE_AGAIN, NotImplementedError);
  }
  if (blocksDown.length === 4 && channels === 1) {
    const fix = "Decode it with 3 `channels`, then use `tf.image.rgbToGrayscale`.";
    throw file.refusal("image-channels", "in CMYK, which cannot be decoded to grey", fix);
  }
}

function checkWindow(window: readonly number[], { height, width }: ImageSize): void {
  const [top, left, rows, columns] = window;
  if (top >= 0 && left >= 0 && rows > 0 && columns > 0 && top + rows <= height && left + columns <= width) return;
  throw new InvalidArgumentError(
    `\`cropWindow\` is ${listText(window)}, which is no part of an image ${height} high and ${width} wide.`,
    {
      code: "crop-outside-image",
      path: ["cropWindow"],
      fix: "Give the top, left, height and width, in pixels. `tf.io.extractJpegShape` gives each image's size.",
    },
    { marks: [{ param: "cropWindow" }] },
  );
}

/** The rows that come out of a cut file before its data runs out: those that its last bytes have no effect on. */
function rowsBeforeCut(bytes: Uint8Array, frame: JpegFrame, decoding: Decoding, ratio: number): number {
  // In a progressive file no row is finished before the last scan.
  if (frame.marker !== MARKER.baseline && frame.marker !== MARKER.extended) return 0;
  const plain = { ...decoding, fancyUpscaling: false };
  const [whole, shorter] = [bytes, bytes.subarray(0, -READ_AHEAD - 1)].map((part) => decompress(part, plain));
  if (whole === null || shorter === null) return 0;
  const differing = whole.findIndex((value, at) => value !== shorter[at]);
  const row = Math.floor(Math.max(0, differing) / (decoding.width * decoding.channels));
  const blocksDown = frame.blocksDown.length > 1 ? Math.max(...frame.blocksDown) : 1;
  const unit = (8 * blocksDown) / ratio;
  // Smooth upscaling holds rows back until it has those below them.
  const heldBack = blocksDown === 2 && decoding.fancyUpscaling && ratio === 1 ? 2 : 0;
  return Math.max(0, row - (row % unit) - heldBack);
}

function rgbOfInks(inks: Uint8Array, isInverted: boolean): Uint8Array {
  const values = new Uint8Array((inks.length / 4) * 3);
  const flip = isInverted ? 0 : 255;
  for (let from = 0, to = 0; from < inks.length; from += 4) {
    const black = inks[from + 3] ^ flip;
    for (let channel = 0; channel < 3; channel++) values[to++] = ((inks[from + channel] ^ flip) * black) / 255;
  }
  return values;
}

function cropped(pixels: Pixels<Uint8Array>, [top, left, height, width]: readonly number[]): Pixels<Uint8Array> {
  const { channels } = pixels;
  const values = new Uint8Array(height * width * channels);
  for (let y = 0; y < height; y++) {
    const from = ((top + y) * pixels.width + left) * channels;
    values.set(pixels.values.subarray(from, from + width * channels), y * width * channels);
  }
  return { height, width, channels, values };
}

export function readJpeg(file: ImageFile, options: JpegOptions): Pixels<Uint8Array> {
  const { ratio = 1, fancyUpscaling = true, acceptableFraction = 1, window } = options;
  const { bytes } = file;
  const outline = outlineOf(bytes);
  const frame = frameOf(file, outline);
  const isCmyk = frame.blocksDown.length === 4;
  const channels = options.channels || Math.min(frame.blocksDown.length, 3);
  if (channels === 2) throw file.damaged("it declares 2 channels");
  checkKind(file, frame, channels);
  const size = { height: Math.ceil(frame.height / ratio), width: Math.ceil(frame.width / ratio) };
  // A progressive file is held at its full size while it is decoded.
  file.checkSize(frame.marker === MARKER.progressive ? frame : size, channels);
  if (window) checkWindow(window, size);

  const isAccurate = options.dctMethod === "INTEGER_ACCURATE";
  const decoding = { ...size, channels: isCmyk ? 4 : channels, fancyUpscaling, isAccurate };
  const isCut = !outline.isWhole && !options.tryRecoverTruncated;
  const decoded = decompress(bytes, decoding);
  if (decoded === null) throw outline.isWhole ? file.damaged("its tables or scans are not valid") : file.cutShort();
  const values = isCmyk ? rgbOfInks(decoded, outline.isAdobe) : decoded;
  if (isCut) {
    const rows = rowsBeforeCut(bytes, frame, decoding, ratio);
    const [top, , height] = window ?? [0, 0, size.height];
    if (rows <= top || (rows - top) / height < Math.min(1, acceptableFraction)) {
      throw file.cutShort("keep what is there with `tryRecoverTruncated` of `tf.io.decodeJpeg`");
    }
    values.fill(0, rows * size.width * channels);
  }
  const pixels = { ...size, channels, values };
  return window ? cropped(pixels, window) : pixels;
}
