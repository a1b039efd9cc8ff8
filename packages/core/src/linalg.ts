// The members of `tf.linalg`.
export * from "./ops/linalg/diagonals.ts";
export { einsum } from "./ops/linalg/einsum.ts";
export { eye } from "./ops/linalg/eye.ts";
export { l2Normalize, norm, normalize } from "./ops/linalg/norm.ts";
export * from "./ops/linalg/products.ts";
export * from "./ops/linalg/solve.ts";
export { matmul } from "./ops/math/matmul.ts";
