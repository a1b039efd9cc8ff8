import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { type Storage, zeroStorage } from "../../kernels/buffers/storage.ts";
import { broadcastLevels, isClash, stretch } from "../../kernels/rows/broadcast.ts";
import { denseLevels } from "../../kernels/rows/level.ts";
import { padTree } from "../../kernels/rows/padded.ts";
import type { AnyTensor } from "../../values/any-tensor.ts";
import { defineMethod } from "../../values/define.ts";
import { knownNumbers } from "../../values/known.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import { beyondLevels, withPadding } from "../../values/padding.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import { denseSpec, makeTensor, Tensor } from "../../values/tensor.ts";
import { type Dim, shapeText, type TensorShape } from "../../values/tensor-shape.ts";
import { operandsOf, requireSameDtype } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";

declare module "../../values/ragged-tensor.ts" {
  interface RaggedTensor {
    /**
     * A dense tensor, with short rows filled by `defaultValue` (zero or the empty string unless given).
     * `shape` pads or cuts each axis to a size, where null keeps the longest row.
     * @example tf.ragged.constant([[1, 2], [3]]).toTensor({ defaultValue: -1 }) // [[1, 2], [3, -1]]
     */
    toTensor(options?: {
      defaultValue?: TensorLike;
      shape?: Tensor | TensorShape | readonly (number | null | Tensor)[];
    }): Tensor;
  }
}

/** Sizes as a vector, with -1 for an axis that keeps its longest row. */
const paddedShape: Param<Tensor | null> = {
  convert(value, name, written) {
    const mixed = Array.isArray(value) && value.some((size) => size instanceof Tensor);
    const sizes = mixed || value instanceof Tensor ? value : p.staticShape.convert(value, name, written).dims;
    return sizes === null
      ? null
      : p.ints.convert(Array.isArray(sizes) ? sizes.map((size) => size ?? -1) : sizes, name, written);
  },
};

/** One flat value's worth of the default, which may be broadcast from less. */
function fillPattern(defaultValue: Tensor, inner: readonly number[]): Storage {
  if (defaultValue.dims.length === 0) return defaultValue.storage;
  const outcome = broadcastLevels([defaultValue.tree.levels, denseLevels(inner)], 1);
  if (!isClash(outcome) && defaultValue.dims.length <= inner.length)
    return stretch(defaultValue.storage, outcome.sources[0]);
  const [expected, actual] = [shapeText(inner), shapeText(defaultValue.dims)];
  throw new InvalidArgumentError(
    `\`defaultValue\` has the shape ${actual}, but each missing item has the shape ${expected}.`,
    {
      code: "default-does-not-fit",
      path: ["defaultValue"],
      expected,
      actual,
      fix: "Give a single value, or one whole item.",
    },
    { marks: [{ param: "defaultValue" }] },
  );
}

/** TensorFlow pads a uniform partition that has no rows to size 0, which its own static shape then contradicts. */
export function refuseRowlessPartition(value: AnyTensor, param: string): void {
  if (!(value instanceof RaggedTensor) || value.placeholder !== null) return;
  const axis = value.tree.levels.findIndex(({ nrows, length }, at) => at <= value.raggedRank && nrows === 0 && length);
  if (axis === -1) return;
  throw new ValueError(
    `Axis ${axis} is a uniform partition with no rows, which TensorFlow cannot pad.`,
    { code: "uniform-partition-without-rows", axis, fix: "Reshape its `flatValues` with `tf.reshape` instead." },
    { marks: [{ param, axis }] },
  );
}

defineMethod([RaggedTensor], {
  name: "RaggedTensor.toTensor",
  pythonParams: "... name shape",
  params: { self: p.ragged },
  options: { defaultValue: p.optional(p.filler("self")), shape: p.optional(paddedShape) },
  spec({ self, defaultValue, shape }) {
    requireSameDtype(operandsOf({ self, defaultValue }));
    if (shape === null) refuseRowlessPartition(self, "self");
    const [asked, { dims }] = [shape && knownNumbers(shape), self.shape];
    if (asked === null) return denseSpec(shape === null ? dims : (dims?.map(() => null) ?? null), self.dtype);
    if (dims !== null && asked.length !== dims.length) {
      throw new InvalidArgumentError(
        `\`shape\` has ${count(asked.length, "size")}, but the tensor has ${count(dims.length, "axis", "axes")}.`,
        {
          code: "wrong-length",
          path: ["shape"],
          expected: dims.length,
          actual: asked.length,
          fix: "Give one size for each axis, with `null` to keep the longest row.",
        },
      );
    }
    const axis = asked.findIndex(
      (size, at) => at > self.raggedRank && size !== null && size >= 0 && (self.shape.get(at) ?? size) !== size,
    );
    if (axis !== -1) {
      const [expected, actual] = [self.shape.get(axis) as number, asked[axis] as number];
      throw new InvalidArgumentError(
        `\`shape\` asks for size ${actual} along axis ${axis}, an inner axis of size ${expected}, which \`toTensor\` never pads or cuts.`,
        {
          code: "sizes-differ",
          path: ["shape", axis],
          axis,
          expected,
          actual,
          fix: "Use `null` there, then slice or pad the result.",
        },
        { marks: [{ param: "self", axis }] },
      );
    }
    return denseSpec(
      asked.map((size, axis): Dim => (size !== null && size < 0 ? self.shape.get(axis) : size)),
      self.dtype,
    );
  },
  run({ self, defaultValue }, spec) {
    const dims = self.tree.levels.map((level, axis) => spec.shape.get(axis) ?? level.longest());
    const pattern =
      defaultValue === null ? zeroStorage(self.dtype, 1) : fillPattern(defaultValue, dims.slice(self.raggedRank + 1));
    return withPadding(makeTensor(self.dtype, dims, padTree(self.tree, dims, pattern)), beyondLevels(self.tree.levels));
  },
  origin: moved("self", "defaultValue"),
});
