import { imageFileFormat } from "../image-format.ts";
import { readGif } from "./decode.ts";
import { gif } from "./header.ts";

export const gifFormat = imageFileFormat(gif, "tf.io.decodeGif", (file) => readGif(file, true));
