// What counts as an image, and what to say of a tensor that is none.
import { type DType, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { type ErrorClass, InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { indexed } from "../../errors/language.ts";
import { count } from "../../errors/words.ts";
import { castStorage } from "../../kernels/buffers/cast.ts";
import type { TypedArray } from "../../kernels/buffers/storage.ts";
import type { Frame } from "../../kernels/image/pixels.ts";
import type { Samples } from "../../kernels/image/resample.ts";
import type { AnyTensor } from "../../values/any-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import { type Dim, productOf, shapeText } from "../../values/tensor-shape.ts";
import { requireDtype } from "../checks.ts";

export const AXES = ["height", "width", "channels"] as const;

/** Expects a real tensor of at least 3 axes. */
export function frameOf({ dims }: Tensor): Frame {
  const [height, width, channels] = dims.slice(-3);
  return { batch: productOf(dims.slice(0, -3)), height, width, channels };
}

export function samplesOf({ storage, dtype }: Tensor): Samples {
  return (dtype === "uint8" ? storage : castStorage(storage as TypedArray, dtype, "float32")) as Samples;
}

/** `dims` with another height and width. */
export function withSize<D extends Dim>(dims: readonly D[], height: D, width: D): D[] {
  return [...dims.slice(0, -3), height, width, ...dims.slice(-1)];
}

export function sizeIn(dims: readonly Dim[]): [height: Dim, width: Dim] {
  return [dims[dims.length - 3], dims[dims.length - 2]];
}

function undecoded(name: string, Refusal: ErrorClass): Error {
  return new Refusal(
    `\`${name}\` holds strings, not pixels: it is an image's path or its encoded bytes.`,
    {
      code: "image-not-decoded",
      path: [name],
      expected: "numbers",
      actual: "string",
      fix: "Decode the bytes first, with `tf.io.decodeJpeg` or `tf.io.decodePng`. A path needs `tf.io.readFile` before that.",
    },
    { marks: [{ param: name }] },
  );
}

function rankAdvice(name: string, rank: number, most: number): string {
  if (rank > most)
    return "It may have been batched twice. Merge the outer axes with `tf.reshape`, or apply the op before `batch`.";
  if (rank === 3) return "Add a batch axis with `tf.expandDims`, at axis 0.";
  if (rank === 2) return `A grey image or a mask needs a channel axis too: \`tf.expandDims(${name}, -1)\`.`;
  return "Flat pixels, such as those from `tf.io.decodeRaw`, need `tf.reshape` to `[height, width, channels]` first.";
}

export interface Expectation {
  /** The fewest and the most axes; 3 and 4 unless given. */
  readonly ranks?: readonly [least: number, most: number];
  readonly Refusal?: ErrorClass;
}

/** Refuses a known rank that no image or batch has. Returns the sizes, or null if even the rank is unknown. */
export function imageDims(image: AnyTensor, name: string, expectation: Expectation = {}): readonly Dim[] | null {
  const { ranks: [least, most] = [3, 4], Refusal = ValueError } = expectation;
  const { dims } = image.shape;
  if (dims === null || (dims.length >= least && dims.length <= most)) return dims;
  if (image.dtype === "string") throw undecoded(name, Refusal);
  const [one, batch] = ["an image, `[height, width, channels]`", "a batch, `[batch, height, width, channels]`"];
  const expected = least === 4 ? batch : most === 3 ? one : `${one}, or ${batch}`;
  throw new Refusal(
    `\`${name}\` has the shape ${shapeText(dims)}, but it must be ${expected}.`,
    {
      code: "wrong-rank",
      path: [name],
      expected: count(dims.length < least ? least : most, "axis", "axes"),
      actual: count(dims.length, "axis", "axes"),
      fix: rankAdvice(name, dims.length, most),
    },
    { marks: [{ param: name }] },
  );
}

/** For an op that cannot be traced without the rank. */
export function rankedImageDims(image: AnyTensor, name: string, expectation?: Expectation): readonly Dim[] {
  const dims = imageDims(image, name, expectation);
  if (dims !== null) return dims;
  const source = image.placeholder?.source;
  const cause = /decodeImage$/.test(String(source))
    ? "`tf.io.decodeImage` gives a GIF 4 axes and any other image 3"
    : "`tf.io.decodeImage`, `tf.pyFunction` and `tf.io.parseTensor` give results of unknown rank";
  throw new ValueError(
    `The rank of \`${name}\` is not known while this function is traced, and this op needs it: ${cause}.`,
    {
      code: "unknown-rank",
      path: [name],
      fix: `Decode with \`tf.io.decodeImage(bytes, { expandAnimations: false })\`, or declare the shape with \`tf.ensureShape(${name}, [null, null, 3])\`.`,
    },
    { marks: [{ param: name }] },
  );
}

export function requirePixels(image: AnyTensor, name: string, Refusal: ErrorClass = ValueError): void {
  const dims = image.shape.dims ?? [];
  const empty = dims.slice(-3).indexOf(0);
  if (empty === -1) return;
  const axis = dims.length - 3 + empty;
  throw new Refusal(
    `\`${name}\` has no pixels: its shape is ${shapeText(dims)}.`,
    {
      code: "empty-image",
      path: [name],
      axis,
      fix: `Look for an earlier crop or slice that left no ${AXES[empty]}, or filter such images out.`,
    },
    { marks: [{ param: name, axis }] },
  );
}

export function requireNumbers(
  image: AnyTensor,
  name: string,
  allowed: readonly DType[] = NUMBER_DTYPES,
  Refusal: ErrorClass = InvalidArgumentError,
): void {
  if (image.dtype === "string") throw undecoded(name, Refusal);
  requireDtype({ param: name, value: image }, allowed, Refusal);
}

function channelAdvice(name: string, dims: readonly Dim[], expected: number): string {
  const actual = dims.at(-1);
  if (expected === 3 && actual === 1)
    return "It is grey. Decode with `channels` set to 3, or use `tf.image.grayscaleToRgb`.";
  if (expected === 3 && actual === 4)
    return `The fourth is alpha. Decode with \`channels\` set to 3, or keep ${indexed(name, "...", ":3")}.`;
  if (expected === 1 && actual === 3)
    return "It is in colour already. To get 3 channels from any file, decode with `channels` set to 3.";
  if (dims.length >= 3 && dims.at(-3) === expected)
    return "Its channels seem to come first. Move them last with `tf.transpose`.";
  return expected === 1
    ? `Add a channel axis with \`tf.expandDims(${name}, -1)\`.`
    : "The channels must be the last axis.";
}

export function requireChannels(image: Tensor, name: string, expected: number, Refusal: ErrorClass): void {
  const { dims } = image.shape;
  if (dims === null || dims.at(-1) === null || dims.at(-1) === expected) return;
  throw new Refusal(
    `\`${name}\` has the shape ${shapeText(dims)}, but its last axis must hold ${count(expected, "channel")}.`,
    {
      code: "wrong-channels",
      path: [name],
      expected,
      actual: dims.at(-1) ?? "no axis",
      fix: channelAdvice(name, dims, expected),
    },
    { marks: [{ param: name, axis: dims.length === 0 ? undefined : dims.length - 1 }] },
  );
}
