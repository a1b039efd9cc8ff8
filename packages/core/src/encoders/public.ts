import "./extension/codec.ts";

export { type EncodeOptions, ExtensionTypeBatchEncoder } from "./extension/batch-encoder.ts";
export { BatchableExtensionType, ExtensionType } from "./extension/extension-type.ts";
export type { FieldType } from "./extension/field-type.ts";
export { ExtensionTypeSpec } from "./extension/spec.ts";
export type { SpecOf } from "./extension/types.ts";
export type { ExtensionValue } from "./extension/value.ts";
export * as field from "./field.ts";
export { type BatchEncoderReport, checkBatchEncoder } from "./laws/check.ts";
export { mapFn } from "./map-fn/map-fn.ts";
export * as rawOps from "./raw-ops.ts";
