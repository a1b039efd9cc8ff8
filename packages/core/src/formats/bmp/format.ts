import { imageFileFormat } from "../image-format.ts";
import { readBmp } from "./decode.ts";
import { bmp } from "./header.ts";

export const bmpFormat = imageFileFormat(bmp, "tf.io.decodeBmp", (file) => readBmp(file, 0));
