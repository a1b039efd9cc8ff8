// Sparse identity matrices, and multi-hot rows.
import type { DType } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { defineComposite } from "../../values/compose.ts";
import { knownNumber } from "../../values/known.ts";
import type { TensorLike } from "../../values/literal.ts";
import { SparseTensor } from "../../values/sparse-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import { concat } from "../array/concat.ts";
import { readIds } from "../array/ids.ts";
import { tensorScatterNdUpdate } from "../array/scatter.ts";
import { stack } from "../array/stack.ts";
import { knownCounts, requireDtype } from "../checks.ts";
import { onesLike, zeros } from "../create/fill.ts";
import { range } from "../create/range.ts";
import { greaterEqual, minimum } from "../math/binary.ts";
import { cast } from "../math/cast.ts";
import { fresh } from "../origins.ts";
import * as p from "../params.ts";
import { isSymbolic, pending } from "../pending.ts";
import { requireSparseRank } from "./entries.ts";
import { SparseIndices } from "./indices.ts";

/**
 * A sparse matrix that stores ones on its main diagonal.
 * @example tf.sparse.eye(3)
 */
export const eye: (numRows: TensorLike, options?: { numColumns?: TensorLike; dtype?: DType }) => SparseTensor =
  defineComposite({
    name: "sparse.eye",
    params: { numRows: p.intScalar },
    options: { numColumns: p.optional(p.intScalar), dtype: p.withDefault(p.dtype, "float32") },
    origin: fresh,
    run({ numRows, numColumns, dtype }) {
      knownCounts(numRows, "numRows");
      knownCounts(numColumns ?? numRows, "numColumns");
      const [rows, columns] = [numRows, numColumns ?? numRows].map((size) => cast(size, "int64"));
      const diagonal = range(minimum(rows, columns));
      return new SparseTensor(stack([diagonal, diagonal], { axis: 1 }), onesLike(diagonal, { dtype }), [rows, columns]);
    },
  });

/**
 * For each row of ids, `vocabSize` booleans that say which of them it holds.
 * @example tf.sparse.toIndicator(tf.ragged.constant([[0, 2], []]).toSparse(), 3)
 */
export const toIndicator: (spInput: SparseTensor, vocabSize: TensorLike) => Tensor = defineComposite({
  name: "sparse.toIndicator",
  params: { spInput: p.sparse, vocabSize: p.intScalar },
  run({ spInput, vocabSize }) {
    requireDtype({ param: "spInput", value: spInput }, ["int32", "int64"]);
    requireSparseRank(spInput, "spInput", 1, Number.POSITIVE_INFINITY, InvalidArgumentError);
    const dims = spInput.shape.dims?.with(-1, knownCounts(vocabSize, "vocabSize")?.[0] ?? null) ?? null;
    if (isSymbolic(spInput, vocabSize)) return pending(dims, "bool");
    const ids = cast(spInput.values, "int64");
    new SparseIndices(spInput, "spInput").requireInBounds([...(dims as number[]).keys()].slice(0, -1));
    readIds({ param: "values", value: ids }, knownNumber(vocabSize) as number, "vocabSize");
    const cells = concat([spInput.indices.get(":", ":-1"), ids.get(":", null)], 1);
    return tensorScatterNdUpdate(zeros(dims as number[], { dtype: "bool" }), cells, greaterEqual(ids, 0));
  },
});
