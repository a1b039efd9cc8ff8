import { InvalidArgumentError, ValueError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { eachOf } from "../../kernels/buffers/copy.ts";
import { numbersOf } from "../../kernels/buffers/storage.ts";
import { itemsAt } from "../../kernels/rows/level.ts";
import { takeItems } from "../../kernels/rows/tree.ts";
import { type AnyTensor, build, formOf, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, TensorLike } from "../../values/literal.ts";
import type { RaggedTensor } from "../../values/ragged-tensor.ts";
import { Tensor } from "../../values/tensor.ts";
import { classFor, operandsOf, rankedDims, requireRank } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { raggedDims } from "../shape/static-dims.ts";
import { requireSameRows } from "./agreement.ts";
import { ancestors, batchPairing, missingItem } from "./gather.ts";
import { raggedOrFirst } from "./joining.ts";

/** How many numbers each index has. */
function indexLength(indices: AnyTensor): number {
  const [dims, { raggedRank }] = [rankedDims(indices, "indices"), formOf(indices)];
  const length = dims.at(-1) ?? null;
  if (length !== null) return length;
  const axis = dims.length - 1;
  throw new ValueError(
    `The last axis of \`indices\` is ${axis === raggedRank ? "ragged" : "of unknown size"}, but every index must have the same length.`,
    {
      code: "ragged-index",
      path: ["indices"],
      axis,
      fix: `Make axis ${axis} uniform, for example with \`raggedRank: ${axis - 1}\`.`,
    },
    { marks: [{ param: "indices", axis }] },
  );
}

function checkBatchDims(params: AnyTensor, indices: AnyTensor, batchDims: number): void {
  const ragged = formOf(raggedOrFirst([params, indices])).raggedRank > 0;
  const most = ragged ? 0 : (indices.shape.rank as number) - 1;
  if (batchDims >= 0 && batchDims <= most) return;
  throw new ValueError(`\`batchDims\` is ${batchDims}, but here it can be at most ${most}.`, {
    code: "bad-batch-dims",
    path: ["batchDims"],
    expected: `0 to ${most}`,
    actual: batchDims,
    fix: ragged
      ? "With ragged tensors, use `tf.gather` for batches."
      : "The last axis of `indices` is never a batch axis.",
  });
}

/**
 * Picks items by several indices at once: the last axis of `indices` holds one index for each of the first axes.
 * @example tf.gatherNd(tf.ragged.constant([[1, 2], [3]]), [[0, 1], [1, 0]]) // [2, 3]
 */
export const gatherNd: {
  (params: TensorLike, indices: TensorLike, options?: { batchDims?: number }): Tensor;
  (params: AnyTensorLike, indices: AnyTensorLike): Tensor | RaggedTensor;
} = defineOp({
  name: "gatherNd",
  pythonParams: "... name bad_indices_policy=''",
  params: { params: p.tensor, indices: p.indices },
  options: { batchDims: p.withDefault(p.int, 0) },
  spec({ params, indices, batchDims }) {
    requireRank(indices, "indices", 1, Number.POSITIVE_INFINITY, classFor(params, indices));
    const [source, picks, model] = [formOf(params), formOf(indices), raggedOrFirst([params, indices])];
    if (formOf(model).raggedRank === 0 && (source.dims === null || indices.shape.get(-1) === null))
      return specLike(params, { dims: null });
    const [depth, dims] = [batchDims + indexLength(indices), rankedDims(params, "params")];
    checkBatchDims(params, indices, batchDims);
    if (depth > dims.length) {
      throw new InvalidArgumentError(
        `Each index reaches ${count(depth, "axis", "axes")} deep, but \`params\` has only ${dims.length}.`,
        {
          code: "too-many-indices",
          path: ["indices"],
          expected: `at most ${dims.length}`,
          actual: depth,
          fix: "Shorten the last axis of `indices`.",
        },
        { marks: [{ param: "indices", axis: (indices.shape.rank as number) - 1 }] },
      );
    }
    const outer = indices.shape.asList().slice(0, -1);
    const raggedRank =
      source.raggedRank >= Math.max(depth, 1)
        ? outer.length + source.raggedRank - depth
        : Math.min(picks.raggedRank, outer.length - 1);
    return specLike(model, {
      dims: [...outer, ...raggedDims(dims, source.raggedRank).slice(depth)],
      dtype: source.dtype,
      raggedRank,
    });
  },
  run({ params, indices, batchDims }, spec) {
    const [first, second] = operandsOf({ params, indices });
    requireSameRows(first, second, batchDims, batchPairing);
    const [{ tree }, outer, length] = [params, indices.tree.levels.slice(0, -1), indexLength(indices)];
    const positions = numbersOf(indices.tree.storage);
    if (
      params instanceof Tensor &&
      params.storage.length === 0 &&
      itemsAt(outer, outer.length) > 0 &&
      !params.dims.slice(0, batchDims + length).includes(0)
    ) {
      throw new InvalidArgumentError(
        "`params` has no values, and TensorFlow's `tf.gatherNd` takes nothing from such a tensor.",
        { code: "gather-from-empty", path: ["params"], fix: "Use `tf.gather`, or skip this call when it is empty." },
        { marks: [{ param: "params" }] },
      );
    }
    const items = ancestors(outer, batchDims, outer.length).map((batch, at) => {
      let row = batch;
      for (let axis = batchDims, cell = at * length; axis < batchDims + length; axis++, cell++) {
        if (positions[cell] < 0 || positions[cell] >= tree.levels[axis].rowLength(row))
          throw missingItem(params, axis, row, indices, cell);
        row = tree.levels[axis].start(row) + positions[cell];
      }
      return row;
    });
    return build(spec, takeItems(tree, batchDims + length, eachOf(items), outer));
  },
  origin: moved("params"),
});
