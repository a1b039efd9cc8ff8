export { raggedBooleanMask as booleanMask } from "./ops/array/boolean-mask.ts";
export { raggedStack as stack } from "./ops/array/stack.ts";
export { raggedRange as range } from "./ops/create/range.ts";
export { raggedCross as cross, raggedCrossHashed as crossHashed } from "./ops/lookup/cross.ts";
export { constant } from "./ops/ragged/constant.ts";
export { mapFlatValues } from "./ops/ragged/map-flat-values.ts";
export { rowSplitsToSegmentIds, segmentIdsToRowSplits } from "./ops/ragged/segment-ids.ts";
export { stackDynamicPartitions } from "./ops/ragged/stack-dynamic-partitions.ts";
