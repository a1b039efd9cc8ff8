// What crosses from the worker to the page. Nothing here loads core or React.
export type { CheckView } from "./check/schema.ts";
export type { Place } from "./dataset/check/schema.ts";
export { type ComparisonView, checkProgressSchema, type DatasetView } from "./dataset/schema.ts";
export { type FailureView, failureViewSchema, frameSchema } from "./failure/schema.ts";
export { findingKey, latestFindings } from "./findings/latest.ts";
export type { FindingView } from "./findings/schema.ts";
export { type View, type ViewRequest, viewSchema } from "./kinds.ts";
export { count, list, rangeSchema, text } from "./shared/view/fields.ts";
export type { Grid } from "./shared/view/grid.ts";
export { LIMITS } from "./shared/view/limits.ts";
export {
  type Origins,
  originsSchema,
  type ResultPart,
  type Routes,
  type StepCard,
  type StepHead,
  type StepList,
  type StepRequest,
  type StepView,
  stepCardsSchema,
  stepListSchema,
  stepViewSchema,
} from "./steps/schema.ts";
