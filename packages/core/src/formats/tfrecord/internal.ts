// What the explorer and the command need to say what records hold.

export { stringsInTensor } from "../protobuf/tensor-proto.ts";
export { numberTexts } from "../protobuf/tensor-values.ts";
export { type Event as LogEvent, readEvent } from "../tensorboard/event.ts";
export type { TagSummary } from "../tensorboard/tags.ts";
export type { Declared } from "../tfds/features.ts";
export {
  describesRecords,
  FEATURES_FILE,
  isTfdsMetadata,
  readTfdsFolder,
  type TfdsFolder,
  withoutTfdsMetadata,
} from "../tfds/folder.ts";
export { folderOf as keyFolder, isLabelKey } from "./conventions.ts";
export { arraysOf, type RecordArray, specOfRecord } from "./spec/arrays.ts";
export { holdsImages } from "./spec/encoded.ts";
export {
  parseCellSource,
  parseFunctionSource,
  recordsCellSource,
  specSource,
} from "./spec/source.ts";
export { suggestSpec } from "./spec/suggest.ts";
export type { SuggestedSpec, Suggestion } from "./spec/types.ts";
export { compareSummaries, type KeyComparison } from "./summary/compare.ts";
export { messageNote } from "./summary/fields.ts";
export { holdsExamples, mergeSummaries } from "./summary/merge.ts";
export { type FeaturePreview, keysHolding, previewBytes, previewRecord } from "./summary/preview.ts";
export { isImageForm, recognise } from "./summary/recognise.ts";
export { type Matches, type RecordQuery, search } from "./summary/search.ts";
export { summarize } from "./summary/summarize.ts";
export type * from "./summary/types.ts";
export { numbersText, shortNumber, type ValueCount, valueCounts } from "./summary/values.ts";
