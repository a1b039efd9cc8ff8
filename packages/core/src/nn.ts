export { l2Normalize } from "./ops/linalg/norm.ts";
export { softmax } from "./ops/math/scan.ts";
export { topK } from "./ops/math/top-k.ts";
export { relu } from "./ops/math/unary.ts";
export { embeddingLookup } from "./ops/nn/embedding.ts";
