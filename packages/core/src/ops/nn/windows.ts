// What convolutions and pools share: their parameters, and where the window goes.
import type { DType } from "../../dtypes/dtype.ts";
import { unsupported, ValueError } from "../../errors/errors.ts";
import { checkSize } from "../../errors/limits.ts";
import { listText, quote } from "../../errors/words.ts";
import { castStorage } from "../../kernels/buffers/cast.ts";
import { allocate, type TypedArray } from "../../kernels/buffers/storage.ts";
import { type Slidings, slide, type WindowRule } from "../../kernels/image/windows.ts";
import type { Param } from "../../values/op.ts";
import { makeTensor, type Tensor } from "../../values/tensor.ts";
import { type Dim, productOf, shapeText } from "../../values/tensor-shape.ts";
import { badArgument } from "../bad-argument.ts";
import { MAX_PRODUCTS } from "../math/matmul.ts";
import * as p from "../params.ts";

/** One number for both axes of the image, one for each, or one for every axis of the input. */
export type Steps = number | readonly number[];
/** "SAME" pads so that a stride of 1 keeps the size. A list gives the padding before and after each axis. */
export type Padding = "SAME" | "VALID" | readonly (readonly number[])[];

export const steps: Param<number[]> = p.axes;

export const padding: Param<Padding> = {
  convert(value, name, written) {
    if (typeof value !== "string") return p.listOf(p.axes).convert(value, name, written);
    if (value === "SAME" || value === "VALID") return value;
    throw badArgument(name, `\`${name}\` is ${quote(value)}.`, {
      code: "unknown-choice",
      fix: 'Use "SAME" or "VALID", in capitals.',
    });
  },
};

export const channelsLast = p.optional<string>({
  convert(value, name, written) {
    const format = p.text.convert(value, name, written);
    if (format === "NHWC" || format === "NWC") return format;
    throw unsupported("option", `the data format ${quote(format)}`, "Move the channels last with `tf.transpose`.");
  },
});

/** Refuses all but a batch with `axes` axes between the batch and the channels. */
export function requireBatch(input: Tensor, param: string, axes: number): void {
  const { dims } = input.shape;
  if (dims === null || dims.length === axes + 2) return;
  const expected = axes === 1 ? "batch, length and channels" : "batch, height, width and channels";
  const fix =
    dims.length > axes + 2
      ? "Merge the outer axes with `tf.reshape`."
      : "Add the batch axis, and the channel axis if it has none, with `tf.expandDims`.";
  throw badArgument(param, `\`${param}\` must have the axes ${expected}, but its shape is ${shapeText(dims)}.`, {
    code: "wrong-rank",
    expected,
    fix,
  });
}

/** One positive number for each of the `axes` axes that the window moves along. */
export function perAxis(given: readonly number[], name: string, axes: number): number[] {
  if (given.some((step) => step < 1))
    throw badArgument(name, `\`${name}\` is \`${listText(given)}\`.`, { code: "bad-size", fix: "Use 1 or more." });
  if (given.length === 1 || given.length === axes)
    return Array.from({ length: axes }, (_, axis) => given[axis] ?? given[0]);
  if (given.length !== axes + 2) {
    const fix = `Give 1, ${axes} or ${axes + 2} numbers.`;
    throw badArgument(name, `\`${name}\` is \`${listText(given)}\`.`, { code: "wrong-length", fix }, ValueError);
  }
  if (given[0] === 1 && given.at(-1) === 1) return given.slice(1, -1);
  throw unsupported("option", `a \`${name}\` across the batch or the channels`, "Make its first and last number 1.");
}

export interface Window {
  readonly sizes: readonly Dim[];
  readonly strides: readonly number[];
  readonly dilations: readonly number[];
  readonly padding: Padding;
}

function explicitPadding(pairs: Exclude<Padding, string>, axes: number, axis: number): readonly number[] {
  const isOuter = (at: number): boolean => at === 0 || at === axes + 1;
  const fits = (pair: readonly number[], at: number) =>
    pair.length === 2 && pair.every((size) => (isOuter(at) ? size === 0 : size >= 0));
  if (pairs.length === axes + 2 && pairs.every(fits)) return pairs[axis + 1];
  const fix = "Give one pair for each axis, as in `[[0, 0], [1, 1], [1, 1], [0, 0]]`.";
  throw badArgument("padding", "`padding` does not pad the image alone.", { code: "bad-size", fix });
}

function slidingAlong(input: Tensor, { sizes, strides, dilations, padding }: Window, axis: number) {
  const [size, window, stride, dilation] = [input.shape.get(axis + 1), sizes[axis], strides[axis], dilations[axis]];
  if (size === null || window === null)
    return { count: size !== null && padding === "SAME" ? Math.ceil(size / stride) : null };
  const reach = (window - 1) * dilation + 1;
  const same = Math.max((Math.ceil(size / stride) - 1) * stride + reach - size, 0);
  const [before, after] =
    padding === "SAME"
      ? [same >> 1, same - (same >> 1)]
      : padding === "VALID"
        ? [0, 0]
        : explicitPadding(padding, sizes.length, axis);
  const count = Math.trunc((size + before + after - reach + stride) / stride);
  if (count >= 0) return { size, window, stride, dilation, before, count: Math.abs(count) };
  const problem = `The window spans ${reach} along axis ${axis + 1}, where the input has only ${size}.`;
  throw badArgument("input", problem, {
    code: "window-too-large",
    axis: axis + 1,
    fix: 'Use a smaller one, or the padding "SAME".',
  });
}

/** The static shape of the result. */
export function slidDims(input: Tensor, window: Window, channels: Dim): Dim[] {
  return [input.shape.get(0), ...window.sizes.map((_, axis) => slidingAlong(input, window, axis).count), channels];
}

const ONE_ROW = { size: 1, window: 1, stride: 1, dilation: 1, before: 0, count: 1 };

/** Expects real values. A sequence counts as an image of one row. */
export function slidingsOf(input: Tensor, window: Window): Slidings {
  const slidings = window.sizes.map((_, axis) => slidingAlong(input, window, axis));
  return (slidings.length === 1 ? [ONE_ROW, ...slidings] : slidings) as unknown as Slidings;
}

export const doublesOf = (tensor: Tensor): Float64Array =>
  castStorage(tensor.storage as TypedArray, tensor.dtype, "float64") as Float64Array;

/** `depth` is the number of terms that the rule takes from each tap. */
export function slid(
  slidings: Slidings,
  dims: readonly number[],
  dtype: DType,
  depth: number,
  rule: WindowRule,
): Tensor {
  const result = allocate("float64", productOf(dims)) as Float64Array;
  const taps = productOf(slidings.map(({ window, size }) => Math.min(window, size)));
  checkSize(result.length * taps * depth, "products", MAX_PRODUCTS);
  slide(slidings, result, dims.at(-1) as number, rule);
  return makeTensor(dtype, dims, castStorage(result, "float64", dtype));
}
