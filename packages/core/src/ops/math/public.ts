// More of what TensorFlow has under `tf.math`, which stands directly under `tf` here.

export { einsum } from "../linalg/einsum.ts";
export { eye } from "../linalg/eye.ts";
export { clipByNorm, l2Normalize, norm } from "../linalg/norm.ts";
export { tensordot } from "../linalg/products.ts";
export * as sets from "../sparse/sets.ts";
export { addN } from "./add-n.ts";
export { bincount } from "./bincount.ts";
export * from "./bitcast.ts";
export * as bitwise from "./bitwise.ts";
export * from "./histogram.ts";
export * from "./special.ts";
export { isNonDecreasing, isStrictlyIncreasing, logSoftmax, reduceLogsumexp, scalarMul } from "./statistics.ts";
export { topK } from "./top-k.ts";
