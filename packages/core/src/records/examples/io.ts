export { decodeBase64, encodeBase64 } from "../../ops/codecs/base64.ts";
export { decodeCompressed } from "../../ops/codecs/compressed.ts";
export * from "../../ops/codecs/public.ts";
export * from "../files/io.ts";
export {
  FixedLenFeature,
  FixedLenSequenceFeature,
  RaggedFeature,
  SparseFeature,
  VarLenFeature,
} from "./parse/features.ts";
export { type FeatureSpecs, type Parsed, parseExample, parseSingleExample } from "./parse/parse-example.ts";
export { parseSequenceExample, parseSingleSequenceExample } from "./parse/parse-sequence.ts";
export { decodeRaw } from "./tensors/decode-raw.ts";
export * from "./tensors/serialize-sparse.ts";
export { parseTensor, serializeTensor } from "./tensors/serialize-tensor.ts";
