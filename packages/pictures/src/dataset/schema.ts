import * as v from "valibot";
import { findingsSchema } from "../findings/schema.ts";
import { count, depth, dims, label, list, text } from "../shared/view/fields.ts";
import { gridSchema } from "../shared/view/grid.ts";
import { LIMITS } from "../shared/view/limits.ts";
import { thumbnailSchema } from "../thumbnail/schema.ts";
import { foundSchema, hiddenSchema, placesSchema } from "./check/schema.ts";

export const DATASET_LIMITS = {
  stages: 24,
  columns: 6,
  /** The keys shown of a record at fault. */
  features: 10,
  /** The lines that a stage shows at first, and the most that can be asked for. */
  firstLines: 6,
  lines: 48,
  /** One stage's elements: its first, those that later ones were made from, and those that it dropped. */
  elements: 200,
  links: 200,
  batchSize: 256,
  /** The longer side of an image in a stage, small and large, and in an error. */
  thumbnail: 64,
  largeThumbnail: 160,
  faultThumbnail: 112,
} as const;
const MOST = DATASET_LIMITS;

const changesSchema = v.object({
  name: v.boolean(),
  type: v.boolean(),
  dtype: v.boolean(),
  rank: v.boolean(),
  axes: list(depth, LIMITS.rank),
});

/** The spec of one leaf. `type` is empty for a dense tensor, and `name` for an element that is one value. */
const columnSchema = v.object({ name: label, type: label, dtype: label, dims, changed: changesSchema });

/** One leaf on one line: cells, a thumbnail, or words. `dims` is given where the cells alone do not tell it. */
const pieceSchema = v.object({
  grid: v.optional(gridSchema),
  thumbnail: v.optional(thumbnailSchema),
  text: v.optional(label),
  dims: v.optional(dims),
});
const pieces = list(pieceSchema, MOST.columns);

/** A whole element, or one row of a batch or window. `id` is unique in the view; `from` has those it was made from. */
const lineSchema = v.object({
  id: count,
  row: v.nullable(count),
  pieces,
  from: list(count, MOST.links),
  /** Set for a row that is not known to come from any one row before it. */
  unfollowed: v.optional(v.boolean()),
});

const costSchema = v.object({ cells: count, padding: count, bytes: count });

const elementSchema = v.object({
  index: count,
  /** When it was made, among the elements of all stages. */
  order: count,
  /** How many elements its stage had read by then. */
  read: v.optional(count),
  /** How many elements before it are not shown. */
  skipped: count,
  /** How many rows it has, if it is a batch or a window. */
  rows: v.nullable(count),
  lines: list(lineSchema, MOST.lines),
  /** An element of the input that this stage discarded. Its index is the input's. */
  dropped: v.boolean(),
  /** Given for a padded batch, and only of the leaves that can be padded. */
  cost: v.optional(costSchema),
});

const head = {
  /** Its position in the whole pipeline, inputs first. */
  at: count,
  name: label,
  args: label,
  columns: list(columnSchema, MOST.columns),
  omittedColumns: count,
};
const headSchema = v.object(head);
const unit = v.picklist(["element", "batch", "window"]);

const stageSchema = v.object({
  ...head,
  inputs: list(count, MOST.stages),
  /** The cell's variable that holds the pipeline up to here. */
  variable: v.optional(label),
  /** The op that the user called, where this stage is only a part of it. */
  partOf: v.optional(label),
  unit,
  /** Its length, where that is known without running it or the preview reached its end. */
  total: v.nullable(v.union([count, v.literal("endless")])),
  made: count,
  dropped: count,
  failed: v.boolean(),
  /** Whether its elements have the very spec of its input's. */
  keepsSpec: v.boolean(),
  elements: list(elementSchema, MOST.elements),
});

