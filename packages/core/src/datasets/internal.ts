export { adviceFor, type Verdict, verdictOf } from "./blame/advice.ts";
export { loopStatement, standInFor, tracedIteration } from "./control/statements.ts";
export type { FailureSample, PipelineFailure, ShownElement } from "./failure.ts";
export { noteDraw } from "./findings/capture/draws.ts";
export { functionOfGraph, type GraphNode } from "./findings/capture/graph-ops.ts";
export { FindingsWatch, type PlacedFinding } from "./findings/capture/watch.ts";
export type { FunctionFacts, PipelineFacts, StageFacts } from "./findings/facts.ts";
export { findingsOf, type StageRead } from "./findings/finder.ts";
export type { EvidenceRow, Finding } from "./findings/finding.ts";
export type { FindingCode } from "./findings/rules.ts";
export { type BadFile, type CheckOptions, type CheckProgress, startCheck, type Tally } from "./inspect/check.ts";
export { columnsOf, type ElementColumn } from "./inspect/columns.ts";
export { type BatchingComparison, type BatchingOutcome, compareBatchings } from "./inspect/compare.ts";
export { type Cost, costOf } from "./inspect/cost.ts";
export type { Budget, Status } from "./inspect/inspection.ts";
export type { BadCause, BadElement } from "./inspect/ledger.ts";
export {
  type Preview,
  type PreviewElement,
  type PreviewLink,
  previewOf,
  type StagePreview,
} from "./inspect/preview.ts";
export { rowSourcesOf } from "./inspect/row-sources.ts";
export { type StageInfo, stagesOf } from "./inspect/stages.ts";
export { placeText } from "./places.ts";
export type { FilePlace, Unpadded } from "./stage.ts";
export { stageText } from "./stage-text.ts";
