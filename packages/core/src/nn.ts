export { softmax } from "./ops/math/scan.ts";
export { relu } from "./ops/math/unary.ts";
