// What a `TensorArray` holds as it runs. TensorFlow checks it in Python when eager and in kernels when traced.
import type { DType } from "../../../dtypes/dtype.ts";
import { InvalidArgumentError, OutOfRangeError, ValueError } from "../../../errors/errors.ts";
import { checkSize, MAX_LIST_ITEMS } from "../../../errors/limits.ts";
import { count } from "../../../errors/words.ts";
import { zeroStorage } from "../../../kernels/buffers/storage.ts";
import { makeTensor, type Tensor } from "../../../values/tensor.ts";
import { productOf, shapeText, type TensorShape } from "../../../values/tensor-shape.ts";
import type { Slots, TensorArray } from "./tensor-array.ts";

function outOfRange(index: number, size: number, eager: boolean, fix: string): Error {
  return new (eager ? OutOfRangeError : InvalidArgumentError)(
    `There is no index ${index} in a \`TensorArray\` of ${count(size, "element")}.`,
    {
      code: "index-out-of-range",
      path: ["index"],
      expected: `at least 0 and under ${size}`,
      actual: index,
      fix: index < 0 ? "Count from the start: the last index is `size()` minus 1." : fix,
    },
  );
}

/** `shape`, with what an element of the shape `actual` adds to it if the array infers shapes. */
export function admit(shape: TensorShape, actual: TensorShape, infers: boolean, Refusal = ValueError): TensorShape {
  if (shape.isCompatibleWith(actual)) return infers ? shape.mergeWith(actual) : shape;
  throw new Refusal(
    `The elements of this \`TensorArray\` have the shape ${shapeText(shape.dims)}, but one has ${shapeText(actual.dims)}.`,
    {
      code: "shapes-differ",
      expected: shapeText(shape.dims),
      actual: shapeText(actual.dims),
      fix: "Pad the elements. Or set `inferShape` to `false`, keep `null` in any `elementShape` for the sizes that vary, and join them with `concat()`.",
    },
  );
}

export function written(array: TensorArray, slots: Slots, index: number, value: Tensor, eager: boolean): Slots {
  const { dynamicSize, inferShape } = array.spec.settings;
  if (index < 0 || (index >= slots.items.length && !dynamicSize)) {
    throw outOfRange(index, slots.items.length, eager, "Make it with a larger `size`, or with `dynamicSize`.");
  }
  checkSize(index + 1, "elements", MAX_LIST_ITEMS);
  const shape = admit(slots.shape, value.shape, eager && inferShape, eager ? ValueError : InvalidArgumentError);
  return { items: slots.items.with(index, value), shape };
}

export function requireIndex({ items }: Slots, index: number, eager: boolean): void {
  if (index < 0 || index >= items.length) throw outOfRange(index, items.length, eager, "Read below its `size()`.");
}

/** Zeros, for an element that is missing. `what` says why one is needed. */
export function zerosOf(shape: TensorShape, dtype: DType, what: string, eager: boolean): Tensor {
  const dims = shape.dims as number[];
  if (shape.numElements() !== null) return makeTensor(dtype, dims, zeroStorage(dtype, productOf(dims)));
  throw new (eager ? ValueError : InvalidArgumentError)(
    `${what}, and the shape of this \`TensorArray\`'s elements is not fully known.`,
    {
      code: "unknown-element-shape",
      fix: "Go on with the array that each `write` returns, or give it a full `elementShape`.",
    },
  );
}

/** The elements at `indices`, each of which must fit `shape`. One that is missing is zeros. */
export function elementsAt(
  array: TensorArray,
  indices: ArrayLike<number>,
  shape: TensorShape,
  eager: boolean,
): Tensor[] {
  const { slots, dtype } = array;
  const found = Array.from(indices, (index) => {
    requireIndex(slots, index, eager);
    return slots.items.at(index);
  });
  const common = found.reduce(
    (known, item) => (item ? admit(known, item.shape, true, InvalidArgumentError) : known),
    shape,
  );
  return found.map((item, at) => item ?? zerosOf(common, dtype, `Index ${indices[at]} was never written`, eager));
}
