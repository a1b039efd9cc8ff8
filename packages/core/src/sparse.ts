export { fromDense, reorder, toDense } from "./ops/sparse/dense.ts";
