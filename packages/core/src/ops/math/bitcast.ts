// The two conversions besides `cast`.
import { type DType, FRACTION_BITS, isFloat, isNumber, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { WrongTypeError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { bytesPerValue, numbersFromBytes, rawBytesOf } from "../../kernels/buffers/raw-bytes.ts";
import type { TypedArray } from "../../kernels/buffers/storage.ts";
import { defineComposite } from "../../values/compose.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind, TensorLike } from "../../values/literal.ts";
import { denseSpec, Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { badArgument } from "../bad-argument.ts";
import { requireDtype } from "../checks.ts";
import { sameCell } from "../origins.ts";
import * as p from "../params.ts";
import { cellsBetween } from "../strings/pieces.ts";
import { cast } from "./cast.ts";
import { clipByValue } from "./select.ts";

const numberDtype = p.checked<DType>("a number dtype", (value) => NUMBER_DTYPES.includes(value as never));

/**
 * Reads the same bytes as another dtype. A narrower one adds a last axis, and a wider one uses the last axis up.
 * @example tf.bitcast([258], "uint8") // [[2, 1, 0, 0]]
 */
export const bitcast: (input: TensorLike, type: DType) => Tensor = defineOp({
  name: "bitcast",
  params: { input: p.dense, type: p.dtype },
  spec({ input, type }) {
    requireDtype({ param: "input", value: input }, NUMBER_DTYPES);
    if (!isNumber(type))
      throw badArgument("type", `\`type\` is ${type}.`, { code: "wrong-dtype", fix: "Use a number dtype." });
    const [{ dims }, ratio] = [input.shape, bytesPerValue(type) / bytesPerValue(input.dtype)];
    if (dims === null || ratio === 1) return denseSpec(dims, type);
    if (ratio < 1) return denseSpec([...dims, 1 / ratio], type);
    if (dims.length > 0 && (dims.at(-1) ?? ratio) === ratio) return denseSpec(dims.slice(0, -1), type);
    throw badArgument(
      "input",
      `One ${type} takes ${count(ratio, `${input.dtype} value`)} from the last axis, but the shape is ${shapeText(dims)}.`,
      { code: "wrong-length", expected: ratio, fix: `Group them first with \`tf.reshape(input, [-1, ${ratio}])\`.` },
    );
  },
  run({ input, type }, spec) {
    const bytes = rawBytesOf(input.storage as TypedArray, input.dtype);
    return new Tensor(
      spec,
      numbersFromBytes(type, bytes.length / bytesPerValue(type), (target) => target.set(bytes)),
    );
  },
  origin: {
    kind: "reduced",
    prepare({ input, type }) {
      const ratio = bytesPerValue(type) / bytesPerValue(input.dtype);
      return (cell) => cellsBetween("input", Math.floor(cell * ratio), Math.ceil((cell + 1) * ratio));
    },
  },
});

/** The bits of a float's significand, with the hidden one. */
const digitsOf = (dtype: DType): bigint => BigInt(FRACTION_BITS[dtype] + 1);

function rangeOf(dtype: DType): [bigint, bigint] {
  if (isFloat(dtype)) {
    const range = dtype === "float16" ? 16n : dtype === "float64" ? 1024n : 128n;
    const most = (1n << range) - (1n << (range - digitsOf(dtype)));
    return [-most, most];
  }
  const bits = BigInt(8 * bytesPerValue(dtype));
  return dtype.startsWith("u") ? [0n, (1n << bits) - 1n] : [-(1n << (bits - 1n)), (1n << (bits - 1n)) - 1n];
}

/** `bound` as a literal of `dtype`, rounded toward zero so that it stays in range. */
function literalOf(bound: bigint, dtype: DType): number | bigint {
  if (!isFloat(dtype)) return bound;
  const spare = BigInt((bound < 0n ? -bound : bound).toString(2).length) - digitsOf(dtype);
  return Number(spare > 0n ? bound - (bound % (1n << spare)) : bound);
}

/**
 * `cast`, but a value that does not fit becomes the nearest one that does, and never wraps around.
 * @example tf.saturateCast([-3.5, 300], "uint8") // [0, 255]
 */
export const saturateCast: <T extends AnyTensorLike>(value: T, dtype: DType) => SameKind<T> = defineComposite({
  name: "saturateCast",
  python: ["saturate_cast", "dtypes.saturate_cast"],
  params: { value: p.tensor, dtype: numberDtype },
  origin: sameCell("value"),
  run({ value, dtype }) {
    requireDtype({ param: "value", value }, NUMBER_DTYPES, WrongTypeError);
    // The two ranges overlap, so the middle two of their ends bound what both hold.
    const [, min, max] = [...rangeOf(value.dtype), ...rangeOf(dtype)].sort((a, b) => Number(a - b));
    return cast(clipByValue(value, literalOf(min, value.dtype), literalOf(max, value.dtype)), dtype);
  },
});
