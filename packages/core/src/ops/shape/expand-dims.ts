import { checkDepth } from "../../errors/limits.ts";
import { itemsAt, Level } from "../../kernels/rows/level.ts";
import type { Tree } from "../../kernels/rows/tree.ts";
import { type AnySpec, type AnyTensor, build, formOf, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, SameKind } from "../../values/literal.ts";
import { classFor, refuseBoxes, resolveAxis } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";

/** A new axis of size 1 among the row partitions is a partition too. Expects an axis counted from 0. */
export function expandedSpec(spec: AnySpec, axis: number): AnySpec {
  const { dims, raggedRank } = formOf(spec);
  checkDepth((dims?.length ?? 0) + 1);
  return specLike(spec, {
    dims: dims?.toSpliced(axis, 0, 1) ?? null,
    raggedRank: raggedRank > 0 && axis <= raggedRank ? raggedRank + 1 : raggedRank,
  });
}

export function expandedLevels(levels: readonly Level[], axis: number): Level[] {
  return levels.toSpliced(axis, 0, Level.uniform(itemsAt(levels, axis), 1));
}

export function expandedTree({ levels, storage }: Tree, axis: number): Tree {
  return { levels: expandedLevels(levels, axis), storage };
}

export function expanded(value: AnyTensor, axis: number): AnyTensor {
  return build(expandedSpec(value.spec, axis), expandedTree(value.tree, axis));
}

/**
 * Adds an axis of size 1 at position `axis`.
 * @example tf.expandDims([1, 2], -1) // [[1], [2]]
 */
export const expandDims: <T extends AnyTensorLike>(input: T, axis: number) => SameKind<T> = defineOp({
  name: "expandDims",
  params: { input: p.tensor, axis: p.int },
  spec({ input, axis }) {
    refuseBoxes({ param: "input", value: input });
    const { rank } = input.shape;
    if (rank === null) return expandedSpec(input.spec, axis < 0 ? Number.POSITIVE_INFINITY : axis);
    return expandedSpec(input.spec, resolveAxis(axis, rank + 1, classFor(input)));
  },
  run: ({ input, axis }, { shape }) => expanded(input, axis < 0 ? axis + (shape.rank as number) : axis),
  origin: moved("input"),
});
