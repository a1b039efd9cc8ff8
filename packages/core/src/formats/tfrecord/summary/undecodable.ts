import { RowsplitError } from "../../../errors/errors.ts";
import { count } from "../../../errors/words.ts";
import { readBmp } from "../../bmp/decode.ts";
import { readGif } from "../../gif/decode.ts";
import { ImageFile, type ImageType } from "../../image.ts";
import { readJpeg } from "../../jpeg/decode.ts";
import { resemblance } from "../../other/resemblance.ts";
import { readPng } from "../../png/decode.ts";
import { imageFormatOf } from "../../recognise-image.ts";

const DECODERS: Record<ImageType, (file: ImageFile) => unknown> = {
  // A smaller result reads the same data, in less time.
  jpeg: (file) => readJpeg(file, { channels: 0, ratio: 8 }),
  png: (file) => readPng(file, 0, 8),
  gif: (file) => readGif(file, false),
  bmp: (file) => readBmp(file, 0),
};

/** Why `tf.io.decodeImage` refuses these bytes here, as a sentence. Null if it decodes them. */
export function imageProblem(bytes: Uint8Array): string | null {
  const format = imageFormatOf(bytes);
  if (bytes.length === 0) return "It is empty.";
  if (format === undefined) {
    const looks = resemblance(bytes.subarray(0, 4096));
    return `Its ${count(bytes.length, "byte")} are ${looks ? `${looks}, and ` : ""}no JPEG, PNG, GIF or BMP.`;
  }
  try {
    DECODERS[format.type](new ImageFile(format, { bytes }));
    return null;
  } catch (error) {
    if (!(error instanceof RowsplitError)) throw error;
    return error.problem.replace("`contents`", "It");
  }
}
