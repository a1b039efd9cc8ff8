import { NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { count } from "../../errors/words.ts";
import { defineComposite } from "../../values/compose.ts";
import type { TensorLike } from "../../values/literal.ts";
import { SparseTensor } from "../../values/sparse-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { gather } from "../array/gather.ts";
import { requireDtype, requireRank, requireSameDtype } from "../checks.ts";
import { multiply } from "../math/binary.ts";
import { unsortedSegmentSum } from "../math/segment.ts";
import * as p from "../params.ts";
import { isSymbolic, pending } from "../pending.ts";
import { transpose } from "../shape/transpose.ts";
import { sparseOrDense } from "./combine.ts";
import { requireSparseRank } from "./entries.ts";
import { SparseIndices } from "./indices.ts";

/** Each stored value scales one row of `dense`, so a missing cell never meets a NaN or an infinity there. */
function product(sparse: SparseTensor, param: string, dense: Tensor, flipSparse: boolean, flipDense: boolean): Tensor {
  new SparseIndices(sparse, param).requireInBounds();
  const [rows, columns] = flipSparse ? [1, 0] : [0, 1];
  const picked = gather(flipDense ? transpose(dense) : dense, sparse.indices.get(":", columns));
  const terms = multiply(picked, sparse.values.get(":", null));
  return unsortedSegmentSum(terms, sparse.indices.get(":", rows), sparse.shape.get(rows) as number);
}

/**
 * The product of a sparse matrix and a dense one, in either order. `adjointA` and `adjointB` transpose them first.
 * @example tf.sparse.sparseDenseMatmul(tf.sparse.fromDense([[0, 2]]), [[3], [4]]) // [[8]]
 */
export const sparseDenseMatmul: (
  spA: SparseTensor | TensorLike,
  b: SparseTensor | TensorLike,
  options?: { adjointA?: boolean; adjointB?: boolean },
) => Tensor = defineComposite({
  name: "sparse.sparseDenseMatmul",
  params: { spA: sparseOrDense("b"), b: sparseOrDense("spA") },
  options: { adjointA: p.flag, adjointB: p.flag },
  run({ spA, b, adjointA, adjointB }) {
    const sides = [
      { param: "spA", value: spA },
      { param: "b", value: b },
    ];
    const [sparse, dense] = spA instanceof SparseTensor ? sides : sides.toReversed();
    const [stored, factor] = [
      p.sparse.convert(sparse.value, sparse.param, {}),
      p.dense.convert(dense.value, dense.param, {}),
    ];
    const dtype = requireSameDtype(sides);
    requireDtype({ param: dense.param, value: factor }, NUMBER_DTYPES);
    requireSparseRank(stored, sparse.param, 2, 2, InvalidArgumentError);
    requireRank(factor, dense.param, 2, 2, InvalidArgumentError);
    const [expected, actual] = [spA.shape.get(adjointA ? 0 : 1), b.shape.get(adjointB ? 1 : 0)];
    if (expected !== null && actual !== null && expected !== actual) {
      throw new InvalidArgumentError(
        `Cannot multiply matrices of the shapes ${shapeText(spA.shape.dims)} and ${shapeText(b.shape.dims)}: the first has ${count(expected, "column")} and the second has ${count(actual, "row")}.`,
        { code: "sizes-differ", expected, actual, fix: "Make them equal, or transpose one." },
        { marks: [{ param: "spA" }, { param: "b" }] },
      );
    }
    if (isSymbolic(spA, b)) return pending([spA.shape.get(adjointA ? 1 : 0), b.shape.get(adjointB ? 0 : 1)], dtype);
    if (stored === spA) return product(stored, "spA", factor, adjointA, adjointB);
    return transpose(product(stored, "b", factor, !adjointB, !adjointA));
  },
});
