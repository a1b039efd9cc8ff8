import { InvalidArgumentError } from "../../errors/errors.ts";
import { listText } from "../../errors/words.ts";
import { eachOf, takeRuns } from "../../kernels/buffers/copy.ts";
import { multiplesOf } from "../../kernels/rows/splits.ts";
import { gridPositions, stridesOf } from "../../kernels/rows/strides.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import { denseSpec, Tensor } from "../../values/tensor.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";

export function resolvePerm(perm: readonly number[] | null, rank: number): readonly number[] {
  const axes = Array.from({ length: rank }, (_, axis) => axis);
  if (perm === null) return axes.reverse();
  if (perm.length === rank && axes.every((axis) => perm.includes(axis))) return perm;
  throw new InvalidArgumentError(
    `\`perm\` is \`${listText(perm)}\`, which is no order of the axes \`${listText(axes)}\`.`,
    {
      code: "bad-permutation",
      path: ["perm"],
      fix: "Name each axis exactly once.",
    },
  );
}

/**
 * Reorders the axes: axis `i` of the result is axis `perm[i]` of `a`. By default it reverses them.
 * @example tf.transpose([[1, 2, 3], [4, 5, 6]]) // [[1, 4], [2, 5], [3, 6]]
 */
export const transpose: (a: TensorLike, options?: { perm?: readonly number[] }) => Tensor = defineOp({
  name: "transpose",
  pythonParams: "... conjugate=False name",
  params: { a: p.dense },
  options: { perm: p.optional(p.axes) },
  unsupportedOptions: ["conjugate"],
  spec({ a, perm }) {
    const rank = a.shape.rank ?? perm?.length;
    return denseSpec(rank === undefined ? null : resolvePerm(perm, rank).map((axis) => a.shape.get(axis)), a.dtype);
  },
  run({ a, perm }, spec) {
    const strides = stridesOf(a.dims);
    const offsets = resolvePerm(perm, strides.length).map((axis) => multiplesOf(strides[axis], a.dims[axis]));
    return new Tensor(spec, takeRuns(a.storage, eachOf(gridPositions(offsets))));
  },
  origin: moved("a"),
});
