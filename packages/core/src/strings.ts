// The members of `tf.strings`.
export { asString } from "./ops/strings/as-string.ts";
export { length, lower, strip, upper } from "./ops/strings/each.ts";
export { format } from "./ops/strings/format.ts";
export { toHashBucket, toHashBucketFast, toHashBucketStrong } from "./ops/strings/hash.ts";
export { join } from "./ops/strings/join.ts";
export { ngrams } from "./ops/strings/ngrams.ts";
export { reduceJoin } from "./ops/strings/reduce-join.ts";
export { regexFullMatch, regexReplace } from "./ops/strings/regex.ts";
export { unsortedSegmentJoin } from "./ops/strings/segment-join.ts";
export { bytesSplit, split } from "./ops/strings/split.ts";
export { substr } from "./ops/strings/substr.ts";
export { toNumber } from "./ops/strings/to-number.ts";
export { unicodeDecode, unicodeEncode, unicodeSplit } from "./ops/strings/unicode.ts";
export { unicodeDecodeWithOffsets, unicodeSplitWithOffsets } from "./ops/strings/unicode-offsets.ts";
export { unicodeScript } from "./ops/strings/unicode-script.ts";
export { unicodeTranscode } from "./ops/strings/unicode-transcode.ts";
