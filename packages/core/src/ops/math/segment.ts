import { type DType, isInteger, NUMBER_DTYPES } from "../../dtypes/dtype.ts";
import { InvalidArgumentError } from "../../errors/errors.ts";
import { snakeCase } from "../../errors/language.ts";
import { type NumberArray, numbersOf, type Storage } from "../../kernels/buffers/storage.ts";
import { divideSums, type Fold, foldGroups, integerMeans, MAX, MIN, PRODUCT, SUM } from "../../kernels/math/fold.ts";
import { type Grouping, groupSizes, oneByOne, overlay } from "../../kernels/math/groups.ts";
import { Level } from "../../kernels/rows/level.ts";
import { type AnyTensor, build, formOf, specLike } from "../../values/any-tensor.ts";
import { defineOp } from "../../values/define.ts";
import type { AnyTensorLike, TensorLike } from "../../values/literal.ts";
import { RaggedTensor } from "../../values/ragged-tensor.ts";
import type { Tensor } from "../../values/tensor.ts";
import type { Dim } from "../../values/tensor-shape.ts";
import { type Pairing, requireSameRows } from "../array/agreement.ts";
import { readIds } from "../array/ids.ts";
import { knownCounts, operandsOf, requireDtype, requireRank } from "../checks.ts";
import { cellsSentTo } from "../origins.ts";
import * as p from "../params.ts";
import { numberOf } from "../partition/params.ts";
import { raggedDims } from "../shape/static-dims.ts";
import { quotientDtype } from "./define-binary.ts";
import { raggedLevels } from "./reduction.ts";

export interface UnsortedSegmentOp {
  (data: TensorLike, segmentIds: TensorLike, numSegments: TensorLike): Tensor;
  (data: AnyTensorLike, segmentIds: AnyTensorLike, numSegments: TensorLike): Tensor | RaggedTensor;
}
export type SegmentOp = (data: TensorLike, segmentIds: TensorLike) => Tensor;

type Combine = (data: AnyTensor, grouping: Grouping, dtype: DType) => Storage;

const pairing: Pairing = {
  action: "match these segment ids to the data",
  fix: "Give one id for each item along the first axes of `data`.",
};

function segmentedSpec(data: AnyTensor, segmentIds: AnyTensor, segments: Dim, dtype: DType) {
  requireDtype({ param: "data", value: data }, NUMBER_DTYPES);
  const [{ dims, raggedRank }, depth] = [formOf(data), segmentIds.shape.rank];
  if (depth !== null) requireRank(data, "data", depth, Number.POSITIVE_INFINITY, InvalidArgumentError);
  const partitions = raggedRank === 0 ? 0 : raggedRank - (depth ?? 1) + 1;
  const sizes = dims === null || depth === null ? null : [segments, ...raggedDims(dims, raggedRank).slice(depth)];
  return specLike(data, { dims: sizes && raggedDims(sizes, partitions), dtype, raggedRank: partitions });
}

export function segmentGroups(data: AnyTensor, segmentIds: AnyTensor, segments: number): Grouping {
  const [[first, second], depth] = [operandsOf({ data, segmentIds }), segmentIds.shape.rank as number];
  requireSameRows(first, second, depth, pairing);
  const { raggedRank } = formOf(data);
  const ids = readIds(second, segments, "numSegments", depth > raggedRank);
  return overlay(
    [Level.uniform(1, segments)],
    oneByOne(ids),
    raggedLevels(data.tree.levels, raggedRank, 1).slice(depth),
  );
}

function defineUnsorted(name: string, combine: Combine, symbol?: string, averages = false): UnsortedSegmentOp {
  return defineOp({
    name,
    python: [`math.${snakeCase(name)}`],
    params: { data: p.tensor, segmentIds: p.indices, numSegments: p.intScalar },
    spec: ({ data, segmentIds, numSegments }) =>
      segmentedSpec(
        data,
        segmentIds,
        knownCounts(numSegments, "numSegments")?.[0] ?? null,
        averages ? quotientDtype(data.dtype) : data.dtype,
      ),
    run({ data, segmentIds, numSegments }, spec) {
      const grouping = segmentGroups(data, segmentIds, numberOf(numSegments));
      return build(spec, { levels: grouping.levels, storage: combine(data, grouping, spec.dtype) });
    },
    origin: {
      kind: "reduced",
      symbol,
      prepare({ data, segmentIds, numSegments }) {
        const { targets } = segmentGroups(data, segmentIds, numberOf(numSegments));
        return (cell) => cellsSentTo("data", targets, cell);
      },
    },
  });
}

