import type { IndexDType } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { allocateInts } from "../../kernels/buffers/storage.ts";
import { lengthsToSplits, splitsToRowids } from "../../kernels/rows/splits.ts";
import { intTensor } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { TensorLike } from "../../values/literal.ts";
import { denseSpec, type Tensor } from "../../values/tensor.ts";
import { knownCounts } from "../checks.ts";
import { unfollowed } from "../origins.ts";
import * as p from "../params.ts";
import { readRowSplits } from "../partition/encodings.ts";
import { entries, entriesOf, numberOf, size } from "../partition/params.ts";

/**
 * The row of each value, from row splits.
 * @example tf.ragged.rowSplitsToSegmentIds([0, 2, 2, 3]) // [0, 0, 2]
 */
export const rowSplitsToSegmentIds: (splits: TensorLike, options?: { outType?: IndexDType }) => Tensor = defineOp({
  name: "ragged.rowSplitsToSegmentIds",
  pythonParams: "... name out_type",
  params: { splits: entries },
  options: { outType: p.optional(p.indexDtype) },
  spec: ({ splits, outType }) => denseSpec([null], outType ?? splits.dtype),
  run: ({ splits }, { dtype }) => intTensor(splitsToRowids(readRowSplits(entriesOf(splits), null).splits), dtype),
  origin: unfollowed,
});

/**
 * Row splits, from the row of each value. `numSegments` adds empty rows at the end, or drops the rows past it.
 * @example tf.ragged.segmentIdsToRowSplits([0, 0, 2]) // [0, 2, 2, 3]
 */
export const segmentIdsToRowSplits: (
  segmentIds: TensorLike,
  options?: { numSegments?: TensorLike; outType?: IndexDType },
) => Tensor = defineOp({
  name: "ragged.segmentIdsToRowSplits",
  params: { segmentIds: entries },
  options: { numSegments: p.optional(size), outType: p.optional(p.indexDtype) },
  spec({ segmentIds, numSegments, outType }) {
    const nrows = numSegments && (knownCounts(numSegments, "numSegments")?.[0] ?? null);
    return denseSpec([nrows === null ? null : nrows + 1], outType ?? segmentIds.dtype);
  },
  run({ segmentIds, numSegments }, { dtype }) {
    const ids = Float64Array.from(entriesOf(segmentIds));
    const at = ids.findIndex((id) => id < 0);
    if (at !== -1) {
      throw new InvalidArgumentError(
        `\`segmentIds[${at}]\` is ${ids[at]}, but rows count from 0.`,
        {
          code: "negative-rowid",
          path: ["segmentIds", at],
          actual: ids[at],
          fix: "Give each value the number of its row.",
        },
        { marks: [{ param: "segmentIds", index: [at] }] },
      );
    }
    const lengths = allocateInts(numberOf(numSegments) ?? ids.reduce((most, id) => Math.max(most, id + 1), 0));
    for (const id of ids) if (id < lengths.length) lengths[id]++;
    return intTensor(lengthsToSplits(lengths), dtype);
  },
  origin: unfollowed,
});
