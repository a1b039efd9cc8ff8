import { count, grouped } from "../errors/words.ts";
import { makeTensor } from "../values/tensor.ts";
import { inBothLanguages } from "./cell.ts";
import type { FileFormat } from "./format.ts";
import { ImageFile, type ImageFormat, type Pixels } from "./image.ts";
import { wholeFile } from "./whole-file.ts";

/** `decode` gives what TensorFlow's op `decoder` does when it is left to choose the channels. */
export function imageFileFormat(format: ImageFormat, decoder: string, decode: (file: ImageFile) => Pixels): FileFormat {
  return {
    recognises: ({ head }) => format.recognises(head),
    read(file) {
      const { path } = file;
      const image = new ImageFile(format, { bytes: wholeFile(file), file: path || undefined });
      const { frames, height, width, channels, values } = decode(image);
      const dtype = values instanceof Uint8Array ? "uint8" : "uint16";
      return {
        facts: [
          `${format.type.toUpperCase()} image`,
          ...(frames === undefined ? [] : [count(frames, "frame")]),
          `${grouped(height)} high, ${grouped(width)} wide`,
          count(channels, "channel"),
        ],
        notes: [],
        value: makeTensor(dtype, [...(frames === undefined ? [] : [frames]), height, width, channels], values),
        picture: "image",
        code: inBothLanguages((syntax) => ({
          value: syntax.call(
            syntax.name(decoder),
            [syntax.call(syntax.name("tf.io.readFile"), [syntax.string(path)])],
            {
              dtype: dtype === "uint8" ? undefined : syntax.dtype(dtype),
            },
          ),
        })),
      };
    },
  };
}
