// The members of `tf.linalg`.
export { eye } from "./ops/linalg/eye.ts";
export { l2Normalize, norm, normalize } from "./ops/linalg/norm.ts";
export { matmul } from "./ops/math/matmul.ts";
