import { InvalidArgumentError, NotFoundError, WrongTypeError } from "../../errors/errors.ts";
import { concatTrees } from "../../kernels/rows/concat.ts";
import { type AnyTensor, build, isAnyTensor, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, TensorLike } from "../../values/literal.ts";
import type { Param } from "../../values/op.ts";
import type { RaggedTensor } from "../../values/ragged-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { classFor, itemsOf, refuseBoxes, requireSameDtype, resolveAxis } from "../checks.ts";
import { moved } from "../origins.ts";
import * as p from "../params.ts";
import type { Pairing } from "./agreement.ts";

import {
  commonRank,
  commonSize,
  MATCH_THE_REST,
  mostPartitions,
  raggedOrFirst,
  requireSameRowsAbove,
} from "./joining.ts";

const concatPairing = (axis: number): Pairing => ({
  action: `concatenate along axis ${axis}`,
  fix: MATCH_THE_REST,
});

/** As in TensorFlow, one tensor counts as a list of one, and so comes back as it is. */
const listOrOne: Param<AnyTensor[]> = {
  convert(value, name, written) {
    if (isAnyTensor(value)) return [value];
    const values = p.tensors.convert(value, name, written);
    // Among dense tensors, a literal of another kind is refused as it is converted.
    const hasLiteral = !(value as unknown[]).every(isAnyTensor);
    if (hasLiteral && mostPartitions(values) === 0) requireSameDtype(itemsOf(name, values), WrongTypeError);
    return values;
  },
};

/**
 * Joins tensors along an axis that they already have. Along a ragged axis, each row is joined with its counterparts.
 * @example tf.concat([tf.ragged.constant([[1], [2, 3]]), [[8], [9]]], 1) // [[1, 8], [2, 3, 9]]
 */
export const concat: {
  (values: readonly TensorLike[], axis: number): Tensor;
  (values: readonly AnyTensorLike[], axis: number): RaggedTensor;
} = defineOp({
  name: "concat",
  params: { values: listOrOne, axis: p.int },
  spec({ values, axis }) {
    if (values.length === 1) return values[0].spec;
    const operands = itemsOf("values", values);
    const [rank, raggedRank] = [commonRank(operands, "concatenate"), mostPartitions(values)];
    requireSameDtype(operands);
    refuseBoxes(operands[0], NotFoundError);
    if (rank === null) return specLike(raggedOrFirst(values), { raggedRank });
    if (rank === 0) {
      throw new InvalidArgumentError("Scalars have no axis to concatenate along.", {
        code: "concat-scalars",
        fix: "Use `tf.stack` to make a vector of them.",
      });
    }
    const along = resolveAxis(axis, rank, classFor(...values));
    const dims = Array.from({ length: rank }, (_, at): Dim => {
      if (at > 0 && at <= raggedRank) return null;
      if (at !== along) return commonSize(operands, at, concatPairing(along));
      const sizes = values.map((value) => value.shape.get(at));
      return sizes.includes(null) ? null : (sizes as number[]).reduce((sum, size) => sum + size);
    });
    return specLike(raggedOrFirst(values), { dims, raggedRank });
  },
  run({ values, axis }, spec) {
    if (values.length === 1) return values[0];
    const along = axis < 0 ? axis + (spec.shape.rank as number) : axis;
    requireSameRowsAbove(values, along, concatPairing(along));
    return build(
      spec,
      concatTrees(
        values.map((value) => value.tree),
        along,
      ),
    );
  },
  origin: moved("values"),
});