const comparisonSchema = v.object({
  batchSize: count,
  /** How many elements were batched, and whether those are all. */
  sample: count,
  whole: v.boolean(),
  /** The stage that they come from. */
  from: label,
  needsMap: v.boolean(),
  boundaries: list(count, 8),
  ways: list(
    v.object({
      method: v.picklist(["batch", "paddedBatch", "raggedBatch", "bucketBySequenceLength"]),
      columns: list(columnSchema, MOST.columns),
      batches: count,
      elements: list(elementSchema, MOST.elements),
      cost: costSchema,
      error: v.optional(text(LIMITS.message)),
    }),
    4,
  ),
});

const status = v.picklist(["paused", "ended", "failed", "stuck"]);

export const datasetSchema = v.object({
  kind: v.literal("dataset"),
  /** In a long pipeline, those from the middle are left out. */
  stages: v.pipe(list(stageSchema, MOST.stages), v.minLength(1)),
  status,
  /** Whether the preview gave up before the last stage had filled its lines. */
  starved: v.boolean(),
  lines: count,
  /** For a pipeline that was read elsewhere, the most that can be asked for. */
  mostLines: v.optional(count),
  /** Of the last padded stage's batches that were read. */
  padding: v.optional(v.object({ cost: costSchema, batches: count, whole: v.boolean() })),
  /** The batch size that a comparison starts with; left out where the elements cannot be batched. */
  batchSize: v.optional(count),
  comparison: v.optional(comparisonSchema),
  error: v.optional(text(LIMITS.message)),
  findings: findingsSchema,
  hidden: hiddenSchema,
  /** The output whose pipeline holds this one; empty for the last expression. Nothing was read then. */
  partOf: v.optional(label),
});

const faultRecordSchema = v.object({
  features: list(v.object({ name: text(), holds: text(), preview: text(), atFault: v.boolean() }), MOST.features),
  omitted: count,
});

const shownElementSchema = v.object({
  index: count,
  /** Set if only this row of it is shown. */
  row: v.optional(count),
  source: v.nullable(count),
  places: v.optional(placesSchema),
  leaves: list(v.object({ name: label, dims, piece: pieceSchema, atFault: v.boolean() }), MOST.columns),
  /** Drawn in place of its one leaf, where that is a serialized Example. */
  record: v.optional(faultRecordSchema),
  /** The leaf at fault, padded to hold every element that is shown. */
  padded: v.optional(pieceSchema),
});

/** Where in a pipeline an error arose. */
export const pipelineFaultSchema = v.object({
  /** Up to the stage that failed, which is the last. */
  chain: list(v.object({ at: count, name: label, args: label, isCause: v.boolean() }), MOST.stages),
  /** The batch or element that it was making; left out if the call itself was refused. */
  making: v.optional(v.object({ unit, index: count })),
  axis: v.optional(depth),
  elements: list(shownElementSchema, 2),
  /** The message without where it arose, if the chain and the one element tell all of that. */
  problem: v.optional(text(LIMITS.message)),
  /** Of the elements or rows at fault. */
  places: v.optional(placesSchema),
  /** The stage that made the spec what it is, after the one before it. */
  cause: list(headSchema, 2),
});

/** How far a run of the whole dataset has come. */
export const checkProgressSchema = v.object({
  status,
  read: count,
  made: count,
  ...foundSchema.entries,
  share: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  findings: findingsSchema,
});

export type DatasetView = v.InferOutput<typeof datasetSchema>;
export type StageView = v.InferOutput<typeof stageSchema>;
export type StageHead = v.InferOutput<typeof headSchema>;
export type SpecColumn = v.InferOutput<typeof columnSchema>;
export type ElementView = v.InferOutput<typeof elementSchema>;
export type ElementLine = v.InferOutput<typeof lineSchema>;
export type Piece = v.InferOutput<typeof pieceSchema>;
export type BatchCost = v.InferOutput<typeof costSchema>;
export type ComparisonView = v.InferOutput<typeof comparisonSchema>;
export type PipelineFault = v.InferOutput<typeof pipelineFaultSchema>;
export type FaultElement = v.InferOutput<typeof shownElementSchema>;
export type FaultRecord = v.InferOutput<typeof faultRecordSchema>;
export type CheckProgress = v.InferOutput<typeof checkProgressSchema>;
