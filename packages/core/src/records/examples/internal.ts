export {
  type FeatureKind,
  type RecordKind,
  RecordScanner,
  readByteViews,
  readFloats,
  readInt64s,
  readKey,
  recordKind,
  type ScannedFeature,
  type StoredList,
} from "./scan.ts";
