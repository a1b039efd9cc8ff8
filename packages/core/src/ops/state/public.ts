import "./tensor-array/read.ts";
import "./tensor-array/write.ts";

export { TensorArray } from "./tensor-array/tensor-array.ts";
export { Variable } from "./variable.ts";
