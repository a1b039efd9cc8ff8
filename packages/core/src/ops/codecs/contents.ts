// The argument that holds an encoded image.
import { InvalidArgumentError, ValueError, WrongTypeError } from "../../errors/errors.ts";
import { ImageFile, type ImageType } from "../../formats/image.ts";
import { imageFormatOf } from "../../formats/recognise-image.ts";
import { isTracing } from "../../values/dispatch.ts";
import type { Args, OriginRule, Param } from "../../values/op.ts";
import { Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { toDense } from "../convert/to-tensor.ts";
import { stringsOf } from "../strings/cells.ts";
import type { Text } from "../strings/params.ts";
import { notAnImage } from "./not-an-image.ts";

export type Encoded = Text | Tensor;

/** The file that each result of `io.readFile` came from, for a refusal to name. */
export const readFrom = new WeakMap<Tensor, string>();

const marks = [{ param: "contents" }];

export const contents: Param<Tensor> = {
  convert(given, name) {
    if (given instanceof Tensor && given.dtype !== "string") {
      throw new (isTracing() ? WrongTypeError : ValueError)(
        `\`contents\` holds ${given.dtype} values of shape ${shapeText(given.shape.dims)}, and not the bytes of a file.`,
        {
          code: "wrong-dtype",
          path: [name],
          expected: "string",
          actual: given.dtype,
          fix: "If the image is decoded already, use it as it is.",
        },
        { marks },
      );
    }
    const value = toDense(given, name, { dtype: "string" });
    if (!value.shape.rank) return value;
    throw new (isTracing() ? ValueError : InvalidArgumentError)(
      `\`contents\` has the shape ${shapeText(value.shape.dims)}, but one image is decoded at a time.`,
      {
        code: "wrong-rank",
        path: [name],
        expected: "0 axes",
        fix: "Decode before `batch`, or each one with `tf.mapFn`. Parse an image's feature with the shape `[]`.",
      },
      { marks },
    );
  },
};

/** Each value of the result comes from the one string. */
export const fromContents: OriginRule<Args> = {
  kind: "reduced",
  prepare: () => () => [{ param: "contents", cell: 0 }],
};

/** Refuses what is no image, or is none of the types that the op takes. */
export function openImage(value: Tensor, accepted: readonly ImageType[]): ImageFile {
  const source = { bytes: stringsOf(value).bytesAt(0), file: readFrom.get(value) };
  const format = imageFormatOf(source.bytes);
  if (format === undefined) throw notAnImage(source);
  const file = new ImageFile(format, source);
  if (accepted.includes(format.type)) return file;
  const fix = "Use `tf.io.decodeImage`, which reads any of JPEG, PNG, GIF and BMP.";
  throw file.refusal("wrong-image-format", "which this op does not read", fix);
}