/** The number of segments that sorted ids call for. */
export function sortedSegmentCount(segmentIds: Tensor): number {
  const ids = numbersOf(segmentIds.storage);
  const at = ids.findIndex((id, position) => id < (ids[position - 1] ?? 0));
  if (at === -1) return (ids.at(-1) ?? -1) + 1;
  const expected = `at least ${ids[at - 1] ?? 0}`;
  throw new InvalidArgumentError(
    `\`segmentIds[${at}]\` is ${ids[at]}, but sorted ids need it to be ${expected}.`,
    {
      code: "ids-not-sorted",
      path: ["segmentIds", at],
      expected,
      actual: ids[at],
      fix: "Sort the data by id, or use the `unsortedSegment` form of this op.",
    },
    { marks: [{ param: "segmentIds", index: [at] }] },
  );
}

const sortedGroups = (data: Tensor, segmentIds: Tensor): Grouping =>
  segmentGroups(data, segmentIds, sortedSegmentCount(segmentIds));

function defineSorted(name: string, combine: Combine, symbol?: string): SegmentOp {
  return defineOp({
    name,
    python: [`math.${snakeCase(name)}`],
    params: { data: p.dense, segmentIds: p.ints },
    spec({ data, segmentIds }) {
      requireRank(segmentIds, "segmentIds", 1, 1, InvalidArgumentError);
      return segmentedSpec(data, segmentIds, null, data.dtype);
    },
    run({ data, segmentIds }, spec) {
      const grouping = sortedGroups(data, segmentIds);
      return build(spec, { levels: grouping.levels, storage: combine(data, grouping, spec.dtype) });
    },
    origin: {
      kind: "reduced",
      symbol,
      prepare({ data, segmentIds }) {
        const { targets } = sortedGroups(data, segmentIds);
        return (cell) => cellsSentTo("data", targets, cell);
      },
    },
  });
}

const folding =
  (fold: Fold): Combine =>
  (data, grouping, dtype) =>
    foldGroups(fold, data.tree.storage, dtype, grouping, true);

/** A segment with no values gives 0 for dense data, and NaN for ragged data. */
const dividing =
  (divisor: (size: number) => number): Combine =>
  (data, grouping, dtype) =>
    isInteger(dtype)
      ? integerMeans(data.tree.storage, dtype, grouping)
      : divideSums(data.tree.storage, data.dtype, grouping, dtype, (size) =>
          divisor(data instanceof RaggedTensor ? size : size || 1),
        );

/** The sorted forms give 0 for a segment with no values. */
const extremeOrZero =
  (fold: Fold): Combine =>
  (data, grouping, dtype) => {
    const [extremes, sizes] = [
      foldGroups(fold, data.tree.storage, dtype, grouping) as NumberArray,
      groupSizes(grouping),
    ];
    return extremes.map((value, at) => (sizes[at] === 0 ? (SUM.identity(dtype, true) as number) : value));
  };

/**
 * Adds up the rows of `data` that have the same segment id.
 * @example tf.unsortedSegmentSum([1, 2, 3], [1, 0, 1], 2) // [2, 4]
 */
export const unsortedSegmentSum: UnsortedSegmentOp = defineUnsorted("unsortedSegmentSum", folding(SUM), "+");
/** Multiplies the rows of `data` that have the same segment id. */
export const unsortedSegmentProd: UnsortedSegmentOp = defineUnsorted("unsortedSegmentProd", folding(PRODUCT), "×");
/** The largest among the rows of `data` that have the same segment id. */
export const unsortedSegmentMax: UnsortedSegmentOp = defineUnsorted("unsortedSegmentMax", folding(MAX));
/** The smallest among the rows of `data` that have the same segment id. */
export const unsortedSegmentMin: UnsortedSegmentOp = defineUnsorted("unsortedSegmentMin", folding(MIN));
/** The mean of the rows of `data` that have the same segment id. */
export const unsortedSegmentMean: UnsortedSegmentOp = defineUnsorted(
  "unsortedSegmentMean",
  dividing(Number),
  undefined,
  true,
);
/** The sum of the rows that have the same segment id, over the square root of their number. */
export const unsortedSegmentSqrtN: UnsortedSegmentOp = defineUnsorted(
  "unsortedSegmentSqrtN",
  dividing(Math.sqrt),
  undefined,
  true,
);
/** Adds up the rows of `data` that have the same segment id. The ids must be sorted. */
export const segmentSum: SegmentOp = defineSorted("segmentSum", folding(SUM), "+");
/** Multiplies the rows of `data` that have the same segment id. The ids must be sorted. */
export const segmentProd: SegmentOp = defineSorted("segmentProd", folding(PRODUCT), "×");
/** The largest among the rows of `data` that have the same segment id. The ids must be sorted. */
export const segmentMax: SegmentOp = defineSorted("segmentMax", extremeOrZero(MAX));
/** The smallest among the rows of `data` that have the same segment id. The ids must be sorted. */
export const segmentMin: SegmentOp = defineSorted("segmentMin", extremeOrZero(MIN));
/** The mean of the rows of `data` that have the same segment id. The ids must be sorted. */
export const segmentMean: SegmentOp = defineSorted("segmentMean", dividing(Number));
