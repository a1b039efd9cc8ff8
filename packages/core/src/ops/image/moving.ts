// Ops that only move an image's pixels about.
import { type ErrorClass, InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { type Frame, type PixelPicks, pickPixels } from "../../kernels/image/pixels.ts";
import { type ArgsOf, type Callable, type Declaration, defineOp, type NoParams } from "../../values/define.ts";
import type { Param, Params } from "../../values/op.ts";
import { denseSpec, makeTensor, type Tensor, type TensorSpec } from "../../values/tensor.ts";
import { type Dim, shapeText } from "../../values/tensor-shape.ts";
import { moved } from "../origins.ts";
import { frameOf, imageDims, rankedImageDims, requirePixels, sizeIn, withSize } from "./frame.ts";
import type { Size } from "./resizing.ts";

/** Where the rank is unknown, some of TensorFlow's ops are traced as if for one image. */
export function dimsOrOneImage(image: Tensor, Refusal: ErrorClass = ValueError): readonly Dim[] {
  return imageDims(image, "image", { Refusal }) ?? [null, null, null];
}

/** The checks of a replay, which TensorFlow makes in kernels. */
export function recheckImage(image: Tensor, traced: TensorSpec): void {
  imageDims(image, "image", { Refusal: InvalidArgumentError });
  requirePixels(image, "image", InvalidArgumentError);
  if ((traced.shape.rank ?? image.dims.length) === image.dims.length) return;
  throw new InvalidArgumentError(
    `\`image\` has the shape ${shapeText(image.dims)}, but its rank was unknown in the trace, so it was taken for one image. An animated GIF decodes to 4 axes.`,
    {
      code: "wrong-rank",
      path: ["image"],
      fix: "Decode with `tf.io.decodeImage(bytes, { expandAnimations: false })`, or declare a batch with `tf.ensureShape`.",
    },
    { marks: [{ param: "image" }] },
  );
}

export function picked(image: Tensor, picks: PixelPicks): Tensor {
  const dims = withSize(image.dims, picks.rows.length, picks.columns.length);
  return makeTensor(image.dtype, dims, pickPixels(image.storage, frameOf(image), picks));
}

interface Move<P extends Params, O extends Params, A = NoInfer<ArgsOf<P> & ArgsOf<O>>>
  extends Pick<Declaration<P, O, null>, "name" | "python" | "pythonParams" | "params" | "options"> {
  /** What a trace makes of an image of unknown rank. */
  readonly unknownRank: "kept" | "one image" | "refused";
  /** The result's height and width. It holds the checks, and throws `Refusal` for a fault that plain numbers show. */
  readonly size: (args: A, size: Size<Dim>, Refusal: ErrorClass) => Size<Dim>;
  readonly picks: (args: A, frame: Frame) => PixelPicks;
}

export function defineMove<P extends Params & { image: Param<Tensor> }, O extends Params = NoParams>({
  unknownRank,
  size,
  picks,
  ...declaration
}: Move<P, O>): Callable {
  const imageOf = (args: ArgsOf<P>) => args.image as Tensor;
  return defineOp<P, TensorSpec, O>({
    ...declaration,
    keepsTracedSpec: true,
    spec(args) {
      const image = imageOf(args);
      const dims = unknownRank === "refused" ? rankedImageDims(image, "image") : dimsOrOneImage(image);
      requirePixels(image, "image");
      const sized = withSize(dims, ...size(args, sizeIn(dims), ValueError));
      return denseSpec(unknownRank === "kept" && image.shape.rank === null ? null : sized, image.dtype);
    },
    run(args, spec) {
      const image = imageOf(args);
      recheckImage(image, spec);
      size(args, sizeIn(image.dims), InvalidArgumentError);
      return picked(image, picks(args, frameOf(image)));
    },
    origin: moved("image"),
  });
}
