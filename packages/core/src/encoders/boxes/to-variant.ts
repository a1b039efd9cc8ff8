import type { IndexDType } from "../../dtypes/dtype.ts";
import { InvalidArgumentError, RowsplitError } from "../../errors/errors.ts";
import type { Boxes, RaggedChunk } from "../../kernels/buffers/boxes.ts";
import { itemsOfRuns, oneRun } from "../../kernels/buffers/copy.ts";
import { numbersOf } from "../../kernels/buffers/storage.ts";
import { childRuns, type Tree } from "../../kernels/rows/tree.ts";
import { itemsOf, requireDtype, requireRank, requireSameDtype } from "../../ops/checks.ts";
import * as p from "../../ops/params.ts";
import { readRowSplits } from "../../ops/partition/encodings.ts";
import { partitionedTree } from "../../ops/ragged/factories.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import { boxTree } from "./ragged.ts";

function partitionedBy(tree: Tree, splits: Tensor, item: number): Tree {
  try {
    return partitionedTree(tree, readRowSplits(numbersOf(splits.storage), tree.levels[0].nvals));
  } catch (error) {
    if (!(error instanceof RowsplitError) || error.exhibits.evidence === undefined) throw error;
    const path = ["rtNestedSplits", item, ...(error.diagnosis.path?.slice(1) ?? [])];
    throw new InvalidArgumentError(
      `\`rtNestedSplits[${item}]\` are no valid row splits: ${error.problem}`,
      { ...error.diagnosis, path },
      { ...error.exhibits, marks: [{ param: "rtNestedSplits", item }] },
    );
  }
}

/**
 * Packs a ragged tensor, given as its splits and flat values, into a variant tensor: one box for the whole of it, or
 * with `batchedInput` a vector with one box for each row. Boxes stack, reshape, gather and slice like any other cells.
 * @example
 * const rt = tf.ragged.constant([[1, 2], [3]]);
 * tf.rawOps.raggedTensorToVariant(rt.nestedRowSplits, rt.flatValues, true) // variant, shape [2]
 */
export const raggedTensorToVariant: (
  rtNestedSplits: readonly TensorLike[],
  rtDenseValues: TensorLike,
  batchedInput: boolean,
) => Tensor = defineOp({
  name: "rawOps.raggedTensorToVariant",
  python: ["raw_ops.RaggedTensorToVariant"],
  pythonParams: "* ... name",
  params: { rtNestedSplits: p.tensors, rtDenseValues: p.dense, batchedInput: p.bool },
  spec({ rtNestedSplits, rtDenseValues, batchedInput }) {
    const operands = itemsOf("rtNestedSplits", rtNestedSplits);
    for (const operand of operands) {
      requireDtype(operand, ["int32", "int64"]);
      requireRank(operand.value, "rtNestedSplits", 1, 1, InvalidArgumentError);
    }
    if (operands.length > 0) requireSameDtype(operands);
    if (batchedInput || operands.length > 0) {
      requireRank(rtDenseValues, "rtDenseValues", 1, Number.POSITIVE_INFINITY, InvalidArgumentError);
    }
    if (!batchedInput) return denseSpec([], "variant");
    if (operands.length === 0) return denseSpec([rtDenseValues.shape.get(0)], "variant");
    const entries = rtNestedSplits[0].shape.get(0);
    return denseSpec([entries ? entries - 1 : null], "variant");
  },
  run({ rtNestedSplits, rtDenseValues, batchedInput }) {
    const tree = (rtNestedSplits as Tensor[]).reduceRight(partitionedBy, rtDenseValues.tree);
    const splitsDtype = (rtNestedSplits[0]?.dtype ?? "int64") as IndexDType;
    const form = { dtype: rtDenseValues.dtype, raggedRank: rtNestedSplits.length, splitsDtype };
    return boxTree(tree, form, batchedInput ? 1 : 0);
  },
  origin: {
    kind: "reduced",
    prepare: (_, result) => (box) => {
      const { forest } = ((result as Tensor).storage as Boxes).chunkAt(box) as RaggedChunk;
      const cells = forest.levels.reduce((runs, level) => childRuns(level, runs), oneRun(box, box + 1));
      return Array.from(itemsOfRuns(cells), (cell) => ({ param: "rtDenseValues", cell }));
    },
  },
});
