export * from "./basics.ts";
export * as data from "./data.ts";
export * from "./datasets/public.ts";
export * from "./encoders/public.ts";
export * as nn from "./nn.ts";
export { gatherNd } from "./ops/array/gather-nd.ts";
export { oneHot } from "./ops/array/one-hot.ts";
export { pad } from "./ops/array/pad.ts";
export { repeat } from "./ops/array/repeat.ts";
export * from "./ops/array/scatter.ts";
export { split, unstack } from "./ops/array/split.ts";
export { sequenceMask } from "./ops/create/sequence-mask.ts";
export { countNonzero } from "./ops/math/count-nonzero.ts";
export { matmul } from "./ops/math/matmul.ts";
export { argmax, argmin, argsort, sort } from "./ops/math/order.ts";
export { cumprod, cumsum, softmax } from "./ops/math/scan.ts";
export {
  segmentMax,
  segmentMean,
  segmentMin,
  segmentProd,
  segmentSum,
  unsortedSegmentMax,
  unsortedSegmentMean,
  unsortedSegmentMin,
  unsortedSegmentProd,
  unsortedSegmentSqrtN,
  unsortedSegmentSum,
} from "./ops/math/segment.ts";
export { transpose } from "./ops/shape/transpose.ts";
export { asString } from "./ops/strings/as-string.ts";
export * as raggedShape from "./ragged-shape.ts";
export * as random from "./random.ts";
export * from "./records/examples/public.ts";
export * from "./records/files/public.ts";
export * as sparse from "./sparse.ts";
export * as strings from "./strings.ts";
