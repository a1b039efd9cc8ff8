import { InvalidArgumentError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { eachOf, joinStorage, takeRuns } from "../../kernels/buffers/copy.ts";
import { allocateInts, numbersOf, zeroStorage } from "../../kernels/buffers/storage.ts";
import { gridPositions, stridesOf } from "../../kernels/rows/strides.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import { denseSpec, Tensor } from "../../values/tensor.ts";
import { type Dim, shapeText } from "../../values/tensor-shape.ts";
import { knownCounts, operandsOf, requireRank, requireSameDtype } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";

type Mode = "CONSTANT" | "REFLECT" | "SYMMETRIC";
const modes = p.oneOf<Mode>("CONSTANT", "REFLECT", "SYMMETRIC");
const mode: typeof modes = {
  convert: (value, ...rest) => modes.convert(typeof value === "string" ? value.toUpperCase() : value, ...rest),
};

function paddedSize(size: Dim, before: Dim, after: Dim, axis: number, mode: Mode): Dim {
  if (size === null || before === null || after === null) return null;
  const [most, widest] = [mode === "REFLECT" ? size - 1 : size, Math.max(before, after)];
  if (mode === "CONSTANT" || widest <= Math.max(most, 0)) return before + size + after;
  throw new InvalidArgumentError(
    `Cannot mirror ${count(widest, "item")} along axis ${axis}, which has size ${size}.`,
    {
      code: "padding-too-wide",
      axis,
      expected: `at most ${most}`,
      actual: widest,
      fix: "Pad less, or with a constant.",
    },
    { marks: [{ param: "tensor", axis }] },
  );
}

/** The position that padding at `position` copies, or -1 for the constant. */
function sourceOf(position: number, size: number, mode: Mode): number {
  if (position >= 0 && position < size) return position;
  if (mode === "CONSTANT") return -1;
  const edge = mode === "SYMMETRIC" ? 1 : 0;
  return position < 0 ? -position - edge : 2 * (size - 1) - position + edge;
}

/**
 * Adds `paddings[axis] = [before, after]` items along each axis: a constant, or the tensor's mirror image.
 * @example tf.pad([1, 2], [[1, 2]]) // [0, 1, 2, 0, 0]
 */
export const pad: (
  tensor: TensorLike,
  paddings: TensorLike,
  options?: { mode?: Mode; constantValues?: TensorLike },
) => Tensor = defineOp({
  name: "pad",
  params: { tensor: p.dense, paddings: p.ints },
  options: { mode: p.withDefault(mode, "CONSTANT"), constantValues: p.optional(p.filler("tensor")) },
  spec({ tensor, paddings, mode, constantValues }) {
    requireSameDtype(operandsOf({ tensor, constantValues }));
    if (constantValues !== null) requireRank(constantValues, "constantValues", 0, 0, InvalidArgumentError);
    const { dims, rank } = tensor.shape;
    if (!paddings.shape.isCompatibleWith([rank, 2])) {
      throw new InvalidArgumentError(
        `\`paddings\` has the shape ${shapeText(paddings.shape.dims)}, but it must be ${shapeText([rank, 2])}.`,
        { code: "wrong-length", path: ["paddings"], fix: "Give one `[before, after]` pair for each axis." },
        { marks: [{ param: "paddings" }] },
      );
    }
    const widths = knownCounts(paddings, "paddings");
    // The paddings tell the rank even where the tensor does not.
    const axes = dims ?? (widths && new Array<null>(widths.length / 2).fill(null));
    const sizes = axes?.map((size, axis) =>
      paddedSize(size, widths?.[2 * axis] ?? null, widths?.[2 * axis + 1] ?? null, axis, mode),
    );
    return denseSpec(sizes ?? null, tensor.dtype);
  },
  run({ tensor, paddings, mode, constantValues }, spec) {
    const [strides, widths] = [stridesOf(tensor.dims), numbersOf(paddings.storage)];
    const offsets = tensor.dims.map((size, axis) =>
      allocateInts(spec.shape.get(axis) as number).map((_, at) => {
        const source = sourceOf(at - widths[2 * axis], size, mode);
        return source < 0 ? -1 : source * strides[axis];
      }),
    );
    const withConstant = joinStorage([tensor.storage, constantValues?.storage ?? zeroStorage(tensor.dtype, 1)]);
    return new Tensor(spec, takeRuns(withConstant, eachOf(gridPositions(offsets, tensor.storage.length))));
  },
  origin: moved("tensor", "constantValues"),
});
