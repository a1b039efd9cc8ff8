import { type DType, isFloat, isNumber, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { AttributeError } from "../../errors/errors.ts";
import { bytesToFloats, floatsToBytes } from "../../kernels/image/levels.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import { denseSpec, makeTensor, type Tensor } from "../../values/tensor.ts";
import { floordiv, multiply } from "../math/binary.ts";
import { saturateCast } from "../math/bitcast.ts";
import { cast } from "../math/cast.ts";
import { sameCell } from "../origins.ts";
import * as p from "../params.ts";
import { requireNumbers } from "./frame.ts";
import { image } from "./params.ts";

/** An integer dtype's white is `2 ** bits - 1`. */
const bitsOf = (dtype: DType): number => Number(dtype.replace(/\D+/, "")) - (dtype.startsWith("u") ? 0 : 1);

function rescaled(values: Tensor, to: DType, saturate: boolean): Tensor {
  const { dtype: from, dims, storage } = values;
  if (from === to) return values;
  if (from === "uint8" && to === "float32") return makeTensor(to, dims, bytesToFloats(storage as Uint8Array));
  if (from === "float32" && to === "uint8")
    return makeTensor(to, dims, floatsToBytes(storage as Float32Array, saturate));
  if (isFloat(to)) return isFloat(from) ? cast(values, to) : multiply(cast(values, to), 1 / (2 ** bitsOf(from) - 1));
  const narrowed = (wide: Tensor) => (saturate ? saturateCast(wide, to) : cast(wide, to));
  if (isFloat(from)) return narrowed(multiply(values, 2 ** bitsOf(to) - 0.5));
  const extra = bitsOf(from) - bitsOf(to);
  return extra > 0 ? narrowed(floordiv(values, 2n ** BigInt(extra))) : multiply(narrowed(values), 2n ** BigInt(-extra));
}

/**
 * Changes an image's dtype and rescales it: floats run from 0 to 1, and integers to their largest value. Between two
 * float dtypes nothing is rescaled, so it does not bring the result of `resize` down from 255.
 * @example tf.image.convertImageDtype(tf.constant([0, 51, 255], { dtype: "uint8" }), "float32") // [0, 0.2, 1]
 */
export const convertImageDtype: (image: TensorLike, dtype: DType, options?: { saturate?: boolean }) => Tensor =
  defineOp({
    name: "image.convertImageDtype",
    params: { image, dtype: p.dtype },
    options: { saturate: p.flag },
    spec({ image, dtype }) {
      requireNumbers(image, "image", NUMBER_DTYPES, AttributeError);
      if (isNumber(dtype)) return denseSpec(image.shape.dims, dtype);
      throw new AttributeError(`\`dtype\` is ${dtype}, but pixels are integers or floats.`, {
        code: "wrong-dtype",
        path: ["dtype"],
        fix:
          dtype === "bool"
            ? "Make a mask with a comparison, such as `tf.greater`."
            : "To get bytes, use `tf.io.encodePng`.",
      });
    },
    run: ({ image, dtype, saturate }) => rescaled(image, dtype, saturate),
    origin: sameCell("image"),
  });

/** `convertImageDtype`, which leaves no call behind when the dtype is already right. */
export function converted(values: Tensor, to: DType, saturate = false): Tensor {
  return values.dtype === to ? values : convertImageDtype(values, to, { saturate });
}
