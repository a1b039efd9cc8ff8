// More of what TensorFlow has under `tf.math`, which stands directly under `tf` here.
export { eye } from "../linalg/eye.ts";
export { clipByNorm, l2Normalize, norm } from "../linalg/norm.ts";
export { addN } from "./add-n.ts";
export { topK } from "./top-k.ts";
