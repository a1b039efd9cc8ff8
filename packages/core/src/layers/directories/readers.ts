import { unsupported, ValueError } from "../../errors/errors.ts";
import { decodeImage } from "../../ops/codecs/decode.ts";
import { decodeWav } from "../../ops/codecs/wav.ts";
import { checkFitting, resizeFitted, staticSize } from "../../ops/image/fit-aspect.ts";
import { methodAmong } from "../../ops/image/params.ts";
import { method } from "../../ops/image/resize.ts";
import { resizeWithPad } from "../../ops/image/resize-with-pad.ts";
import type { ResizeMethod, Size } from "../../ops/image/resizing.ts";
import * as p from "../../ops/params.ts";
import { substr } from "../../ops/strings/substr.ts";
import { readFile } from "../../records/files/disk/ops.ts";
import { defineOp, unfollowed } from "../../values/define.ts";
import type { Param } from "../../values/op.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import { tuple } from "../../values/tuple.ts";
import { dataFormat } from "../image/inputs.ts";
import { type FromDirectory, fromDirectory, options } from "./from-directory.ts";

const CHANNELS = { grayscale: 1, rgb: 3, rgba: 4 };
const SPLIT = "shuffle seed validation_split subset";
const params = { directory: p.text };

const inBoth = (name: string): string[] => [`keras.utils.${name}`, `keras.preprocessing.${name}`];

/** One number stands for both sides. */
const imageSize: Param<Size> = {
  convert: (value, ...rest) => staticSize.convert(typeof value === "number" ? [value, value] : value, ...rest),
};

interface ImageOptions {
  colorMode?: keyof typeof CHANNELS;
  /** `[height, width]`, which is 256 by 256 unless given. */
  imageSize?: number | readonly number[];
  interpolation?: ResizeMethod;
  cropToAspectRatio?: boolean;
  padToAspectRatio?: boolean;
}

/**
 * Batches of `(images, labels)` from a folder that has a folder of images for each class. Pixels are float32 from 0
 * to 255. The dataset also has `classNames` and `filePaths`.
 * @example tf.keras.utils.imageDatasetFromDirectory("flowers", { imageSize: [64, 64], seed: 1 })
 */
export const imageDatasetFromDirectory: FromDirectory<ImageOptions> = defineOp({
  name: "keras.utils.imageDatasetFromDirectory",
  python: inBoth("image_dataset_from_directory"),
  pythonParams: `directory labels label_mode class_names color_mode batch_size image_size ${SPLIT} interpolation follow_links ... format='tf' verbose`,
  params,
  options: {
    ...options,
    colorMode: p.withDefault(methodAmong(["grayscale", "rgb", "rgba"] as const, ValueError, "colouring"), "rgb"),
    imageSize: p.withDefault(imageSize, [256, 256]),
    interpolation: method,
    cropToAspectRatio: p.flag,
    padToAspectRatio: p.flag,
    dataFormat,
  },
  spec: null,
  run(args) {
    const { colorMode, imageSize, interpolation, padToAspectRatio } = args;
    checkFitting(args);
    return fromDirectory(args, {
      extensions: [".bmp", ".gif", ".jpeg", ".jpg", ".png"],
      load(path) {
        const image = decodeImage(readFile(path), { channels: CHANNELS[colorMode], expandAnimations: false });
        if (!padToAspectRatio) return resizeFitted(image, imageSize, args);
        return resizeWithPad(image, imageSize[0], imageSize[1], { method: interpolation });
      },
    });
  },
  origin: unfollowed,
});

/**
 * Batches of `(texts, labels)` from a folder that has a folder of `.txt` files for each class. `maxLength` counts bytes.
 * @example tf.keras.utils.textDatasetFromDirectory("reviews", { batchSize: 8, seed: 1 })
 */
export const textDatasetFromDirectory: FromDirectory<{ maxLength?: number | null }> = defineOp({
  name: "keras.utils.textDatasetFromDirectory",
  python: inBoth("text_dataset_from_directory"),
  pythonParams: `... max_length ${SPLIT} follow_links format='tf' verbose`,
  params,
  options: { ...options, maxLength: p.optional(p.int) },
  spec: null,
  run: (args) =>
    fromDirectory(args, {
      extensions: [".txt"],
      load: (path) => (args.maxLength === null ? readFile(path) : substr(readFile(path), 0, args.maxLength)),
    }),
  origin: unfollowed,
});

/**
 * Batches of `(audio, labels)` from a folder that has a folder of `.wav` files for each class. A batch is padded to its
 * longest clip, unless it is `ragged` or every clip is cut or padded to `outputSequenceLength`.
 * @example tf.keras.utils.audioDatasetFromDirectory("commands", { outputSequenceLength: 16000, seed: 1 })
 */
export const audioDatasetFromDirectory: FromDirectory<{ outputSequenceLength?: number | null; ragged?: boolean }> =
  defineOp({
    name: "keras.utils.audioDatasetFromDirectory",
    pythonParams: `... sampling_rate output_sequence_length ragged ${SPLIT} follow_links verbose`,
    params,
    options: { ...options, samplingRate: p.optional(p.int), outputSequenceLength: p.optional(p.int), ragged: p.flag },
    spec: null,
    run(args) {
      const { outputSequenceLength: length, ragged } = args;
      if (args.samplingRate !== null) {
        throw unsupported("option", "`samplingRate`, for which Keras needs tensorflow-io", "Resample the files first.");
      }
      if (ragged && length !== null) {
        throw new ValueError("`ragged` keeps each clip's length, and `outputSequenceLength` gives all of them one.", {
          code: "conflicting-options",
          path: ["ragged"],
          fix: "Set one of them.",
        });
      }

      const datasets = fromDirectory(args, {
        extensions: [".wav"],
        load(path) {
          const { audio } = decodeWav(readFile(path), { desiredSamples: length ?? -1 });
          return ragged ? RaggedTensor.fromTensor(audio) : audio;
        },
        batch: (clips, size) => (length === null && !ragged ? clips.paddedBatch(size) : clips.batch(size)),
      });
      return Array.isArray(datasets) ? tuple(...datasets) : datasets;
    },
    origin: unfollowed,
  });
