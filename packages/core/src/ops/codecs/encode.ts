import type { DType } from "../../dtypes/dtype.ts";
import { InternalError, InvalidArgumentError } from "../../errors/errors.ts";
import { count, grouped, series } from "../../errors/words.ts";
import { type JpegSettings, MAX_SIDE, MAX_XMP_BYTES, writeJpeg } from "../../formats/jpeg/encode/write.ts";
import { writePng } from "../../formats/png/encode.ts";
import { ByteStrings, ByteStringsBuilder } from "../../kernels/buffers/byte-strings.ts";
import { defineComposite } from "../../values/compose.ts";
import { defineOp } from "../../values/define.ts";
import { knownNumber } from "../../values/known.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { OriginRule, Param } from "../../values/op.ts";
import { denseSpec, makeTensor, type Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { requireDtype } from "../checks.ts";
import { toDense } from "../convert/to-tensor.ts";
import { convertImageDtype } from "../image/convert-dtype.ts";
import { frameOf, imageDims, rankedImageDims, requirePixels } from "../image/frame.ts";
import { image } from "../image/params.ts";
import * as p from "../params.ts";
import { choice, fixedText, type Text } from "../strings/params.ts";
import { decodeJpeg } from "./decode.ts";
import { badSetting, type DctMethod, dctMethod, inBoth } from "./params.ts";

const ONE_IMAGE = { ranks: [3, 3], Refusal: InvalidArgumentError } as const;
const marks = [{ param: "image" }];

function requireLevels({ dtype }: Tensor, allowed: readonly DType[]): void {
  if (allowed.includes(dtype)) return;
  const expected = series(allowed, "or");
  const fix =
    dtype === "string"
      ? "It seems to be encoded already."
      : 'Values from 0 to 255 need `tf.cast(image, "uint8")`, and floats from 0 to 1 `tf.image.convertImageDtype(image, "uint8")`.';
  throw new InvalidArgumentError(
    `\`image\` is ${dtype}, but the pixels to encode must be ${expected}.`,
    { code: "wrong-dtype", path: ["image"], expected, actual: dtype, fix },
    { marks },
  );
}

function requireChannels({ dims }: Tensor, allowed: readonly number[], format: string): void {
  const [axis, actual] = [dims.length - 1, dims[dims.length - 1]];
  if (allowed.includes(actual)) return;
  const expected = series(allowed.map(String), "or");
  const fix =
    actual <= 4
      ? "Keep the channels that it can hold, or use `tf.io.encodePng`, which takes 1 to 4."
      : "The channels must be the last axis; move them there with `tf.transpose`.";
  throw new InvalidArgumentError(
    `\`image\` has the shape ${shapeText(dims)}, so ${count(actual, "channel")}, but ${format} holds ${expected}.`,
    { code: "wrong-channels", path: ["image"], axis, expected, actual, fix },
    { marks: [{ param: "image", axis }] },
  );
}

/** Each string comes from every value of its image. */
const fromPixels: OriginRule<{ image: Tensor }> = {
  kind: "reduced",
  prepare({ image }) {
    const { height, width, channels } = frameOf(image);
    const size = height * width * channels;
    return function* (cell) {
      for (let at = 0; at < size; at++) yield { param: "image", cell: cell * size + at };
    };
  },
};

/**
 * Writes uint8 or uint16 `[..., height, width, channels]` as one PNG for each image. `compression` is zlib's level.
 * @example tf.io.encodePng(tf.constant([[[255, 0, 0], [0, 0, 255]]], { dtype: "uint8" }))
 */
export const encodePng: (image: TensorLike, options?: { compression?: number }) => Tensor = defineOp({
  ...inBoth("encodePng"),
  params: { image },
  options: { compression: p.withDefault(p.int, -1) },
  spec({ image }) {
    requireLevels(image, ["uint8", "uint16"]);
    const dims = imageDims(image, "image", { ranks: [3, Infinity], Refusal: InvalidArgumentError });
    return denseSpec(dims?.slice(0, -3) ?? null, "string");
  },
  run({ image, compression }) {
    if (compression < -1 || compression > 9) throw badSetting("compression", compression, "0 to 9, or -1");
    requireChannels(image, [1, 2, 3, 4], "a PNG");
    const { batch, ...frame } = frameOf(image);
    if (batch > 0) requirePixels(image, "image", InternalError);
    const [all, files] = [image.storage as Uint8Array | Uint16Array, new ByteStringsBuilder()];
    const size = all.length / batch;
    for (let at = 0; at < all.length; at += size) {
      files.add(writePng({ ...frame, values: all.subarray(at, at + size) }, compression));
    }
    return makeTensor("string", image.dims.slice(0, -3), files.finish());
  },
  origin: fromPixels,
});

export interface EncodeJpegOptions extends Partial<Omit<JpegSettings, "quality" | "xmpMetadata">> {
  format?: "" | "grayscale" | "rgb";
  /** From 0 to 100; 95 unless given. */
  quality?: number | Tensor;
  xmpMetadata?: Text;
}

const bytesImage: Param<Tensor> = { convert: (value, name) => toDense(value, name, { hint: "uint8" }) };

function checkRoom(image: Tensor, xmp: Uint8Array): void {
  const isLarge = Math.max(image.dims[0], image.dims[1]) > MAX_SIDE;
  if (!isLarge && xmp.length <= MAX_XMP_BYTES) return;
  const [param, most] = isLarge
    ? ["image", `${grouped(MAX_SIDE)} pixels a side`]
    : ["xmpMetadata", `${count(MAX_XMP_BYTES, "byte")} of it`];
  throw new InternalError(
    `\`${param}\` is too large for a JPEG, which holds ${most}.`,
    { code: "too-large-for-jpeg", path: [param], fix: isLarge ? "Use `tf.io.encodePng`." : "Shorten it." },
    { marks: [{ param }] },
  );
}

/**
 * Writes uint8 `[height, width, channels]`, with 1 or 3 channels, as a JPEG.
 * @example tf.io.encodeJpeg(tf.zeros([8, 8, 3], { dtype: "uint8" }), { quality: 80 })
 */
export const encodeJpeg: (image: TensorLike, options?: EncodeJpegOptions) => Tensor = defineOp({
  ...inBoth("encodeJpeg"),
  params: { image: bytesImage },
  options: {
    format: p.withDefault(choice("", "grayscale", "rgb"), ""),
    quality: p.optional(p.intScalar),
    progressive: p.flag,
    optimizeSize: p.flag,
    chromaDownsampling: p.withDefault(p.bool, true),
    densityUnit: p.withDefault(choice("in", "cm"), "in"),
    xDensity: p.withDefault(p.int, 300),
    yDensity: p.withDefault(p.int, 300),
    xmpMetadata: p.withDefault(fixedText, ""),
  },
  spec({ image }) {
    requireLevels(image, ["uint8"]);
    imageDims(image, "image", ONE_IMAGE);
    return denseSpec([], "string");
  },
  run({ image, format, ...settings }) {
    const quality = settings.quality === null ? 95 : (knownNumber(settings.quality) as number);
    if (quality < 0 || quality > 100) throw badSetting("quality", quality, "0 to 100");
    const allowed = { "": [1, 3], grayscale: [1], rgb: [3] }[format];
    requireChannels(image, allowed, format === "" ? "a JPEG" : `the \`format\` "${format}"`);
    requirePixels(image, "image", InternalError);
    const xmpMetadata = ByteStrings.from([settings.xmpMetadata]).bytesAt(0);
    checkRoom(image, xmpMetadata);
    const pixels = { ...frameOf(image), values: image.storage as Uint8Array };
    return makeTensor("string", [], ByteStrings.from([writeJpeg(pixels, { ...settings, quality, xmpMetadata })]));
  },
  origin: fromPixels,
});

/**
 * An image as it would be after saving it as a JPEG of a quality from 0 to 100, in its own dtype.
 * @example tf.image.adjustJpegQuality(tf.random.uniform([8, 8, 3]), 20)
 */
export const adjustJpegQuality: (
  image: TensorLike,
  jpegQuality: number | Tensor,
  options?: { dctMethod?: DctMethod },
) => Tensor = defineComposite({
  name: "image.adjustJpegQuality",
  params: { image, jpegQuality: p.intScalar },
  options: { dctMethod },
  run({ image, jpegQuality, dctMethod }) {
    const channels = rankedImageDims(image, "image", ONE_IMAGE)[2] ?? 0;
    requireDtype({ param: "jpegQuality", value: jpegQuality }, ["int32"]);
    if (image.placeholder === null) requireChannels(image, [1, 3], "a JPEG");
    const file = encodeJpeg(convertImageDtype(image, "uint8", { saturate: true }), { quality: jpegQuality });
    const decoded = decodeJpeg(file, { channels, dctMethod: dctMethod as DctMethod });
    return convertImageDtype(decoded, image.dtype, { saturate: true });
  },
});
