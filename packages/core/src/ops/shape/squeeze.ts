import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { count, rowText } from "../../errors/words.ts";
import { indexOfItem, Level } from "../../kernels/rows/level.ts";
import { type AnyTensor, build, formOf, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, TensorLike } from "../../values/literal.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import { classFor, refuseBoxes, resolveAxis } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { raggedDims } from "./static-dims.ts";

function notSizeOne(axis: number, actual: number, index?: number[]): InvalidArgumentError {
  const found = index === undefined ? `its size is ${actual}` : `${rowText(index)} has ${count(actual, "item")}`;
  return new InvalidArgumentError(
    `Cannot squeeze axis ${axis}: ${found}.`,
    {
      code: "squeeze-not-one",
      axis,
      row: index?.at(-1),
      expected: 1,
      actual,
      fix: "Only an axis of size 1 can be removed.",
    },
    { marks: [{ param: "input", axis, index }] },
  );
}

/** The axes to remove, or null when a trace cannot tell which have size 1. */
function squeezedAxes(input: AnyTensor, axes: readonly number[] | null): number[] | null {
  const { dims } = input.shape;
  if (axes === null && input instanceof RaggedTensor) {
    throw new ValueError("Squeezing a ragged tensor needs `axis`, since its row lengths are not part of its shape.", {
      code: "missing-argument",
      fix: "Name the axes to remove, as in `{ axis: [0] }`.",
    });
  }
  if (dims === null) return null;
  if (axes !== null && axes.length > 0) return axes.map((axis) => resolveAxis(axis, dims.length, classFor(input)));
  if (input instanceof RaggedTensor) return [];
  return dims.includes(null) ? null : [...dims.keys()].filter((axis) => dims[axis] === 1);
}

/**
 * Removes axes of size 1: those named by `axis`, or for a dense tensor all of them.
 * @example tf.squeeze([[[1], [2]]]) // [1, 2]
 */
export const squeeze: {
  (input: TensorLike, options?: { axis?: number | readonly number[] }): Tensor;
  (input: AnyTensorLike, options: { axis: number | readonly number[] }): AnyTensor;
} = defineOp({
  name: "squeeze",
  params: { input: p.tensor },
  options: { axis: p.optional(p.axes) },
  spec({ input, axis }) {
    refuseBoxes({ param: "input", value: input });
    const [axes, { dims, raggedRank }] = [squeezedAxes(input, axis), formOf(input)];
    if (axes === null || dims === null) return specLike(input, { dims: null });
    for (const at of axes) if ((dims[at] ?? 1) !== 1) throw notSizeOne(at, dims[at] as number);
    const left = raggedRank - new Set(axes.filter((at) => at <= raggedRank)).size;
    const kept = dims.filter((_, at) => !axes.includes(at));
    return specLike(input, { dims: raggedDims(kept, left), raggedRank: left });
  },
  run({ input, axis }, spec) {
    const [axes, { levels, storage }] = [squeezedAxes(input, axis) as number[], input.tree];
    for (const at of axes) {
      const row = levels[at].firstDifference(Level.uniform(levels[at].nrows, 1));
      if (row !== -1) throw notSizeOne(at, levels[at].rowLength(row), indexOfItem(levels, at, row));
    }
    return build(spec, { levels: levels.filter((_, at) => !axes.includes(at)), storage });
  },
  origin: moved("input"),
});
