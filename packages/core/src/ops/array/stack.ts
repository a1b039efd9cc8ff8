import { NotFoundError, ValueError } from "../../errors/errors.ts";
import { concatTrees } from "../../kernels/rows/concat.ts";
import { type AnySpec, type AnyTensor, build, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import { literalsAreTyped } from "../../values/dispatch.ts";
import type { AnyTensorLike, TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import type { RaggedTensor } from "../../values/ragged-tensor.ts";
import { Tensor } from "../../values/tensor.ts";
import { itemsOf, rankedDims, refuseBoxes, requireSameDtype, resolveAxis } from "../checks.ts";
import { toDense } from "../convert/to-tensor.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { expandedTree } from "../shape/expand-dims.ts";
import { raggedDims } from "../shape/static-dims.ts";
import type { Pairing } from "./agreement.ts";
import {
  commonRank,
  commonSize,
  MATCH_THE_REST,
  mostPartitions,
  raggedOrFirst,
  requireSameRowsAbove,
} from "./joining.ts";
import { unstack } from "./split.ts";

function stackPairing(axis: number, dense: boolean, vectors = false): Pairing {
  return dense && axis === 0
    ? {
        action: "stack these",
        fix: "`tf.stack` needs equal shapes; `tf.ragged.stack` lets the number of rows differ.",
        edits: vectors ? [{ kind: "replace-callee", label: "Use `tf.ragged.stack`", callee: "ragged.stack" }] : [],
      }
    : { action: `stack along axis ${axis}`, fix: MATCH_THE_REST };
}

/** `partitions` says how many axes of the inputs count as ragged, given their rank and the new axis. */
function stackedSpec(
  values: readonly AnyTensor[],
  axis: number,
  partitions: (rank: number, axis: number) => number | null,
): AnySpec {
  const operands = itemsOf("values", values);
  const rank = commonRank(operands, "stack");
  requireSameDtype(operands);
  const most = mostPartitions(values);
  if (rank === null)
    return specLike(raggedOrFirst(values), { raggedRank: most > 0 && axis >= 0 && axis <= most ? most + 1 : most });
  const along = resolveAxis(axis, rank + 1, ValueError);
  const inner = most > 0 ? most : partitions(rank, along);
  const raggedRank = inner === null ? 0 : along <= inner ? inner + 1 : inner;
  const pairing = stackPairing(along, inner === null, rank === 1);
  const mayDiffer = (at: number): boolean => inner !== null && at <= inner && (at > 0 || along === 0);
  const sizes = Array.from({ length: rank }, (_, at) => (mayDiffer(at) ? null : commonSize(operands, at, pairing)));
  return specLike(raggedOrFirst(values), {
    dims: raggedDims(sizes.toSpliced(along, 0, values.length), raggedRank),
    raggedRank,
  });
}

function stacked(values: readonly AnyTensor[], axis: number, spec: AnySpec): AnyTensor {
  const along = axis < 0 ? axis + (spec.shape.rank as number) : axis;
  requireSameRowsAbove(values, along, stackPairing(along, false));
  return build(
    spec,
    concatTrees(
      values.map((value) => expandedTree(value.tree, along)),
      along,
    ),
  );
}

/** Along axis 0, TensorFlow converts the whole list at once, so that its literals get the widest dtype. */
const stackable = p.tensorList((items, { axis }) => p.sharedDtype(items, !axis || !literalsAreTyped()));
/** For `tf.ragged.stack` it converts each literal by itself. */
const separateTensors = p.tensorList((items) => (literalsAreTyped() ? null : p.sharedDtype(items)));

/** A dense tensor is the list of its rows. */
const listOrRows: Param<AnyTensor[]> = {
  convert: (value, name, written) => stackable.convert(value instanceof Tensor ? unstack(value) : value, name, written),
};

/**
 * Joins tensors of one shape along a new axis.
 * @example tf.stack([[1, 2], [3, 4]], { axis: 1 }) // [[1, 3], [2, 4]]
 */
export const stack: {
  (values: readonly TensorLike[], options?: { axis?: number }): Tensor;
  (values: readonly AnyTensorLike[], options?: { axis?: number }): RaggedTensor;
} = defineOp({
  name: "stack",
  params: { values: listOrRows },
  options: { axis: p.withDefault(p.int, 0) },
  spec: ({ values, axis }) =>
    values.length === 0 ? toDense([], "values").spec : stackedSpec(values, axis, () => null),
  run: ({ values, axis }, spec) => (values.length === 0 ? toDense([], "values") : stacked(values, axis, spec)),
  origin: moved("values"),
});

/** Dense inputs count as ragged along axis 1, unless the new axis is one of the last two. Vectors become rows. */
function densePartitions(rank: number, axis: number): number | null {
  if (rank === 1 && axis === 0) return 0;
  return axis >= rank - 1 ? null : 1;
}

/**
 * Joins tensors along a new axis, and lets their lengths differ.
 * @example tf.ragged.stack([[1, 2, 3], [4]]) // [[1, 2, 3], [4]]
 */
export const raggedStack: (values: readonly AnyTensorLike[], options?: { axis?: number }) => RaggedTensor | Tensor =
  defineOp({
    name: "ragged.stack",
    params: { values: separateTensors },
    options: { axis: p.withDefault(p.int, 0) },
    spec({ values, axis }) {
      if (values.length > 0 && values.every(({ shape }) => shape.rank === null)) rankedDims(values[0], "values");
      if (values.length > 0) refuseBoxes({ param: "values", item: 0, value: values[0] }, NotFoundError);
      return stackedSpec(values, axis, densePartitions);
    },
    run: ({ values, axis }, spec) => stacked(values, axis, spec),
    origin: moved("values"),
  });
