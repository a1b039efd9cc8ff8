// TensorFlow's decoders go by the bytes and not by their own names, so most take each other's formats.
import type { DType } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { count, series } from "../../errors/words.ts";
import { readBmp } from "../../formats/bmp/decode.ts";
import { readGif } from "../../formats/gif/decode.ts";
import type { ImageFile, ImageType, Pixels } from "../../formats/image.ts";
import { type JpegOptions, readJpeg } from "../../formats/jpeg/decode.ts";
import { readPng } from "../../formats/png/decode.ts";
import { defineComposite } from "../../values/compose.ts";
import { defineOp } from "../../values/define.ts";
import { knownNumbers } from "../../values/known.ts";
import type { TensorLike } from "../../values/literal.ts";
import { denseSpec, makeTensor, type Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { requireDtype } from "../checks.ts";
import { convertImageDtype } from "../image/convert-dtype.ts";
import * as p from "../params.ts";
import { contents, type Encoded, fromContents, openImage } from "./contents.ts";
import { badSetting, channels, type DecodeJpegOptions, inBoth, jpegOptions } from "./params.ts";

const INTERCHANGEABLE: readonly ImageType[] = ["jpeg", "png", "gif"];
const CHANNELS: Record<ImageType, readonly number[]> = { jpeg: [1, 3], png: [1, 3, 4], gif: [3], bmp: [3, 4] };

interface Decoding extends JpegOptions {
  readonly dtype?: DType;
  readonly allFrames?: boolean;
}

/** Like TensorFlow's kernels, this checks its settings only when it runs. */
function read(file: ImageFile, decoding: Decoding): Pixels {
  const { channels, ratio = 1, dctMethod = "", dtype = "uint8", allFrames = true } = decoding;
  if (![0, 1, 3, 4].includes(channels)) throw badSetting("channels", channels, "1, 3 or 4, or 0 for the file's own");
  if (![1, 2, 4, 8].includes(ratio)) throw badSetting("ratio", ratio, "1, 2, 4 or 8");
  if (!["", "INTEGER_FAST", "INTEGER_ACCURATE"].includes(dctMethod)) {
    throw badSetting("dctMethod", dctMethod, '"INTEGER_FAST" or "INTEGER_ACCURATE"');
  }
  const allowed = CHANNELS[file.type];
  if (channels !== 0 && !allowed.includes(channels)) {
    const then = channels === 1 ? "use `tf.image.rgbToGrayscale`" : "add an alpha with `tf.concat`";
    const problem = `which decodes to ${series(allowed.map(String), "or")} channels, but \`channels\` is ${channels}`;
    throw file.refusal("image-channels", problem, `Decode it with 3, then ${then}.`);
  }
  if (file.type === "png") return readPng(file, channels, dtype === "uint8" ? 8 : 16);
  if (file.type === "gif") return readGif(file, allFrames);
  return file.type === "bmp" ? readBmp(file, channels) : readJpeg(file, decoding);
}

function tensorOf({ height, width, channels, values }: Pixels, dtype: DType = "uint8", frames?: number): Tensor {
  const dims = [...(frames === undefined ? [] : [frames]), height, width, channels];
  if (dtype === (values instanceof Uint8Array ? "uint8" : "uint16")) return makeTensor(dtype, dims, values);
  const wide = dtype === "uint16" ? new Uint16Array(values.length) : new Float32Array(values.length);
  const scale = dtype === "uint16" ? 256 : Math.fround(1 / (values instanceof Uint8Array ? 255 : 65535));
  for (let at = 0; at < values.length; at++) wide[at] = values[at] * scale;
  return makeTensor(dtype, dims, wide);
}

function still(value: Tensor, accepted: readonly ImageType[], decoding: Decoding): Tensor {
  const file = openImage(value, accepted);
  const pixels = read(file, decoding);
  if ((pixels.frames ?? 1) === 1) return tensorOf(pixels, decoding.dtype);
  throw file.refusal(
    "image-animated",
    `with ${count(pixels.frames as number, "frame")}, and this op gives one image`,
    "For the first frame, use `tf.io.decodeImage(contents, { expandAnimations: false })`.",
  );
}

function imageSpec(channels: number, dtype: DType = "uint8", [height, width]: (number | null)[] = [null, null]) {
  if (channels < 0) throw badSetting("channels", channels, "1, 3 or 4, or 0 for the file's own");
  return denseSpec([height, width, channels || null], dtype);
}

/**
 * A JPEG as uint8 `[height, width, channels]`. It takes a PNG or a still GIF too. `ratio` shrinks it 2, 4 or 8 times.
 * @example tf.io.decodeJpeg(tf.io.encodeJpeg(tf.zeros([8, 8, 1], { dtype: "uint8" })), { channels: 3 })
 */
export const decodeJpeg: (contents: Encoded, options?: DecodeJpegOptions) => Tensor = defineOp({
  ...inBoth("decodeJpeg"),
  params: { contents },
  options: jpegOptions,
  spec: ({ channels }) => imageSpec(channels),
  run: (args) => still(args.contents, INTERCHANGEABLE, args),
  origin: fromContents,
});

/**
 * The part of a JPEG that `cropWindow` names: its top, left, height and width.
 * @example tf.io.decodeAndCropJpeg(tf.io.encodeJpeg(tf.zeros([8, 8, 3], { dtype: "uint8" })), [2, 2, 4, 4])
 */
export const decodeAndCropJpeg: (contents: Encoded, cropWindow: TensorLike, options?: DecodeJpegOptions) => Tensor =
  defineOp({
    ...inBoth("decodeAndCropJpeg"),
    params: { contents, cropWindow: p.ints },
    options: jpegOptions,
    spec({ cropWindow, channels }) {
      requireDtype({ param: "cropWindow", value: cropWindow }, ["int32"], ValueError);
      if (!cropWindow.shape.isCompatibleWith([4])) {
        throw new InvalidArgumentError(
          `\`cropWindow\` has the shape ${shapeText(cropWindow.shape.dims)}, but it must hold 4 numbers.`,
          { code: "bad-crop-window", path: ["cropWindow"], fix: "Give the top, left, height and width." },
          { marks: [{ param: "cropWindow" }] },
        );
      }
      const sizes = knownNumbers(cropWindow)?.slice(2);
      return imageSpec(
        channels,
        "uint8",
        sizes?.map((size) => (size !== null && size > 0 ? size : null)),
      );
    },
    run: (args) => still(args.contents, ["jpeg"], { ...args, window: knownNumbers(args.cropWindow) as number[] }),
    origin: fromContents,
  });

/**
 * A PNG as `[height, width, channels]`, in uint8 or uint16. It takes a JPEG or a still GIF too.
 * @example tf.io.decodePng(tf.io.encodePng(tf.constant([[[0], [255]]], { dtype: "uint8" })), { channels: 3 })
 */
export const decodePng: (contents: Encoded, options?: { channels?: number; dtype?: "uint8" | "uint16" }) => Tensor =
  defineOp({
    ...inBoth("decodePng"),
    params: { contents },
    options: { channels, dtype: p.withDefault(p.dtype, "uint8") },
    spec({ channels, dtype }) {
      if (dtype === "uint8" || dtype === "uint16") return imageSpec(channels, dtype);
      throw badSetting("dtype", dtype, "uint8 or uint16, and then `tf.image.convertImageDtype`");
    },
    run: (args) => still(args.contents, INTERCHANGEABLE, args),
    origin: fromContents,
  });

/**
 * Every frame of a GIF, as uint8 `[frames, height, width, 3]`.
 * @example tf.io.decodeGif(tf.io.decodeBase64("R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs"))
 */
export const decodeGif: (contents: Encoded) => Tensor = defineOp({
  ...inBoth("decodeGif"),
  params: { contents },
  spec: () => denseSpec([null, null, null, 3], "uint8"),
  run({ contents }) {
    const pixels = read(openImage(contents, INTERCHANGEABLE), { channels: 3 });
    return tensorOf(pixels, "uint8", pixels.frames ?? 1);
  },
  origin: fromContents,
});

/**
 * An uncompressed BMP as uint8 `[height, width, channels]`.
 * @example tf.data.Dataset.listFiles("scans/*.bmp").map((path) => tf.io.decodeBmp(tf.io.readFile(path)))
 */
export const decodeBmp: (contents: Encoded, options?: { channels?: number }) => Tensor = defineOp({
  ...inBoth("decodeBmp"),
  params: { contents },
  options: { channels },
  spec: ({ channels }) => imageSpec(channels),
  run: (args) => still(args.contents, ["bmp"], args),
  origin: fromContents,
});

const anyImageOptions = {
  channels,
  dtype: p.withDefault(p.dtype, "uint8"),
  expandAnimations: p.withDefault(p.bool, true),
};

/** For the three dtypes that TensorFlow's kernel has. */
const decodeAnyImage: typeof decodeImage = defineOp({
  name: "rawOps.DecodeImage",
  python: [],
  params: { contents },
  options: anyImageOptions,
  spec({ channels, dtype, expandAnimations }) {
    const spec = imageSpec(channels, dtype);
    return expandAnimations ? denseSpec(null, dtype) : spec;
  },
  run({ contents, channels, dtype, expandAnimations }) {
    const pixels = read(openImage(contents, [...INTERCHANGEABLE, "bmp"]), {
      channels,
      dtype,
      allFrames: expandAnimations,
    });
    return tensorOf(pixels, dtype, expandAnimations ? pixels.frames : undefined);
  },
  origin: fromContents,
});

/**
 * A JPEG, PNG, GIF or BMP. A GIF gets an axis of frames, so inside a `map` the result's rank is unknown unless
 * `expandAnimations` is false. A float `dtype` gives values from 0 to 1.
 * @example tf.io.decodeImage(tf.io.encodePng(tf.constant([[[51]]], { dtype: "uint8" })), { dtype: "float32" })
 */
export const decodeImage: (
  contents: Encoded,
  options?: { channels?: number | null; dtype?: DType; expandAnimations?: boolean },
) => Tensor = defineComposite({
  ...inBoth("decodeImage"),
  pythonParams: "... name expand_animations",
  params: { contents },
  options: anyImageOptions,
  run({ contents, dtype, ...options }) {
    const decoded = dtype === "uint8" || dtype === "float32" ? dtype : "uint16";
    return convertImageDtype(decodeAnyImage(contents, { ...options, dtype: decoded }), dtype);
  },
  origin: fromContents,
});
