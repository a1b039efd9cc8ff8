import { InvalidArgumentError } from "../../errors/errors.ts";
import { count, pathText, rowText } from "../../errors/words.ts";
import { eachOf } from "../../kernels/buffers/copy.ts";
import { numbersOf } from "../../kernels/buffers/storage.ts";
import { indexOfItem, itemsAt, Level, mergeLevels } from "../../kernels/rows/level.ts";
import { multiplesOf, splitsToRowids } from "../../kernels/rows/splits.ts";
import { itemsByPosition, type Tree, takeItems } from "../../kernels/rows/tree.ts";
import { type AnySpec, type AnyTensor, build, formOf, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, TensorLike } from "../../values/literal.ts";
import type { RaggedTensor } from "../../values/ragged-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import { classFor, operandsOf, rankedDims, resolveAxis } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { raggedDims } from "../shape/static-dims.ts";
import { type Pairing, requireSameRows, requireSameSize } from "./agreement.ts";
import { raggedOrFirst } from "./joining.ts";

export const batchPairing: Pairing = {
  action: "pair these indices with their rows",
  fix: "The first `batchDims` axes of `params` and `indices` must match.",
};

/** For each item `to` levels down, the item above it that is `from` levels down. */
export function ancestors(levels: readonly Level[], from: number, to: number): Int32Array {
  return from === to ? multiplesOf(1, itemsAt(levels, to)) : splitsToRowids(mergeLevels(levels.slice(from, to)).splits);
}

/** Cell `cell` of `indices` asks for a position that row `row` along `axis` of `params` lacks. */
export function missingItem(
  params: AnyTensor,
  axis: number,
  row: number,
  indices: AnyTensor,
  cell: number,
): InvalidArgumentError {
  const [{ levels }, source] = [params.tree, indices.tree];
  const [at, actual] = [indexOfItem(source.levels, source.levels.length, cell), numbersOf(source.storage)[cell]];
  const [length, index] = [
    levels[axis].rowLength(row),
    levels[axis].length === null ? indexOfItem(levels, axis, row) : undefined,
  ];
  const owner =
    index === undefined ? `axis ${axis} of \`params\`` : `along axis ${axis}, ${rowText(index)} of \`params\``;
  const expected = length === 0 ? "no index" : length === 1 ? "0" : `0 to ${length - 1}`;
  return new InvalidArgumentError(
    `\`indices${pathText(at)}\` is ${actual}, but ${owner} has ${count(length, axis === 0 ? "row" : "item")}.`,
    {
      code: "index-out-of-range",
      path: ["indices", ...at],
      axis,
      row: index?.at(-1),
      expected,
      actual,
      fix:
        length === 0
          ? "Take nothing from an empty row."
          : `Use ${expected}${actual < 0 ? "; a gather does not count back from the end" : ""}.`,
    },
    {
      marks: [
        { param: "indices", index: at },
        { param: "params", axis, index },
      ],
    },
  );
}

interface GatherArgs {
  readonly params: AnyTensor;
  readonly indices: AnyTensor;
  readonly axis: number | null;
  readonly batchDims: number;
}

function resolveAxes({ params, indices, axis, batchDims }: GatherArgs): { along: number; batch: number } {
  const [rank, indexRank] = [rankedDims(params, "params").length, rankedDims(indices, "indices").length];
  const Refusal = classFor(params, indices);
  const batch = batchDims < 0 ? batchDims + indexRank : batchDims;
  const along = resolveAxis(axis ?? batch, rank, Refusal, axis === null && batch > 0 ? "batchDims" : "axis");
  if (batch >= 0 && batch <= Math.min(along, indexRank)) return { along, batch };
  throw new Refusal(
    `\`batchDims\` is ${batchDims}, but \`axis\` is ${along} and \`indices\` has ${count(indexRank, "axis", "axes")}.`,
    {
      code: "bad-batch-dims",
      path: ["batchDims"],
      expected: `0 to ${Math.min(along, indexRank)}`,
      actual: batchDims,
      fix: "The batch axes come before `axis`, and `indices` must have them all.",
    },
  );
}

