import { data, type errors } from "@rowsplit/core";
import { type BatchingOutcome, type Budget, columnsOf, compareBatchings, type Stage } from "@rowsplit/core/internal";
import { clip } from "../../shared/describe/cells.ts";
import { coreProse } from "../../shared/describe/language.ts";
import { LIMITS } from "../../shared/view/limits.ts";
import { type ComparisonView, DATASET_LIMITS, type ElementView, type SpecColumn } from "../schema.ts";
import { linePieces, paddingCost, peersOf, sequenceCost } from "./elements.ts";
import { columnName, specColumns } from "./heads.ts";

const BATCHERS = new Set(["batch", "paddedBatch", "raggedBatch", "sparseBatch", "bucketBySequenceLength"]);
const USUAL_BATCH_SIZE = 2;
/** The sample fills this many batches, so that buckets have something to sort. */
const SAMPLE_BATCHES = 16;
const SMALLEST_SAMPLE = 256;

export function isBatcher({ name }: Pick<Stage, "name">): boolean {
  return BATCHERS.has(name);
}

export function clampBatchSize(size: number): number {
  return Math.max(1, Math.min(DATASET_LIMITS.batchSize, Math.trunc(size) || USUAL_BATCH_SIZE));
}

/** The input of a pipeline's last batching stage and that stage's batch size, or else the pipeline's end. */
export function comparedStage(last: Stage): { stage: Stage; batchSize: number } | undefined {
  if (last.captured) return undefined;
  let batcher: Stage | undefined = last;
  while (batcher && !isBatcher(batcher)) batcher = batcher.inputs.length === 1 ? batcher.inputs[0] : undefined;
  const stage = batcher?.inputs[0] ?? last;
  const { specs } = stage.structure;
  if (specs.length === 0 || specs.some((spec) => spec instanceof data.DatasetSpec)) return undefined;
  const { batchSize, bucketBatchSizes } = (batcher?.call.args ?? {}) as {
    batchSize?: { toList(): unknown };
    bucketBatchSizes?: readonly number[];
  };
  return { stage, batchSize: clampBatchSize(Number(batchSize?.toList() ?? bucketBatchSizes?.[0])) };
}

/** A line's id is its element's position in the sample, which is the same under every way of batching. */
function firstBatches({ batches }: BatchingOutcome, stage: Stage, lines: number): ElementView[] {
  const views: ElementView[] = [];
  const drawing = {
    side: DATASET_LIMITS.thumbnail,
    isBesideImage: false,
    peers: peersOf(columnsOf(stage), batches.slice(0, lines)),
  };
  let left = lines;
  for (const batch of batches) {
    if (left <= 0) break;
    const shown = Math.min(batch.links.length, lines);
    left -= shown;
    views.push({
      index: batch.index,
      order: batch.order,
      skipped: 0,
      rows: batch.links.length,
      lines: linePieces(batch, columnsOf(stage), shown, drawing).map((pieces, row) => ({
        id: batch.links[row].position,
        row,
        pieces,
        from: [],
      })),
      dropped: false,
      cost: paddingCost([batch]),
    });
  }
  return views;
}

/** The spec of the batches, by which a ragged one is drawn as such. */
function batchedColumns({ batches: [first] }: BatchingOutcome, stage: Stage): SpecColumn[] {
  return first
    ? specColumns(columnsOf(stage).map((column) => ({ ...column, spec: column.read(first.leaves).spec })))
    : [];
}

/** The message itself numbers the stages of the trial pipeline, which the reader never wrote. */
function refusalText({ diagnosis, problem }: errors.RowsplitError): string {
  const { code, path = [], axis, element, expected, actual } = diagnosis;
  if (code !== "cannot-batch") return clip(coreProse(problem), LIMITS.message);
  const what = `${axis === undefined ? "rank" : "size"} ${actual}${axis === undefined ? "" : ` along axis ${axis}`}`;
  const where = path.length > 0 ? `\`${columnName(path)}\` of element` : "Element";
  return `${where} ${element} has ${what}, and the first in its batch has ${expected}.`;
}

export function describeComparison(stage: Stage, batchSize: number, lines: number, budget: Budget): ComparisonView {
  const wanted = Math.max(SMALLEST_SAMPLE, batchSize * SAMPLE_BATCHES);
  const { sample, status, needsMap, buckets, outcomes } = compareBatchings(stage, batchSize, wanted, budget);
  return {
    batchSize,
    sample: sample.length,
    whole: status === "ended",
    from: clip(stage.name, LIMITS.label),
    needsMap,
    boundaries: [...(buckets?.boundaries ?? [])],
    ways: outcomes.map((outcome) => ({
      method: outcome.method,
      columns: batchedColumns(outcome, stage),
      batches: outcome.batches.length,
      elements: outcome.error ? [] : firstBatches(outcome, stage, lines),
      cost: { ...(sequenceCost(outcome.batches) ?? outcome.cost), bytes: outcome.cost.bytes },
      error: outcome.error ? refusalText(outcome.error) : undefined,
    })),
  };
}
