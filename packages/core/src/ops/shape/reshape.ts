import { InvalidArgumentError } from "../../errors/errors.ts";
import { count, listText } from "../../errors/words.ts";
import { denseLevels, itemsAt } from "../../kernels/rows/level.ts";
import { type AnyTensor, build } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import { type DynamicRaggedShape, DynamicShape } from "../../values/dynamic-shape.ts";
import { knownNumbers } from "../../values/known.ts";
import type { AnyTensorLike } from "../../values/literal.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import { type Dim, productOf } from "../../values/tensor-shape.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { type Sizes, target } from "./target.ts";

/** The results of `decodeRaw`, whose count of values depends on the dtype that was guessed. */
export const decodedRaw = new WeakSet<AnyTensor>();

function widthHint(tensor: AnyTensor, ratio: number): string {
  if (tensor.dtype === "string" && ratio < 1) {
    return " A string is one value, however many bytes it has: decode it first, with `tf.io.decodeRaw`, `parseTensor` or `decodeImage`.";
  }
  if (tensor.dtype.endsWith("int8") && [2, 4, 8].includes(ratio)) {
    return ` If these are raw bytes, there are ${ratio} for each value: give \`tf.io.decodeRaw\` a dtype that wide.`;
  }
  const factor = Math.max(ratio, 1 / ratio);
  if (!decodedRaw.has(tensor) || ![2, 4, 8].includes(factor)) return "";
  return ` They were decoded as ${tensor.dtype}: give \`tf.io.decodeRaw\` the dtype that was written, which is ${factor} times ${ratio > 1 ? "wider" : "narrower"}.`;
}

function misfit(tensor: AnyTensor, actual: number, shape: string, expected: string | number): InvalidArgumentError {
  return new InvalidArgumentError(
    `Cannot reshape ${count(actual, "value")} to ${shape}, which needs ${expected}.`,
    {
      code: "reshape-size",
      path: ["shape"],
      expected,
      actual,
      fix: `Reshaping keeps every value, so the new shape must hold ${actual}.${widthHint(tensor, actual / Number(expected))}`,
    },
    { marks: [{ param: "tensor" }] },
  );
}

/** The new sizes, with the one given as -1 worked out from `size` when that is known. */
function resolveSizes(sizes: readonly Dim[], size: Dim, tensor: AnyTensor): Dim[] {
  const open = sizes.indexOf(-1);
  const bad = sizes.findIndex((given, axis) => given !== null && given < 0 && axis !== open);
  if (bad !== -1) {
    throw new InvalidArgumentError(`The new size of axis ${bad} cannot be ${sizes[bad]}.`, {
      code: "bad-size",
      path: ["shape", bad],
      axis: bad,
      fix: "Sizes count from 0, and only one of them may be -1, for whatever is left.",
    });
  }
  const others = sizes.filter((_, axis) => axis !== open);
  const fixed = productOf(others);
  if (size === null || fixed === null) return sizes.map((given) => (given === -1 ? null : given));
  const text = `\`${listText(sizes)}\``;
  if (open === -1 ? fixed !== size : size !== 0 && size % fixed !== 0) {
    throw misfit(tensor, size, text, open === -1 ? fixed : `a multiple of ${fixed}`);
  }
  // With no values and a size of 0 elsewhere, any size would do. TensorFlow leaves the zeros out on both sides.
  const nonzero = (dims: readonly Dim[]): number => productOf(dims.filter(Boolean) as number[]);
  const left = fixed === 0 ? Math.floor(nonzero(tensor.shape.dims ?? []) / nonzero(others)) : size / fixed;
  return sizes.map((given) => (given === -1 ? left : given));
}

/**
 * The same values, in the same order, in another shape. One size may be -1, for whatever is left.
 * @example tf.reshape(tf.range(6), [2, -1]) // [[0, 1, 2], [3, 4, 5]]
 */
export const reshape: {
  (tensor: AnyTensorLike, shape: Sizes): Tensor;
  (tensor: AnyTensorLike, shape: DynamicRaggedShape): AnyTensor;
} = defineOp({
  name: "reshape",
  params: { tensor: p.tensor, shape: target },
  spec({ tensor, shape }) {
    if (shape instanceof DynamicShape) return shape.spec.tensorSpec(tensor.dtype);
    const sizes = knownNumbers(shape);
    return denseSpec(sizes && resolveSizes(sizes, tensor.shape.numElements(), tensor), tensor.dtype);
  },
  run({ tensor, shape }, spec) {
    const { storage } = tensor.tree;
    const levels =
      shape instanceof DynamicShape
        ? shape.levels
        : denseLevels(resolveSizes(knownNumbers(shape) as Dim[], storage.length, tensor) as number[]);
    const needed = itemsAt(levels, levels.length);
    if (needed !== storage.length) throw misfit(tensor, storage.length, "this shape", needed);
    return build(spec, { levels, storage });
  },
  origin: moved("tensor"),
});
