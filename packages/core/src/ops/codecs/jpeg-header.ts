import type { IndexDType } from "../../dtypes/dtype.ts";
import { jpegShape } from "../../formats/jpeg/decode.ts";
import { jpeg } from "../../formats/jpeg/header.ts";
import { specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind } from "../../values/literal.ts";
import { denseSpec, makeTensor, type Tensor } from "../../values/tensor.ts";
import { requireDtype } from "../checks.ts";
import { sameCell } from "../origins.ts";
import * as p from "../params.ts";
import { stringsOf, withCells } from "../strings/cells.ts";
import { strings } from "../strings/params.ts";
import { contents, type Encoded, fromContents, openImage } from "./contents.ts";
import { badSetting, inBoth } from "./params.ts";

/**
 * A JPEG's height, width and channels, read from its header alone.
 * @example tf.io.extractJpegShape(tf.io.encodeJpeg(tf.zeros([4, 6, 3], { dtype: "uint8" }))) // [4, 6, 3]
 */
export const extractJpegShape: (contents: Encoded, options?: { outputType?: IndexDType }) => Tensor = defineOp({
  ...inBoth("extractJpegShape"),
  params: { contents },
  options: { outputType: p.withDefault(p.dtype, "int32") },
  spec({ outputType }) {
    if (outputType === "int32" || outputType === "int64") return denseSpec([3], outputType);
    throw badSetting("outputType", outputType, "int32 or int64");
  },
  run({ contents, outputType }) {
    const sizes = jpegShape(openImage(contents, ["jpeg"]));
    return makeTensor(
      outputType,
      [3],
      outputType === "int32" ? Int32Array.from(sizes) : BigInt64Array.from(sizes, BigInt),
    );
  },
  origin: fromContents,
});

/**
 * Whether each string starts as a JPEG does.
 * @example tf.io.isJpeg(tf.io.encodePng(tf.zeros([1, 1, 3], { dtype: "uint8" }))) // false
 */
export const isJpeg: <T extends AnyTensorLike>(contents: T) => SameKind<T> = defineOp({
  ...inBoth("isJpeg"),
  params: { contents: strings },
  spec({ contents }) {
    requireDtype({ param: "contents", value: contents }, ["string"]);
    return specLike(contents, { dtype: "bool" });
  },
  run({ contents }, spec) {
    const all = stringsOf(contents);
    const answers = Uint8Array.from({ length: all.length }, (_, at) => Number(jpeg.recognises(all.bytesAt(at))));
    return withCells(contents, spec, answers);
  },
  origin: sameCell("contents"),
});
