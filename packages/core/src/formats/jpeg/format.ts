import { imageFileFormat } from "../image-format.ts";
import { readJpeg } from "./decode.ts";
import { jpeg } from "./header.ts";

export const jpegFormat = imageFileFormat(jpeg, "tf.io.decodeJpeg", (file) => readJpeg(file, { channels: 0 }));
