import "./datasets/functions/set-shape.ts";
import "./ops/members.ts";

export * as audio from "./audio.ts";
export * as compat from "./compat.ts";
export * as data from "./data.ts";
export * from "./datasets/public.ts";
export * as debugging from "./debugging.ts";
export type { DType, IndexDType, Scalar } from "./dtypes/dtype.ts";
export * from "./dtypes/names.ts";
export * from "./encoders/public.ts";
export type { Diagnosis, PathStep } from "./errors/diagnosis.ts";
export * as errors from "./errors/public.ts";
export * as image from "./image.ts";
export * as keras from "./keras.ts";
export * as linalg from "./linalg.ts";
export * as lookup from "./lookup.ts";
export * as nest from "./nest/api/nest.ts";
export * as nn from "./nn.ts";
export { booleanMask } from "./ops/array/boolean-mask.ts";
export { concat } from "./ops/array/concat.ts";
export { dynamicPartition, dynamicStitch } from "./ops/array/dynamic-partition.ts";
export { gather } from "./ops/array/gather.ts";
export { gatherNd } from "./ops/array/gather-nd.ts";
export type { IndexKey } from "./ops/array/keys.ts";
export { oneHot } from "./ops/array/one-hot.ts";
export { pad } from "./ops/array/pad.ts";
export { repeat } from "./ops/array/repeat.ts";
export { reverse } from "./ops/array/reverse.ts";
export * from "./ops/array/roll.ts";
export * from "./ops/array/scatter.ts";
export * from "./ops/array/search.ts";
export { slice, stridedSlice } from "./ops/array/slice.ts";
export { split, unstack } from "./ops/array/split.ts";
export { stack } from "./ops/array/stack.ts";
export { tile } from "./ops/array/tile.ts";
export { unique, uniqueWithCounts } from "./ops/array/unique.ts";
export * from "./ops/complex/public.ts";
export { constant, convertToTensor, isTensor, typeSpecFromValue } from "./ops/create/constant.ts";
export { fill, ones, onesLike, zeros, zerosLike } from "./ops/create/fill.ts";
export { linspace, meshgrid } from "./ops/create/grids.ts";
export { range } from "./ops/create/range.ts";
export { sequenceMask } from "./ops/create/sequence-mask.ts";
export { broadcastDynamicShape, broadcastTo } from "./ops/dynamic-shape/broadcast.ts";
export { einsum } from "./ops/linalg/einsum.ts";
export { eye } from "./ops/linalg/eye.ts";
export { clipByNorm, l2Normalize, norm } from "./ops/linalg/norm.ts";
export { tensordot } from "./ops/linalg/products.ts";
export { addN } from "./ops/math/add-n.ts";
export * from "./ops/math/binary.ts";
export { bincount } from "./ops/math/bincount.ts";
export * from "./ops/math/bitcast.ts";
export * as bitwise from "./ops/math/bitwise.ts";
export { cast } from "./ops/math/cast.ts";
export { countNonzero } from "./ops/math/count-nonzero.ts";
export * from "./ops/math/histogram.ts";
export { matmul } from "./ops/math/matmul.ts";
export { argmax, argmin, argsort, sort } from "./ops/math/order.ts";
export {
  reduceAll,
  reduceAny,
  reduceMax,
  reduceMean,
  reduceMin,
  reduceProd,
  reduceStd,
  reduceSum,
  reduceVariance,
} from "./ops/math/reduce.ts";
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
export { clipByValue, where } from "./ops/math/select.ts";
export * from "./ops/math/special.ts";
export {
  isNonDecreasing,
  isStrictlyIncreasing,
  logSoftmax,
  polyval,
  reduceEuclideanNorm,
  reduceLogsumexp,
  scalarMul,
  zeroFraction,
} from "./ops/math/statistics.ts";
export { topK } from "./ops/math/top-k.ts";
export {
  abs,
  ceil,
  cos,
  exp,
  finite as isFinite,
  floor,
  isInf,
  isNan,
  log,
  log1p,
  logicalNot,
  negative,
  reciprocal,
  round,
  rsqrt,
  sigmoid,
  sign,
  sin,
  sqrt,
  square,
  tanh,
} from "./ops/math/unary.ts";
export { broadcastStaticShape } from "./ops/shape/broadcast-static.ts";
export { expandDims } from "./ops/shape/expand-dims.ts";
export { ensureShape, identity, identityN, stopGradient } from "./ops/shape/identity.ts";
export { reshape } from "./ops/shape/reshape.ts";
export { rank, shape, shapeN, size } from "./ops/shape/shape.ts";
export { squeeze } from "./ops/shape/squeeze.ts";
export { transpose } from "./ops/shape/transpose.ts";
export * as sets from "./ops/sparse/sets.ts";
export { asString } from "./ops/strings/as-string.ts";
export * as ragged from "./ragged.ts";
export * as raggedShape from "./ragged-shape.ts";
export * as random from "./random.ts";
export * from "./records/examples/public.ts";
export * from "./records/files/public.ts";
export * as signal from "./signal.ts";
export * as sparse from "./sparse.ts";
export * as strings from "./strings.ts";
export type { AnyTensor } from "./values/any-tensor.ts";
export { DynamicRaggedShape, RaggedTensorDynamicShape } from "./values/dynamic-shape.ts";
export type { AnyTensorLike, TensorLike } from "./values/literal.ts";
export { RaggedTensor, RaggedTensorSpec } from "./values/ragged-tensor.ts";
export { RowPartition } from "./values/row-partition.ts";
export { SparseTensor, SparseTensorSpec } from "./values/sparse-tensor.ts";
export { Tensor, TensorSpec } from "./values/tensor.ts";
export { type Dim, type ShapeLike, TensorShape } from "./values/tensor-shape.ts";
export type { NestedList } from "./values/to-list.ts";
export { isTuple, type NamedTuple, type NamedTupleType, namedTuple, type Tuple, tuple } from "./values/tuple.ts";
export { TypeSpec } from "./values/type-spec.ts";
