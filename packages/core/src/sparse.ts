// The members of `tf.sparse`.

export { sparseCross as cross, sparseCrossHashed as crossHashed } from "./ops/lookup/cross.ts";
export { sparseBincount as bincount } from "./ops/math/bincount.ts";
export { add, mapValues, maximum, minimum } from "./ops/sparse/combine.ts";
export { concat } from "./ops/sparse/concat.ts";
export { eye, toIndicator } from "./ops/sparse/create.ts";
export { fromDense, reorder, toDense } from "./ops/sparse/dense.ts";
export { sparseDenseMatmul } from "./ops/sparse/matmul.ts";
export { reduceMax, reduceSum, softmax } from "./ops/sparse/reduce.ts";
export { expandDims, resetShape, reshape, transpose } from "./ops/sparse/reshape.ts";
export * from "./ops/sparse/segment.ts";
export { fillEmptyRows, retain, slice, split } from "./ops/sparse/select.ts";
