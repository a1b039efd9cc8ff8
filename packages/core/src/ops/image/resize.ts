import { ValueError } from "../../errors/errors.ts";
import { listText } from "../../errors/words.ts";
import { joinStorage } from "../../kernels/buffers/copy.ts";
import { allocate, numbersOf } from "../../kernels/buffers/storage.ts";
import type { AnyTensor } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, TensorLike } from "../../values/literal.ts";
import type { OriginLookup } from "../../values/op.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import { denseSpec, makeTensor, Tensor, type TensorSpec } from "../../values/tensor.ts";
import { type Dim, productOf } from "../../values/tensor-shape.ts";
import { numbered } from "../origins.ts";
import * as p from "../params.ts";
import { rankedImageDims, sizeIn, withSize } from "./frame.ts";
import { knownSize, methodAmong, size } from "./params.ts";
import {
  ResizeMethod,
  requireResizable,
  resized,
  resizedDtype,
  resizedFrom,
  type Sampling,
  type Size,
  sizeWithin,
} from "./resizing.ts";

export const method = p.withDefault(methodAmong(Object.values(ResizeMethod)), "bilinear");

export interface Resizing {
  readonly images: AnyTensor;
  readonly size: Tensor;
  readonly preserveAspectRatio?: boolean;
}

export function targetSize({ size, preserveAspectRatio }: Resizing, dims: readonly Dim[]): Size<Dim> {
  return preserveAspectRatio ? sizeWithin(sizeIn(dims), knownSize(size)) : knownSize(size);
}

export function resizeSpec(args: Resizing, sampling: Sampling): TensorSpec {
  const { images } = args;
  const isRagged = images instanceof RaggedTensor;
  const dims = rankedImageDims(images, "images", { ranks: [isRagged ? 4 : 3, 4] });
  requireResizable(images, "images");
  const sides = isRagged ? knownSize(args.size) : targetSize(args, dims);
  const [height, width] = sides.map((side) => side && Math.max(side, 0));
  return denseSpec(withSize(dims, height, width), resizedDtype(images.dtype, sampling));
}

/** The images of a ragged batch, each filled out to a rectangle. */
function imagesIn(batch: RaggedTensor): Tensor[] {
  return Array.from({ length: batch.shape.get(0) as number }, (_, at) => {
    const image = batch.get(at) as AnyTensor;
    return image instanceof RaggedTensor ? image.toTensor() : image;
  });
}

export function runResize(args: Resizing, sampling: Sampling, spec: TensorSpec): Tensor {
  const resize = (images: Tensor) => resized(images, targetSize(args, images.dims) as Size, sampling);
  if (args.images instanceof Tensor) return resize(args.images);
  const images = imagesIn(args.images).map(resize);
  const dims = [images.length, ...knownSize(args.size), images[0]?.dims[2] ?? spec.shape.get(3) ?? 0] as number[];
  const odd = images.findIndex(({ shape }) => !shape.isCompatibleWith(dims.slice(1)));
  if (odd !== -1) {
    throw new ValueError(
      `Image ${odd} of the ragged batch becomes \`${listText(images[odd].dims)}\`, but every image must become \`${listText(dims.slice(1))}\`.`,
      {
        code: "images-differ",
        path: ["images", odd],
        row: odd,
        fix: "Give all the images the same channels, and leave out `preserveAspectRatio`; `tf.image.resizeWithPad` keeps the proportions of one image.",
      },
      { marks: [{ param: "images", index: [odd] }] },
    );
  }
  const storage = joinStorage([...images.map((image) => image.storage), allocate(spec.dtype, 0)]);
  return makeTensor(spec.dtype, dims, storage);
}

export function resizeOrigins({ images }: Resizing, sampling: Sampling, result: unknown): OriginLookup {
  const { dims } = result as Tensor;
  const size = sizeIn(dims) as Size;
  if (images instanceof Tensor) {
    const cellsOf = resizedFrom(images, size, sampling);
    return (at) => Array.from(cellsOf(at), (cell) => ({ param: "images", cell }));
  }
  // Cells are numbered from 1, so that the zeros which fill out an image belong to none.
  const [numbers, each] = [imagesIn(numbered(images, 1)), productOf(dims.slice(1))];
  return (at) => {
    const image = numbers[Math.floor(at / each)];
    const cells = Array.from(resizedFrom(image, size, sampling)(at % each), (cell) => numbersOf(image.storage)[cell]);
    return cells.filter((number) => number > 0).map((number) => ({ param: "images", cell: number - 1 }));
  };
}

export function centered({ method, antialias }: Omit<Sampling, "alignment">): Sampling {
  return { method, antialias, alignment: "centers" };
}

/**
 * Resizes an image or a batch to `[height, width]`. The result is float32 on the input's own scale, so uint8 pixels
 * still run to 255; only `"nearest"` keeps the dtype. A ragged batch of different sizes becomes a dense one.
 * @example tf.image.resize([[[0], [8]]], [1, 4]) // [[[0], [2], [6], [8]]]
 */
export const resize: (
  images: AnyTensorLike,
  size: TensorLike,
  options?: { method?: ResizeMethod; preserveAspectRatio?: boolean; antialias?: boolean },
) => Tensor = defineOp({
  name: "image.resize",
  params: { images: p.tensor, size },
  options: { method, preserveAspectRatio: p.flag, antialias: p.flag },
  spec: (args) => resizeSpec(args, centered(args)),
  run: (args, spec) => runResize(args, centered(args), spec),
  origin: { kind: "reduced", prepare: (args, result) => resizeOrigins(args, centered(args), result) },
});
