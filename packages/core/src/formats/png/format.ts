import { imageFileFormat } from "../image-format.ts";
import { readPng } from "./decode.ts";
import { png } from "./header.ts";

const BIT_DEPTH_AT = 24;

export const pngFormat = imageFileFormat(png, "tf.io.decodePng", (file) =>
  readPng(file, 0, file.bytes[BIT_DEPTH_AT] === 16 ? 16 : 8),
);
