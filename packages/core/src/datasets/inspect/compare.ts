import { RowsplitError } from "../../errors/errors.ts";
import { outlineOf } from "../../nest/outline.ts";
import { nestRules } from "../../nest/rules.ts";
import { shape } from "../../ops/shape/shape.ts";
import { intScalar } from "../../values/any-tensor.ts";
import { unrecorded } from "../../values/dispatch.ts";
import { RaggedTensorSpec } from "../../values/ragged-tensor.ts";
import { Tensor } from "../../values/tensor.ts";
import type { Value } from "../../values/value.ts";
import { type Dataset, DatasetSpec } from "../dataset.ts";
import { heldDataset } from "../declare.ts";
import type { Element, Stage } from "../stage.ts";
import { type Cost, costOf } from "./cost.ts";
import { type Budget, Inspection, type Status } from "./inspection.ts";
import { DEFAULT_READS, type PreviewElement, previewOf } from "./preview.ts";

export interface BatchingOutcome {
  readonly method: "batch" | "paddedBatch" | "raggedBatch" | "bucketBySequenceLength";
  /** Those made before any failure. A link's `position` is that of an element in the sample. */
  readonly batches: readonly PreviewElement[];
  readonly cost: Cost;
  readonly error: RowsplitError | null;
}

export interface BatchingComparison {
  /** The leaves of each element that was batched. */
  readonly sample: readonly (readonly Value[])[];
  /** How reading the sample went. */
  readonly status: Status;
  readonly error: RowsplitError | null;
  /** Whether padding needs a `map` first, because the spec is that of ragged rows. */
  readonly needsMap: boolean;
  /** The leaf and axis whose size sorts the elements into buckets; null when no size varies. */
  readonly buckets: { readonly leaf: number; readonly axis: number; readonly boundaries: readonly number[] } | null;
  readonly outcomes: readonly BatchingOutcome[];
}

const MAX_BUCKETS = 4;

/** Buckets of about equal counts, by the first dense size that varies. */
function chooseBuckets(sample: readonly Element[], batchSize: number): BatchingComparison["buckets"] {
  for (const [leaf, first] of (sample[0]?.leaves ?? []).entries()) {
    for (let axis = 0; first instanceof Tensor && axis < first.dims.length; axis++) {
      const sizes = sample.map(({ leaves }) => (leaves[leaf] as Tensor).dims[axis] ?? 0).sort((a, b) => a - b);
      const longest = sizes[sizes.length - 1];
      if (sizes[0] === longest) continue;
      const count = Math.max(2, Math.min(MAX_BUCKETS, Math.floor(sizes.length / batchSize)));
      const cuts = Array.from({ length: count - 1 }, (_, at) => sizes[Math.floor(((at + 1) * sizes.length) / count)]);
      return { leaf, axis, boundaries: [...new Set(cuts.map((cut) => Math.max(cut, sizes[0] + 1)))] };
    }
  }
  return null;
}

function bucketed(dataset: Dataset, batchSize: number, buckets: BatchingComparison["buckets"]): Dataset {
  const { structure } = dataset;
  function lengthOf(...args: unknown[]): Tensor {
    if (buckets === null) return intScalar(0, "int32");
    const value = valuesOf(structure.isSpread ? args : args[0])[buckets.leaf];
    return shape(value as Tensor).get(buckets.axis);
  }
  const boundaries = buckets?.boundaries ?? [];
  return dataset.bucketBySequenceLength(lengthOf, boundaries, new Array<number>(boundaries.length + 1).fill(batchSize));
}

const valuesOf = (tree: unknown): unknown[] => outlineOf(nestRules(), tree).leaves.filter((leaf) => leaf !== null);

function outcomeOf(method: BatchingOutcome["method"], make: () => Dataset, most: number): BatchingOutcome {
  try {
    const { stages, error } = previewOf(unrecorded(make).stage, most + 1, { reads: Number.POSITIVE_INFINITY });
    const batches = stages[stages.length - 1].elements;
    return { method, batches, cost: costOf(batches), error };
  } catch (error) {
    if (!(error instanceof RowsplitError)) throw error;
    return { method, batches: [], cost: costOf([]), error };
  }
}

/** The first `count` elements of a stage, batched in each of four ways. Expects positive counts. */
export function compareBatchings(
  stage: Stage,
  batchSize: number,
  count: number,
  budget: Budget = {},
): BatchingComparison {
  const sample: Element[] = [];
  const inspection = new Inspection(stage);
  inspection.advance({ reads: DEFAULT_READS, ...budget }, (element) => sample.push(element) < count);
  const { structure } = stage;
  const denseRows = structure.map((spec) =>
    spec instanceof RaggedTensorSpec && spec.raggedRank === 0 ? spec.componentSpecs[0] : spec,
  );
  const [own, dense] = [structure, denseRows].map((rows) => heldDataset(stage, new DatasetSpec(rows), sample));
  const buckets = chooseBuckets(sample, batchSize);
  return {
    sample: sample.map(({ leaves }) => leaves),
    status: inspection.status,
    error: inspection.error,
    needsMap: !own.spec.equals(dense.spec),
    buckets,
    outcomes: [
      outcomeOf("batch", () => own.batch(batchSize), count),
      outcomeOf("paddedBatch", () => dense.paddedBatch(batchSize), count),
      outcomeOf("raggedBatch", () => own.raggedBatch(batchSize), count),
      outcomeOf("bucketBySequenceLength", () => bucketed(dense, batchSize, buckets), count),
    ],
  };
}
