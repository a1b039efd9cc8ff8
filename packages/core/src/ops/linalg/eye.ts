import type { DType } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { defineComposite } from "../../values/compose.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import { concat } from "../array/concat.ts";
import { stack } from "../array/stack.ts";
import { knownCounts, requireRank } from "../checks.ts";
import { range } from "../create/range.ts";
import { broadcastTo } from "../dynamic-shape/broadcast.ts";
import { equal, subtract } from "../math/binary.ts";
import { cast } from "../math/cast.ts";
import { fresh } from "../origins.ts";
import * as p from "../params.ts";
import { expandDims } from "../shape/expand-dims.ts";
import { ensureShape } from "../shape/identity.ts";

/** For each cell of a matrix, the diagonal that it is on: 0 for the main one, and positive above it. */
export function diagonalNumbers(rows: TensorLike, columns: TensorLike): Tensor {
  return subtract(range(cast(columns, "int32")), expandDims(range(cast(rows, "int32")), 1));
}

/**
 * Ones on the main diagonal and zeros elsewhere, float32 unless told otherwise.
 * @example tf.eye(2, { numColumns: 3 }) // [[1, 0, 0], [0, 1, 0]]
 */
export const eye: (
  numRows: TensorLike,
  options?: { numColumns?: TensorLike; batchShape?: TensorLike; dtype?: DType },
) => Tensor = defineComposite({
  name: "eye",
  python: ["eye", "linalg.eye"],
  params: { numRows: p.intScalar },
  options: {
    numColumns: p.optional(p.intScalar),
    batchShape: p.optional(p.ints),
    dtype: p.withDefault(p.dtype, "float32"),
  },
  origin: fresh,
  run({ numRows, numColumns, batchShape, dtype }) {
    const columns = numColumns ?? numRows;
    knownCounts(numRows, "numRows");
    knownCounts(columns, "numColumns");
    const matrix = cast(equal(diagonalNumbers(numRows, columns), 0), dtype);
    if (batchShape === null) return matrix;
    requireRank(batchShape, "batchShape", 1, 1, InvalidArgumentError);
    const sizes = stack([numRows, columns].map((size) => ensureShape(cast(size, "int32"), [])));
    return broadcastTo(matrix, concat([cast(batchShape, "int32"), sizes], 0));
  },
});
