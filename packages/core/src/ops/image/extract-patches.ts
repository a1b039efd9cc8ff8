import { NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, OutOfRangeError, UnimplementedError } from "../../errors/errors.ts";
import { checkSize } from "../../errors/limits.ts";
import { listText } from "../../errors/words.ts";
import { allocateInts } from "../../kernels/buffers/storage.ts";
import { pickPixels } from "../../kernels/image/pixels.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { denseSpec, Tensor } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { AXES, frameOf, imageDims, requireNumbers } from "./frame.ts";
import { image } from "./params.ts";

/** `[1, rows, columns, 1]`, of which the middle two are kept. */
const perAxis: Param<number[]> = {
  convert(value, name, written) {
    const given = p.axes.convert(value, name, written);
    const isFramed = given.length === 4 && given[0] === 1 && given[3] === 1;
    if (isFramed && given.every((size) => size > 0)) return given.slice(1, 3);
    const Refusal = isFramed ? OutOfRangeError : given.length === 4 ? UnimplementedError : InvalidArgumentError;
    throw new Refusal(`\`${name}\` is \`${listText(given)}\`, but it must be \`[1, rows, columns, 1]\`.`, {
      code: "bad-patch-size",
      path: [name],
      fix: "Give 1 for the batch, at least 1 for the height and the width, and 1 for the channels.",
    });
  },
};

interface Patching {
  readonly sizes: number[];
  readonly strides: number[];
  readonly rates: number[];
  readonly padding: "VALID" | "SAME";
}

const reachOf = ({ sizes, rates }: Patching, axis: number): number => (sizes[axis] - 1) * rates[axis] + 1;

function patchesAlong(patching: Patching, axis: number, size: Dim): Dim {
  if (size === null) return null;
  const [reach, stride] = [reachOf(patching, axis), patching.strides[axis]];
  const patches = patching.padding === "SAME" ? Math.ceil(size / stride) : Math.trunc((size - reach + stride) / stride);
  if (patches >= 0) return patches;
  throw new InvalidArgumentError(
    `A patch spans ${reach} pixels, but the image's ${AXES[axis]} is only ${size}.`,
    { code: "crop-larger-than-image", axis: axis + 1, fix: 'Use smaller patches, or the padding `"SAME"`.' },
    { marks: [{ param: "images", axis: axis + 1 }] },
  );
}

/** The line of the image at each offset into each patch, or -1 outside. */
function linesOfPatches(patching: Patching, axis: number, size: number): (patch: number, offset: number) => number {
  const stride = patching.strides[axis];
  const covered = ((patchesAlong(patching, axis, size) as number) - 1) * stride + reachOf(patching, axis);
  const margin = patching.padding === "SAME" ? Math.floor(Math.max(covered - size, 0) / 2) : 0;
  return (patch, offset) => {
    const line = patch * stride + offset * patching.rates[axis] - margin;
    return line >= 0 && line < size ? line : -1;
  };
}

/**
 * Slides a window over a batch, and lays each patch's pixels along the last axis. `sizes`, `strides` and `rates` are
 * each `[1, rows, columns, 1]`.
 * @example tf.image.extractPatches(tf.zeros([1, 4, 4, 3]), [1, 2, 2, 1], [1, 2, 2, 1], [1, 1, 1, 1], "VALID")
 */
export const extractPatches: (
  images: TensorLike,
  sizes: readonly number[],
  strides: readonly number[],
  rates: readonly number[],
  padding: "VALID" | "SAME",
) => Tensor = defineOp({
  name: "image.extractPatches",
  params: { images: image, sizes: perAxis, strides: perAxis, rates: perAxis, padding: p.oneOf("VALID", "SAME") },
  spec(args) {
    const { images, sizes } = args;
    const dims = imageDims(images, "images", { ranks: [4, 4], Refusal: InvalidArgumentError });
    requireNumbers(images, "images", NUMBER_DTYPES);
    const [batch = null, height = null, width = null, channels = null] = dims ?? [];
    // A trace in TensorFlow knows both counts of patches or neither.
    const counts = [height, width].map((size, axis) =>
      height === null || width === null ? null : patchesAlong(args, axis, size),
    );
    return denseSpec([batch, ...counts, channels && channels * sizes[0] * sizes[1]], images.dtype);
  },
  run(args, spec) {
    const [frame, [tall, wide]] = [frameOf(args.images), args.sizes];
    const [, down, across] = spec.shape.dims as number[];
    const [rowAt, columnAt] = [linesOfPatches(args, 0, frame.height), linesOfPatches(args, 1, frame.width)];
    const pixels = allocateInts(checkSize(down * across * tall * wide));
    for (let patch = 0, to = 0; patch < down * across; patch++) {
      for (let y = 0; y < tall; y++) {
        const row = rowAt(Math.floor(patch / across), y);
        for (let x = 0; x < wide; x++) {
          const column = columnAt(patch % across, x);
          pixels[to++] = row < 0 || column < 0 ? -1 : row * frame.width + column;
        }
      }
    }
    return new Tensor(spec, pickPixels(args.images.storage, frame, { rows: Int32Array.of(0), columns: pixels }));
  },
  origin: moved("images"),
});
