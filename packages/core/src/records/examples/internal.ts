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
} from "../../formats/protobuf/scan.ts";
export { recogniseTensor, type TensorHeader } from "../../formats/protobuf/tensor-proto.ts";
export { type ByteSpan, type LabelledBytes, labelBytes } from "./label-bytes.ts";
export { DecodeError, ParseError } from "./messages/errors.ts";
export { Message } from "./messages/message.ts";
export { fromText } from "./messages/parse-text.ts";
export { toText } from "./messages/print-text.ts";
