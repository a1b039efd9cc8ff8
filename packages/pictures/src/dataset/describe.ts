import { data, type errors } from "@rowsplit/core";
import {
  type Budget,
  isEndless,
  type PlacedFinding,
  pipelineFailureOf,
  previewOf,
  type Stage,
  type StagePreview,
} from "@rowsplit/core/internal";
import { describeFindings, type Placer } from "../findings/describe.ts";
import { clip } from "../shared/describe/cells.ts";
import type { Describer } from "../shared/describe/describer.ts";
import { coreProse } from "../shared/describe/language.ts";
import { LIMITS } from "../shared/view/limits.ts";
import { describeHidden } from "./check/describe.ts";
import { clampBatchSize, comparedStage, describeComparison, isBatcher } from "./describe/comparison.ts";
import { paddingCost } from "./describe/elements.ts";
import { headOf, isStageShown, keepsSpec } from "./describe/heads.ts";
import { Lineage } from "./describe/lineage.ts";
import type { DatasetRequest } from "./request.ts";
import { type ComparisonView, DATASET_LIMITS, type DatasetView, type StageView } from "./schema.ts";

/** What the cell knows of a dataset's surroundings. */
export interface DatasetContext {
  readonly variables?: ReadonlyMap<Stage, string>;
  readonly partOf?: string;
  readonly placeOf?: Placer<PlacedFinding>;
}

/** Enough to fill a usual shuffle buffer. Asking for more lines also reads further. */
const FIRST_READS = 20_000;
/** Only a pipeline with slow functions meets this before it has used up its reads. */
const FIRST_MILLISECONDS = 1500;
/** About 20 images of 224 by 224, which are more than are shown, and as many as can be made between two keys. */
const FIRST_CELLS = 3_000_000;

export function isDataset(value: unknown): value is data.Dataset {
  return value instanceof data.Dataset && value.placeholder === null;
}

function budgetFor(lines: number): Budget {
  const scale = lines / DATASET_LIMITS.firstLines;
  const deadline = Date.now() + FIRST_MILLISECONDS * scale;
  return { reads: FIRST_READS * scale * scale, due: () => Date.now() > deadline };
}

/** A stage under `repeat` is passed over again and again, so what it made is not its length. */
function totalOf({ stage, cardinality, ended, made, errors }: StagePreview, isRepeated: boolean): StageView["total"] {
  if (cardinality >= 0 && errors === 0) return Math.floor(cardinality);
  if (isEndless(stage)) return "endless";
  return ended && !isRepeated ? made : null;
}

function paddingOf(stages: readonly StagePreview[]): DatasetView["padding"] {
  const last = stages.findLast(({ elements }) => elements.some(({ unpadded }) => unpadded));
  const cost = last && paddingCost(last.elements);
  return cost && { cost, batches: last.elements.length, whole: last.ended && last.made === last.elements.length };
}

function linesFor(request: DatasetRequest): number {
  const { firstLines, lines } = DATASET_LIMITS;
  return Math.max(firstLines, Math.min(lines, Math.trunc(request.lines ?? 0) || 0));
}

/** The ways to batch a sample of the dataset, if `request` asks for them. */
export function compareDataset({ stage }: data.Dataset, request: DatasetRequest): ComparisonView | undefined {
  const [compared, lines] = [comparedStage(stage), linesFor(request)];
  if (compared === undefined || request.compare === undefined) return undefined;
  return describeComparison(compared.stage, clampBatchSize(request.compare), lines, budgetFor(lines));
}

/** Reads the start of a pipeline. `error` is what stopped it, if anything did. */
export function previewDataset(
  dataset: data.Dataset,
  request: DatasetRequest,
  { variables, partOf, placeOf }: DatasetContext = {},
): { view: DatasetView; error: errors.RowsplitError | null } {
  const { stage: last } = dataset;
  const { captured } = last;
  const lines = Math.min(linesFor(request), captured?.lines ?? Infinity);
  const isFolded = partOf !== undefined && !request.alone;
  const cells = FIRST_CELLS * (lines / DATASET_LIMITS.firstLines) ** 2;
  const { stages, status, error, hidden, hasEnough, findings } =
    captured?.preview?.() ?? previewOf(last, isFolded ? 0 : lines, budgetFor(lines), cells);
  const lineage = new Lineage(stages, lines, request.large ? DATASET_LIMITS.largeThumbnail : DATASET_LIMITS.thumbnail);
  const failed = pipelineFailureOf(error)?.stage;
  const lastRepeat = stages.findLastIndex(({ name }) => name === "repeat");

  function describeStage(preview: StagePreview, at: number): StageView {
    const head = headOf(preview, at);
    const variable =
      preview.stage === last ? undefined : (variables?.get(preview.stage) ?? preview.stage.captured?.variable);
    const isWindow = head.columns.length > 0 && head.columns.every(({ type }) => type === "Dataset");
    return {
      ...head,
      inputs: preview.inputs.slice(0, DATASET_LIMITS.stages),
      variable: variable && clip(variable, LIMITS.label),
      unit:
        lineage.hasRows(at) && isWindow ? "window" : lineage.hasRows(at) || isBatcher(preview) ? "batch" : "element",
      total: totalOf(preview, at < lastRepeat),
      made: preview.made,
      dropped: preview.name === "ignoreErrors" ? stages[preview.inputs[0]].errors : preview.dropped,
      failed: preview.stage === failed,
      partOf: preview.stage.partOf,
      keepsSpec: keepsSpec(preview.stage),
      elements: lineage.elementsOf(at),
    };
  }

  const view: DatasetView = {
    kind: "dataset",
    stages: stages.flatMap((preview, at) => (isStageShown(at, stages.length) ? describeStage(preview, at) : [])),
    status,
    starved: !isFolded && (status === "stuck" || (status === "paused" && !hasEnough)),
    lines,
    mostLines: captured?.lines,
    padding: paddingOf(stages),
    batchSize: comparedStage(last)?.batchSize,
    comparison: isFolded ? undefined : compareDataset(dataset, request),
    error: error ? clip(coreProse(error.problem), LIMITS.message) : undefined,
    findings: isFolded ? undefined : describeFindings(findings, stages, placeOf),
    hidden: describeHidden(hidden),
    partOf: isFolded ? clip(partOf, LIMITS.label) : undefined,
  };
  return { view, error };
}

export function describeDataset(value: unknown, request: DatasetRequest): DatasetView | undefined {
  return isDataset(value) ? previewDataset(value, request).view : undefined;
}

export default { describe: describeDataset } satisfies Describer<DatasetView, DatasetRequest>;
