import { type DType, isFloat, isNumber, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { AttributeError } from "../../errors/errors.ts";
import { defineComposite } from "../../values/compose.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import { floordiv, maximum, minimum, multiply } from "../math/binary.ts";
import { cast } from "../math/cast.ts";
import { sameCell } from "../origins.ts";
import * as p from "../params.ts";
import { requireNumbers } from "./frame.ts";
import { image } from "./params.ts";

/** An integer dtype's white is `2 ** bits - 1`. */
const bitsOf = (dtype: DType): number => Number(dtype.replace(/\D+/, "")) - (dtype.startsWith("u") ? 0 : 1);

/** Keeps values within what the integer dtype `to` can hold. */
export function clipped(values: Tensor, to: DType): Tensor {
  const [from, bits] = [values.dtype, bitsOf(to)];
  const isUnsigned = to.startsWith("u");
  if (!isFloat(from)) {
    const raised =
      !from.startsWith("u") && (isUnsigned || bitsOf(from) > bits)
        ? maximum(values, isUnsigned ? 0 : -(2 ** bits))
        : values;
    return bitsOf(from) > bits ? minimum(raised, 2 ** bits - 1) : raised;
  }
  // The largest float that is not above white.
  const white = 2 ** bits - 2 ** Math.max(0, bits - (from === "float64" ? 53 : 24));
  return minimum(maximum(values, isUnsigned ? 0 : -(2 ** bits)), white);
}

/** Rescales between dtypes: white is 1 for floats, and the largest value for integers. */
export function converted(values: Tensor, to: DType, saturate = false): Tensor {
  const from = values.dtype;
  if (from === to) return values;
  if (isFloat(to)) return isFloat(from) ? cast(values, to) : multiply(cast(values, to), 1 / (2 ** bitsOf(from) - 1));
  const narrowed = (wide: Tensor) => cast(saturate ? clipped(wide, to) : wide, to);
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
  defineComposite({
    name: "image.convertImageDtype",
    params: { image, dtype: p.dtype },
    options: { saturate: p.flag },
    run({ image, dtype, saturate }) {
      requireNumbers(image, "image", NUMBER_DTYPES, AttributeError);
      if (isNumber(dtype)) return converted(image, dtype, saturate);
      throw new AttributeError(`\`dtype\` is ${dtype}, but pixels are integers or floats.`, {
        code: "wrong-dtype",
        path: ["dtype"],
        fix:
          dtype === "bool"
            ? "Make a mask with a comparison, such as `tf.greater`."
            : "To get bytes, use `tf.io.encodePng`.",
      });
    },
    origin: sameCell("image"),
  });
