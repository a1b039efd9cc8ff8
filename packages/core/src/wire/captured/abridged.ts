// A large tensor of which only a part was sent. It has its true shape, and pictures must ask which part is real.
import { ByteStrings } from "../../kernels/buffers/byte-strings.ts";
import { allocate, type TypedArray } from "../../kernels/buffers/storage.ts";
import { makeTensor, type Tensor } from "../../values/tensor.ts";
import { productOf } from "../../values/tensor-shape.ts";
import type { TypeSpec } from "../../values/type-spec.ts";
import { Placeholder, type Value } from "../../values/value.ts";

export interface Abridgement {
  /** How many rows, from the first, were sent. */
  readonly rows: number;
  /** Whether they are images of which only every few pixels were sent. */
  readonly isThinned: boolean;
}

const abridgements = new WeakMap<Value, Abridgement>();

/** Undefined for a value that is whole. */
export const abridgementOf = (value: Value): Abridgement | undefined => abridgements.get(value);

/** A value of which nothing was sent. */
export function withheld(spec: TypeSpec): Value {
  const value = spec.symbolic(new Placeholder());
  abridgements.set(value, { rows: 0, isThinned: false });
  return value;
}

/** Each pixel that was sent fills its block, and the rows that were sent repeat, so that no new value appears. */
function filledIn(part: Tensor, dims: readonly number[], step: number): TypedArray {
  const [sent, whole] = [part.storage as TypedArray, allocate(part.dtype, productOf(dims)) as TypedArray];
  const [height, width, channels] = step > 1 ? dims.slice(-3) : [1, 1, sent.length];
  const [sentHeight, sentWidth] = step > 1 ? part.dims.slice(-3) : [1, 1];
  for (let at = 0, image = 0; at < whole.length; image++) {
    for (let y = 0; y < height; y++) {
      const row = (image * sentHeight + Math.floor(y / step)) * sentWidth;
      for (let x = 0; x < width; x++) {
        const pixel = ((row + Math.floor(x / step)) * channels) % sent.length;
        for (let channel = 0; channel < channels && at < whole.length; channel++) whole[at++] = sent[pixel + channel];
      }
    }
  }
  return whole;
}

/** Strings that were not sent are empty. */
function withEmpty({ bytes, offsets }: ByteStrings, size: number): ByteStrings {
  const all = new Int32Array(size + 1).fill(offsets[offsets.length - 1]);
  all.set(offsets);
  return new ByteStrings(bytes, all);
}

/** `part` has the first rows of a tensor of shape `dims`, and every `step`th pixel of each image. */
export function abridged(part: Tensor, dims: readonly number[], step: number): Tensor {
  const { storage, dtype } = part;
  const filled = storage instanceof ByteStrings ? withEmpty(storage, productOf(dims)) : filledIn(part, dims, step);
  const tensor = makeTensor(dtype, dims, filled);
  const isOneImage = step > 1 && dims.length === 3;
  abridgements.set(tensor, { rows: isOneImage ? dims[0] : part.dims[0], isThinned: step > 1 });
  return tensor;
}
