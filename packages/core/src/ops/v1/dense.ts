// The dense ops that TensorFlow 1 defined in another way.
import { isFloat } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { defineComposite } from "../../values/compose.ts";
import type { TensorLike } from "../../values/literal.ts";
import { SparseTensor } from "../../values/sparse-tensor.ts";
import { Tensor } from "../../values/tensor.ts";
import { shapeText } from "../../values/tensor-shape.ts";
import { broadcastTo } from "../dynamic-shape/broadcast.ts";
import { divide, floordiv } from "../math/binary.ts";
import { cast } from "../math/cast.ts";
import { where as whereNow } from "../math/select.ts";
import * as p from "../params.ts";
import { reshape } from "../shape/reshape.ts";
import { shape, size } from "../shape/shape.ts";
import { toDense } from "../sparse/dense.ts";

function mismatch(param: string, value: Tensor, x: Tensor, alternative = ""): InvalidArgumentError {
  const [actual, expected] = [shapeText(value.shape.dims), shapeText(x.shape.dims)];
  return new InvalidArgumentError(
    `\`${param}\` has the shape ${actual}, but TensorFlow 1's \`where\` needs that of \`x\`, ${expected}${alternative}.`,
    {
      code: "shapes-differ",
      path: [param],
      expected,
      actual,
      fix: "Use `tf.where` of TensorFlow 2, which broadcasts.",
    },
    { marks: [{ param }, { param: "x" }] },
  );
}

/**
 * Like `tf.where`, but it does not broadcast, and a vector of conditions picks whole rows.
 * @example tf.compat.v1.where([true, false], [[1, 2], [3, 4]], [[0, 0], [0, 0]]) // [[1, 2], [0, 0]]
 */
export const where: (condition: TensorLike, x?: TensorLike, y?: TensorLike) => Tensor = defineComposite({
  name: "compat.v1.where",
  params: { condition: p.tensor, x: p.optional(p.operand("x", "y")), y: p.optional(p.operand("x", "y")) },
  run({ condition, x, y }) {
    if (!(condition instanceof Tensor && x instanceof Tensor && y instanceof Tensor))
      return whereNow(condition, x as Tensor, y as Tensor);
    if (!y.shape.isCompatibleWith(x.shape)) throw mismatch("y", y, x);
    const [rank, rows] = [x.shape.rank ?? 0, x.shape.dims?.slice(0, 1) ?? null];
    const picksRows = condition.shape.rank === 1 && rank > 1;
    if (condition.shape.rank !== 0 && !condition.shape.isCompatibleWith(picksRows ? rows : x.shape))
      throw mismatch("condition", condition, x, ", or one value for each row");
    return whereNow(picksRows ? reshape(condition, [-1, ...Array(rank - 1).fill(1)]) : condition, x, y);
  },
});

/**
 * Divides as Python 2 did: integers are rounded down.
 * @example tf.compat.v1.div([7, -7], 2) // [3, -4]
 */
export const div: (x: TensorLike, y: TensorLike) => Tensor = defineComposite({
  name: "compat.v1.div",
  params: { x: p.operand("x", "y"), y: p.operand("x", "y") },
  run: ({ x, y }) => (isFloat(x.dtype) ? divide(x, y) : floordiv(x, y)),
});

/**
 * A dense tensor with `sparseValues`, or that one value, at `sparseIndices`.
 * @example tf.compat.v1.sparseToDense([1, 3], [5], 1) // [0, 1, 0, 1, 0]
 */
export const sparseToDense: (
  sparseIndices: TensorLike,
  outputShape: TensorLike,
  sparseValues: TensorLike,
  options?: { defaultValue?: TensorLike; validateIndices?: boolean },
) => Tensor = defineComposite({
  name: "compat.v1.sparseToDense",
  params: { sparseIndices: p.ints, outputShape: p.ints, sparseValues: p.dense },
  options: { defaultValue: p.optional(p.filler("sparseValues")), validateIndices: p.withDefault(p.bool, true) },
  run({ sparseIndices, outputShape, sparseValues, defaultValue, validateIndices }) {
    const { rank } = sparseIndices.shape;
    const indices = rank === 2 ? sparseIndices : reshape(sparseIndices, [-1, rank === null ? size(outputShape) : 1]);
    const values = sparseValues.shape.rank === 0 ? broadcastTo(sparseValues, [shape(indices).get(0)]) : sparseValues;
    const sparse = new SparseTensor(cast(indices, "int64"), values, cast(outputShape, "int64"));
    return toDense(sparse, { defaultValue: defaultValue ?? undefined, validateIndices });
  },
});
