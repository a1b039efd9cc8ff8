// `tf.keras.ops.image`.
import { staticSize } from "../../ops/image/fit-aspect.ts";
import { rankedImageDims } from "../../ops/image/frame.ts";
import { image } from "../../ops/image/params.ts";
import { defineComposite } from "../../values/compose.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import { type ResizeOptions, resizeKeepingDtype, resizeOptions } from "../image/resizing.ts";

/**
 * Resizes an image or a batch. Unlike `tf.image.resize`, it keeps the dtype.
 * @example tf.keras.ops.image.resize([[[0], [8]]], [1, 4]) // [[[0], [2], [6], [8]]]
 */
export const resize: (images: TensorLike, size: readonly number[], options?: ResizeOptions) => Tensor = defineComposite(
  {
    name: "keras.ops.image.resize",
    pythonParams:
      "images size interpolation antialias crop_to_aspect_ratio pad_to_aspect_ratio fill_mode fill_value data_format",
    params: { images: image, size: staticSize },
    options: resizeOptions,
    run({ images, size, ...options }) {
      rankedImageDims(images, "images");
      return resizeKeepingDtype(images, size, options);
    },
  },
);
