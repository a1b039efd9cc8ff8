// The worker's side: values as bounded views.
export { describeCause, describeFound, listOfCheck } from "./dataset/check/describe.ts";
export { compareDataset, isDataset, previewDataset } from "./dataset/describe.ts";
export { describeValue } from "./describe-value.ts";
export { describeFailure } from "./failure/describe.ts";
export { describeFindings } from "./findings/describe.ts";
export type { CallText } from "./shared/describe/call-text.ts";
export { clip } from "./shared/describe/cells.ts";
export { formatValue, inspect, TextOnly } from "./shared/describe/format.ts";
export { setViewLanguage } from "./shared/describe/language.ts";
export { describeCard } from "./steps/describe/card.ts";
export type { StepContents } from "./steps/describe/contents.ts";
export { OpenedStep } from "./steps/describe/opened-step.ts";
export { followsCells } from "./steps/describe/operands.ts";
export { describeRoutes } from "./steps/describe/routes.ts";
