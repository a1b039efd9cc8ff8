import { NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { ValueError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { eachOf } from "../../kernels/buffers/copy.ts";
import { itemsAt, Level, mergeLevels } from "../../kernels/rows/level.ts";
import { maskRows, maskValues, nonzeroPositions } from "../../kernels/rows/mask.ts";
import { multiplesOf } from "../../kernels/rows/splits.ts";
import { gridPositions } from "../../kernels/rows/strides.ts";
import { takeItems } from "../../kernels/rows/tree.ts";
import { type AnyTensor, build, formOf, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import { operandsOf, rankedDims, requireDtype, requireRank, resolveAxis } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import { raggedDims } from "../shape/static-dims.ts";
import { type Pairing, requireSameRows, requireSameSize, sizesDiffer } from "./agreement.ts";
import { raggedOrFirst } from "./joining.ts";

const pairing: Pairing = {
  action: "apply this mask",
  fix: "Give the mask one `true` or `false` for each item that it covers.",
};

/** The mask's rank. `room` is how many axes it may cover. */
function maskRank(mask: AnyTensor, room: number | null): number {
  const rank = rankedDims(mask, "mask").length;
  requireRank(mask, "mask", 1, Number.POSITIVE_INFINITY, ValueError);
  if (room === null || rank <= room) return rank;
  throw new ValueError(
    `The mask has ${count(rank, "axis", "axes")}, but there ${room === 1 ? "is" : "are"} only ${room} for it to cover.`,
    { code: "wrong-rank", path: ["mask"], expected: `at most ${room}`, actual: rank, fix: pairing.fix },
    { marks: [{ param: "mask" }] },
  );
}

/** Points a ragged argument to the op that takes one. */
const denseOnly: typeof p.dense = {
  convert(value, name, written) {
    const tensor = p.tensor.convert(value, name, written);
    if (formOf(tensor).raggedRank === 0) return tensor as Tensor;
    const label = "Use `tf.ragged.booleanMask`";
    throw new ValueError(
      `\`tf.booleanMask\` takes only dense tensors, but \`${name}\` is ragged.`,
      { code: "not-dense", path: [name], fix: `${label}, which keeps the rows.` },
      { marks: [{ param: name }], edits: [{ kind: "replace-callee", label, callee: "ragged.booleanMask" }] },
    );
  },
};

/**
 * Keeps the items where `mask` is true. The axes that the mask covers, from `axis` on, become one.
 * @example tf.booleanMask([[1, 2], [3, 4]], [[true, false], [true, true]]) // [1, 3, 4]
 */
export const booleanMask: (tensor: TensorLike, mask: TensorLike, options?: { axis?: number }) => Tensor = defineOp({
  name: "booleanMask",
  params: { tensor: denseOnly, mask: denseOnly },
  options: { axis: p.withDefault(p.int, 0) },
  spec({ tensor, mask, axis }) {
    const [operands, { dims }] = [operandsOf({ tensor, mask }), tensor.shape];
    requireDtype(operands[1], ["bool", ...NUMBER_DTYPES]);
    if (dims === null) return specLike(tensor);
    const from = resolveAxis(axis, dims.length, ValueError);
    const rank = maskRank(mask, dims.length - from);
    for (const [otherAxis, actual] of mask.shape.asList().entries()) {
      const expected = dims[from + otherAxis];
      if (expected === null || actual === null || expected === actual) continue;
      throw sizesDiffer(
        [operands[0], operands[1]],
        { axis: from + otherAxis, otherAxis, expected, actual },
        pairing,
        ValueError,
      );
    }
    return specLike(tensor, { dims: dims.toSpliced(from, rank, null) });
  },
  run({ tensor: { tree }, mask, axis }, spec) {
    const from = axis < 0 ? axis + tree.levels.length : axis;
    const [kept, covered] = [
      nonzeroPositions(mask.storage),
      mergeLevels(tree.levels.slice(from, from + mask.dims.length)),
    ];
    const level = Level.uniform(itemsAt(tree.levels, from), kept.length);
    const items = gridPositions([multiplesOf(covered.length as number, level.nrows), kept]);
    return build(spec, takeItems(tree, from + mask.dims.length, eachOf(items), [...tree.levels.slice(0, from), level]));
  },
  origin: moved("tensor"),
});

/**
 * Keeps the items where `mask` is true, and keeps the rows that they were in.
 * @example tf.ragged.booleanMask([[1, 2], [3, 4]], [[true, false], [true, true]]) // [[1], [3, 4]]
 */
export const raggedBooleanMask: (data: AnyTensorLike, mask: AnyTensorLike) => AnyTensor = defineOp({
  name: "ragged.booleanMask",
  params: { data: p.tensor, mask: p.tensorOf("bool") },
  spec({ data, mask }) {
    const [operands, { dims }] = [operandsOf({ data, mask }), data.shape];
    requireDtype(operands[1], ["bool"], ValueError);
    const rank = maskRank(mask, data.shape.rank);
    if (rank === 1) requireSameSize(operands[0], operands[1], 0, pairing, ValueError);
    const raggedRank = Math.max(formOf(data).raggedRank, rank - 1);
    return specLike(raggedOrFirst([data, mask]), {
      dims: dims && raggedDims(dims.with(rank - 1, null), raggedRank),
      dtype: data.dtype,
      raggedRank,
    });
  },
  run({ data, mask }, spec) {
    const [[first, second], { tree }, depth] = [operandsOf({ data, mask }), data, mask.shape.rank as number];
    requireSameRows(first, second, depth, pairing);
    const flags = mask.tree.storage as Uint8Array;
    const level = maskRows(tree.levels[depth - 1], flags);
    const levels = [...tree.levels.slice(0, depth - 1), level];
    if (depth < tree.levels.length) return build(spec, takeItems(tree, depth, eachOf(nonzeroPositions(flags)), levels));
    return build(spec, { levels, storage: maskValues(tree.storage, flags, level.nvals) });
  },
  origin: moved("data"),
});