function gatheredSpec(args: GatherArgs): AnySpec {
  const [source, picks] = [formOf(args.params), formOf(args.indices)];
  const model = raggedOrFirst([args.params, args.indices]);
  if ((source.dims === null || picks.dims === null) && formOf(model).raggedRank === 0)
    return specLike(model, { dims: null });
  const { along, batch } = resolveAxes(args);
  const [first, second] = operandsOf({ params: args.params, indices: args.indices });
  for (let axis = 0; axis < batch; axis++) requireSameSize(first, second, axis, batchPairing);
  const [outer, chosen] = [args.params.shape.asList(), args.indices.shape.asList()];
  const shared = outer
    .slice(0, batch)
    .map((size, axis) => (axis > 0 && axis <= picks.raggedRank ? chosen[axis] : size));
  const dims = [...shared, ...outer.slice(batch, along), ...chosen.slice(batch), ...outer.slice(along + 1)];
  if (source.raggedRank > along) {
    const raggedRank = source.raggedRank - 1 + chosen.length - batch;
    // The partitions of ragged indices stay as they are.
    const from = picks.raggedRank > 0 && picks.raggedRank >= batch ? along + picks.raggedRank - batch + 1 : along;
    return specLike(model, { dims: raggedDims(dims, raggedRank, from), dtype: source.dtype, raggedRank });
  }
  const fromIndices =
    picks.raggedRank > 0 && picks.raggedRank >= batch ? along + picks.raggedRank - batch : picks.raggedRank;
  return specLike(model, {
    dims,
    dtype: source.dtype,
    raggedRank: Math.max(fromIndices, Math.min(source.raggedRank, along - 1)),
  });
}

function allBelow(positions: Int32Array, limit: number): boolean {
  for (let at = 0; at < positions.length; at++) if (positions[at] < 0 || positions[at] >= limit) return false;
  return true;
}

function gatheredTree(args: GatherArgs): Tree {
  const [{ params, indices }, { along, batch }] = [args, resolveAxes(args)];
  const [first, second] = operandsOf({ params, indices });
  requireSameRows(first, second, batch, batchPairing);
  const [{ tree }, picks] = [params, indices.tree];
  const positions = numbersOf(picks.storage);
  // Along axis 0 there is only one row, so the indices are the items.
  if (along === 0 && positions instanceof Int32Array && allBelow(positions, tree.levels[0].nvals))
    return takeItems(tree, 1, eachOf(positions), picks.levels);
  // Each row along the axis gets its own copy of its batch's indices, which remember the cell that they came from.
  const cells = { levels: picks.levels, storage: multiplesOf(1, positions.length) };
  const copies = takeItems(cells, batch, eachOf(ancestors(tree.levels, batch, along)), tree.levels.slice(0, along));
  const owners = mergeLevels([Level.uniform(itemsAt(tree.levels, along), 1), ...copies.levels.slice(along)]);
  const items = itemsByPosition(tree.levels[along], owners, copies.storage as Int32Array, positions);
  if (typeof items === "number")
    throw missingItem(params, along, owners.rowOf(items), indices, (copies.storage as Int32Array)[items]);
  return takeItems(tree, along + 1, eachOf(items), copies.levels);
}

export interface GatherOptions {
  /** The axis that the indices count along. By default, the first after the batch axes. */
  axis?: number;
  /** How many leading axes `params` and `indices` share: each row of `params` then has its own indices. */
  batchDims?: number;
}

/**
 * Picks items along `axis` by their index. The result has the shape of `indices` in place of that axis.
 * @example tf.gather(["a", "b", "c"], tf.ragged.constant([[2, 0], [1]])) // [["c", "a"], ["b"]]
 */
export const gather: {
  (params: TensorLike, indices: TensorLike, options?: GatherOptions): Tensor;
  (params: RaggedTensor, indices: readonly number[]): RaggedTensor;
  (params: TensorLike, indices: RaggedTensor, options?: GatherOptions): RaggedTensor;
  (params: AnyTensorLike, indices: AnyTensorLike, options?: GatherOptions): Tensor | RaggedTensor;
} = defineOp({
  name: "gather",
  pythonParams: "params indices validate_indices ... name",
  params: { params: p.tensor, indices: p.indices },
  options: { axis: p.optional(p.int), batchDims: p.withDefault(p.int, 0) },
  spec: gatheredSpec,
  run: (args, spec) => build(spec, gatheredTree(args)),
  origin: moved("params"),
});
