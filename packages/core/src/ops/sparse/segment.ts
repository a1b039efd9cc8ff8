// Segment ops on chosen rows of a dense table, as in a bag of embeddings.
import { type DType, FLOAT_DTYPES, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { defineComposite } from "../../values/compose.ts";
import { knownNumber } from "../../values/known.ts";
import type { TensorLike } from "../../values/literal.ts";
import type { Tensor } from "../../values/tensor.ts";
import { gather } from "../array/gather.ts";
import { requireDtype, requireRank } from "../checks.ts";
import * as segment from "../math/segment.ts";
import * as p from "../params.ts";
import { isSymbolic, pending } from "../pending.ts";

type SparseSegmentOp = (
  data: TensorLike,
  indices: TensorLike,
  segmentIds: TensorLike,
  options?: { numSegments?: TensorLike },
) => Tensor;

function defineSegment(name: string, combine: segment.UnsortedSegmentOp, dtypes: readonly DType[]): SparseSegmentOp {
  return defineComposite({
    name,
    pythonParams: "... name sparse_gradient=False",
    params: { data: dtypes === FLOAT_DTYPES ? p.denseFloats : p.dense, indices: p.ints, segmentIds: p.ints },
    options: { numSegments: p.optional(p.intScalar) },
    run({ data, indices, segmentIds, numSegments }) {
      requireDtype({ param: "data", value: data }, dtypes);
      requireRank(indices, "indices", 1, 1, InvalidArgumentError);
      requireRank(segmentIds, "segmentIds", 1, 1, InvalidArgumentError);
      const rows = gather(data, indices);
      if (isSymbolic(rows, segmentIds, numSegments))
        return pending(data.shape.dims?.with(0, numSegments && knownNumber(numSegments)) ?? null, data.dtype);
      const needed = segment.sortedSegmentCount(segmentIds);
      return combine(rows, segmentIds, numSegments ?? needed);
    },
  });
}

/**
 * Picks the rows `indices` of `data`, and adds up those with the same segment id. The ids must be sorted.
 * @example tf.sparse.segmentSum([[1], [2], [4]], [0, 2, 1], [0, 0, 1]) // [[5], [2]]
 */
export const segmentSum: SparseSegmentOp = defineSegment(
  "sparse.segmentSum",
  segment.unsortedSegmentSum,
  NUMBER_DTYPES,
);
/** Picks the rows `indices` of `data`, and averages those with the same segment id. */
export const segmentMean: SparseSegmentOp = defineSegment(
  "sparse.segmentMean",
  segment.unsortedSegmentMean,
  FLOAT_DTYPES,
);
/** `tf.sparse.segmentSum`, over the square root of each segment's size. */
export const segmentSqrtN: SparseSegmentOp = defineSegment(
  "sparse.segmentSqrtN",
  segment.unsortedSegmentSqrtN,
  FLOAT_DTYPES,
);
